import type { en } from '../en/overview.ts';

export const zh: typeof en = {
  title: '总览',
  steps: {
    model: {
      title: '看 Transformer 处理你的句子',
      text: `[编码器](term:encoder)先读完整个句子，[解码器](term:decoder)再一边[回看](attention)原句，一边逐个[词元](term:token)写出答案。

{forced}`,
    },
    reading: {
      title: '编码器让每个词元参考其他词元',
      text: `每个词元先变成一个[向量](term:vector)，也就是 {width} 个数，图中画成一个小方块。

每一[层](term:layer)都把所有向量按比例混合，用来更新各个向量。彩带的宽度就是混合的比例，叫作[注意力](attention term:attention)。

点击一个词元即可跟踪它。除自身外，“**{token}**”参考最多的是“**{favourite}**”，平均占 {weight}。`,
    },
    writing: {
      title: '解码器每一轮写一个词元',
      text: `每一轮，解码器都能看到编码器的向量和已经写出的词元，并为[词表](term:vocabulary)中的每个词元算出“接下来是它”的概率。

选出一个词元接在后面，再算下一轮，直到写出结束符或达到长度上限。

对这个句子，解码器共算了 **{passes}** 轮，编码器只算了一次。

{forced}`,
    },
    reach: {
      title: '猜一猜：改一个词，影响有多远？',
      text: `把句子靠后的一个词元换掉，关闭随机失活，再运行一次编码器。

解码器只能从左往右写。编码器也必须从左往右读吗？`,
    },
    gaze: {
      title: '猜一猜：解码器在看哪里？',
      text: `每写一个词元，解码器都要把[注意力](attention term:cross-attention)分配给源句的各个词元。

注意力只说明信息取自何处，并不能完整解释模型为什么选了这个词元。`,
    },
  },
  forced: '这里给解码器指定了目标句，所以图中是指定的词元，而不是它自己选的。',
  parts: {
    'encoder.ids': '词元',
    'encoder.embedding': '词嵌入',
    'encoder.position': '位置编码',
    encoder: '编码器',
    'encoder.self_attention': '自注意力',
    'encoder.feed_forward': '前馈层',
    'decoder.cross_attention': '交叉注意力',
    decoder: '解码器',
    'decoder.self_attention': '掩码自注意力',
    'decoder.feed_forward': '前馈层',
    'output.logits': '输出',
    'output.probabilities': '概率',
  },
  layers: (count) => `× ${count}`,
  layer: (layer) => `第 ${layer} 层`,
  source: '源句的词元',
  output: '输出的词元',
  flowName: '源句的词元自上而下流过编码器，再沿注意力彩带进入解码器，由解码器写出结果。',
  layersName: '每个词元经过编码器各层后的向量，之间用注意力彩带相连。',
  tileKey: (width) => `一个词元的 ${width} 个数`,
  allLayersKey: '注意力（所有层、所有头的平均）',
  feedbackKey: '写出的词元再送回输入',
  oneLayerKey: '注意力（该层各头的平均）',
  pass: (pass) => `第 ${pass} 轮`,
  candidates: (pass, passes) => `第 ${pass} 轮（共 ${passes} 轮）：概率最高的几个候选`,
  change: '编码器输出的变化',
  reach: {
    ask: `把“**{old}**”换成“**{replacement}**”。编码器为第一个词元“**{first}**”算出的向量会怎样？`,
    choices: { same: '完全不变', changes: '会改变' },
    because: {
      changes: `其中的数最多变了 {largest}。编码器同时读入所有词元，所以每个词元都能参考它后面的词元。`,
      same: `这一次它没有变。通常编码器里每个词元都能参考其他所有词元，但在当前的模型和设置下，这个改动没有传过来。`,
    },
  },
  gazeChoice: (at) => `“**{token${at}}**”（位置 {place${at}}）`,
  gaze: {
    ask: `解码器正要写出“**{written}**”。源句中哪个词元得到的注意力最多？（位置从 0 数起）`,
    because: `“**{source}**”得到 {weight}（所有层、所有头的平均）。没有人给模型词典，这样的对应关系全都来自它的参数。`,
  },
};
