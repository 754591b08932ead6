import type { en } from '../en/masks.ts';

export const zh: typeof en = {
  title: '掩码',
  steps: {
    future: {
      title: '解码器不能偷看答案',
      text: `[解码器](term:decoder)要学的是预测下一个词元。训练时整句译文一次性输入，每个位置的答案就在它的右边，不遮住，模型就只会照抄。

[掩码](term:mask)让查询看不到某些键。[因果](term:causal)掩码遮住后面所有的词元，因为真正翻译时，它们还没有写出来。`,
    },
    diagonal: {
      title: '因果掩码是一个三角形',
      text: `行是[查询](query)，列是[键](key)，**0 表示遮住**。\`tril\` 保留某条对角线及其下方的 1，\`triu\` 保留对角线及其上方的 1。因果掩码就是对角线取 0 的 \`tril\`。

移动对角线，观察[权重](attention tensor:decoder.{layer}.self_attention.weights)和顶部的输出。图中始终使用原来的输出句。`,
    },
    paint: {
      title: '自己画一个掩码',
      text: `在[掩码](tensor:decoder.{layer}.self_attention.mask)上点击或拖动，就能遮住或露出格子；也可以用方向键移动，按空格键切换。画出的掩码用于解码器的每一层。

遮住一格，它的[权重](attention)就由同一行的其他格分走。哪怕只在一个头里露出对角线上方的一格，也会泄露未来。`,
    },
    fill: {
      title: '遮住，就是给一个极低的分数',
      text: `掩码在 softmax **之前**起作用：把被遮住的分数换掉。exp(−10^9^) 舍入后正好是 0，这个键就得不到权重。

填 0 遮不住，因为 exp(0) = 1。填 −∞ 可以，但一整行都被遮住时会得到 [NaN](term:nan)；填 −10^9^ 则得到相等的权重。

选一种，用于整个模型。`,
    },
    polarity: {
      title: '到底是 0 遮住，还是 1 遮住？',
      text: `掩码本身只是一些数，它们是什么意思，取决于使用掩码的那行代码。

同一个三角形反过来理解，就成了遮住过去、露出未来。形状依然对得上，所以程序不会报任何错。`,
    },
    conventions: {
      title: 'PyTorch 里的约定并不统一',
      text: `这里是 0 表示遮住。在 \`nn.Transformer\` 里，**True 表示遮住**；在 \`scaled_dot_product_attention\` 里，**True 表示保留**，而浮点掩码会**加到**分数上。

每张卡片左边是掩码，右边是分数全相等时得到的[权重](attention)。\`ones\` 即 \`torch.ones(4, 4)\`。

再试试把同一个三角形传给它们四个。`,
    },
    padding: {
      title: '填充也必须遮住',
      text: `同一[批](term:batch)里的句子必须一样长，所以短句要补上[填充](term:padding)。

填充掩码遮住这些**列**，编码器里要遮，解码器读取源句时也要遮。这样填充就毫无影响。没有它，真正的词元会把[权重](attention)分给填充，输出就可能随同一批里的其他句子而变。`,
    },
    broadcast: {
      title: '一个小掩码，供整批使用',
      text: `分数有四个轴，掩码却可以少几个。[广播](term:broadcasting)把形状**从右往左**对齐，凡是缺少的轴或长度为 1 的轴，就沿着它复制。

三角形供所有句子、所有头共用；填充行供所有头、所有查询共用。

当心形状为“批 × 查询 × 键”的掩码：它的第一个轴会和**头**对齐。`,
    },
    zeros: {
      title: '猜一猜：全 0 的掩码会怎样？',
      text: `\`torch.zeros(n, n)\` 看上去没有什么害处，好像就是“不加掩码”。

我们用它运行一遍解码器，看第 {layer} 层的头 {head}。`,
    },
    flipped: {
      title: '猜一猜：这个三角形是因果掩码吗？',
      text: `因果掩码常用“上三角取反”来构造：\`1 - triu(ones, k)\`。对不对，全看 \`k\` 取多少。

我们用它运行一遍解码器，看第 {layer} 层的头 {head}。`,
    },
  },
  mask: '掩码',
  weights: '权重',
  scores: '分数',
  maskWhere: (hiding) => `掩码：${hiding} 遮住`,
  sees: '每个位置能看到的',
  predicts: '要预测的',
  theAnswer: '答案就在下一格',
  firstOf: (count, total) => `共 ${total} 个位置，显示前 ${count} 个`,
  futureFigure: '解码器的每个位置、掩码允许它看到的词元，以及它要预测的词元',
  triangle: '三角形',
  diagonal: '对角线',
  verdicts: {
    causal: '**因果掩码。**每个词元都能看到自己和前面的全部词元，看不到后面的。',
    partial: '**因果掩码。**没有词元能看到后面的词元，不过过去也被遮住了一部分。',
    leaks: '**泄露未来：**“{query}”能看到“{key}”。',
    porous: '**仍会泄露：**填 0 时，被遮住的键照样分到权重。',
    empty: '**有空行：**“{empty}”的键全被遮住，{result}。',
  },
  emptyRow: {
    '-1e9': '于是权重平均分配，连后面的词元也有份',
    '0': '于是权重平均分配，连后面的词元也有份',
    '-infinity': '于是权重变成 NaN',
  },
  paintOn: '画在',
  allHeads: '所有头',
  oneHead: (head) => `仅头 ${head}`,
  clear: '清除所画',
  rowOf: '行',
  fillWith: (fill) => `填入 ${fill}`,
  leaked: '被遮住的键得到 **{share}**',
  allHidden: '若全遮住',
  invert: '把 1 当作“遮住”',
  writing: { careful: '各按各的约定写', careless: '都传同一个 tril' },
  rules: { here: '0 表示遮住', module: 'True 表示遮住', boolean: 'True 表示保留', float: '浮点数直接相加' },
  causalShort: '✓ 因果',
  leaksShort: '✕ 泄露',
  pads: '填充个数',
  padding: { hidden: '遮住填充', shown: '不加填充掩码' },
  onPadding: '填充分到 **{share}** 的权重',
  nothing: '（无输出）',
  pattern: '三角形',
  paddingRow: '填充行',
  axes: ['批', '头', '查询', '键'],
  sentence: (sentence) => `句子 ${sentence}`,
  head: (head) => `头 ${head}`,
  someHeads: (count, total) => `共 ${total} 个头，显示 ${count} 个`,
  zeros: {
    ask: '给解码器一个**全是 0** 的掩码，它的注意力权重会是什么？',
    choices: { zero: '全是 0', equal: '全都相等', nan: 'NaN' },
    because: {
      equal: '所有分数都变成同一个数，而 softmax 只看分数之差。于是每个词元都对整句话取平均，**连未来也包括在内**。',
      nan: 'Softmax 没有拿到任何有限的分数，填入 −∞ 时就会这样。如果填 −10^9^，权重会全都相等，连未来也包括在内。',
      zero: '所有的键都被遮住，谁也没有得到权重。',
    },
  },
  flipped: {
    ask: '`1 - np.triu(ones, k=-1)` 是通常的因果掩码吗？',
    choices: { causal: '是', shows: '不是，未来的位置上有 1', hides: '不是，它遮得太多' },
    because:
      '它等于 `np.tril(ones, k=-2)`：词元既看不到自己，也看不到前一个。最上面是空行，会泄露未来或得到 NaN。因果掩码应该是 `1 - np.triu(ones, k=1)`。',
  },
};
