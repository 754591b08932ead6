import type { en } from '../en/encoder.ts';

export const zh: typeof en = {
  title: '编码器',
  steps: {
    journey: {
      title: '一个词元穿过编码器',
      text: `所有部件都已经见过了。[注意力](attention)加前馈层构成一[层](term:layer)；这个[编码器](term:encoder)共有 {encoderLayers} 层，各层有自己的参数。

“**{token}**”的向量始终是 {width} 个数。注意力把别的词元混合进来，前馈层再对结果加工。到最后，它与最初向量的[余弦相似度](term:cosine)是 **{likeness}**。`,
    },
    context: {
      title: '同一个词，两个句子',
      text: `[词嵌入](term:embedding)并不知道整句话：同一个词元总是查到同一行。只有位置和[注意力](attention)能区分它的不同用法。

“**{token}**”出发时是同一个向量，最后成了两个，夹角为 **{angle}**。

这正是编码器的作用：把“一个词”变成“这句话里的这个词”。`,
    },
    memory: {
      title: '编码器的结果：每个词元一个向量',
      text: `再做一次归一化，编码器的工作就结束了。它并没有把整句话压成一个向量，[每个词元都保留着自己的向量](tensor:encoder.norm)。

解码器对源句的全部了解都来自这个矩阵。解码器的每一层都用它算出自己的[键](key)和[值](value)。

无论译文多长，编码器都只运行一次。`,
    },
    ripple: {
      title: '猜一猜：改动何时影响到别的词元？',
      text: `编码器分别处理改动前后的两个句子。圆点的面积表示该词元的向量在这一步偏移了多少，短横线表示完全没变。`,
    },
    identity: {
      title: '猜一猜：词元还是它自己吗？',
      text: `用[余弦相似度](term:cosine)，把离开编码器的每个向量与进入编码器的每个向量逐一比较。`,
    },
  },
  vectorOf: '“{token}”的向量',
  likeStart: '与第一行的余弦相似度',
  cosine: '余弦',
  heard: '{share} 关注“{token}”',
  ownScale: '相对于该行的最大值',
  word: '词',
  own: '你的句子',
  first: '第一句',
  second: '第二句',
  typeSecond: '输入第二个句子',
  nothingShared: '这两句话没有相同的词元。请在第二句里用上第一句的某个词。',
  gap: '两个向量的夹角',
  memory: '编码器的结果',
  keys: '键',
  values: '值',
  moved: '各向量的偏移量',
  entering: '进入时',
  leaving: '离开时',
  ripple: {
    ask: '把“**{old}**”换成“**{replacement}**”。“**{watched}**”的向量从哪一步开始改变？',
    choices: { never: '始终不变', attention: '第一次注意力', later: '别的某一步' },
    because: {
      never: '这里没有任何注意力落在被换掉的词元上。默认情况下，编码器前后都能看。',
      attention: '编码器没有因果掩码：每个词元都能看到其他所有词元，不分前后。',
      later: '这一次，变化并不是第一次注意力带来的。圆点标出了它出现的位置。',
    },
  },
  identity: {
    ask: '经过层层混合，在所有输入向量中，有多少词元仍与自己的那个最像？',
    choices: { few: '至多一半', most: '过半，但非全部', all: '全部' },
    because: {
      few: '{tokens} 个中有 {kept} 个。在这里，各分支的作用盖过了残差连接带来的信息。',
      most: '{tokens} 个中有 {kept} 个。子层只做加法，残差连接把最初向量的痕迹一直带到了最后。',
      all: '全部 {tokens} 个。子层只做加法，残差连接把最初向量的痕迹一直带到了最后。',
    },
  },
};
