import type { en } from '../en/feed-forward.ts';

export const zh: typeof en = {
  title: '前馈层',
  steps: {
    widen: {
      title: '先升维，去掉负数，再降维',
      text: `注意力负责在词元之间传递信息，[前馈层](term:feed-forward)则单独加工每个词元。

第一个矩阵把“**{token}**”的 {width} 个数变成 {feedForward} 个。[ReLU](term:relu) 把负数置为 0，还剩 **{firing}** 个。第二个矩阵再把它们变回 {width} 个。

如果没有 ReLU，两个矩阵乘起来就等于一个。`,
    },
    unit: {
      title: '每个隐藏单元寻找一种模式',
      text: `每个单元在第一个矩阵里有 {width} 个权重，这就是它要找的模式。[点积](term:dot-product)衡量词元的向量与它有多吻合。

柱子是吻合程度加上偏置：大于 0，单元被**激活**；否则被 ReLU 置为 0。

这 {tokens} 个词元中，有 **{firing}** 个激活了单元 {unit}。`,
    },
    units: {
      title: '哪个词元激活了哪些单元',
      text: `顶上的长条是全部 {feedForward} 个单元。所选词元激活的单元用细线连到下面的放大图，图中每行是一个词元，每列是一个单元。

所有词元用的是同一套权重，各行不同，只是因为词元的向量不同。对同一个词元反应最强的单元排在一起。

有 **{silent}** 个单元对整句话都没有反应，放大图里没有画。`,
    },
    writers: {
      title: '被激活的单元写出结果',
      text: `每个单元在第二个矩阵里也有 {width} 个权重。它把这个向量乘以自己的激活值，加到输出上；未激活的单元什么也不加。

所以前馈层就像一张学到的规则表：**如果**词元像这样，就**加上**那个。图中是对“**{token}**”反应最强的几条。`,
    },
    reach: {
      title: '猜一猜：词元之间会互相影响吗？',
      text: `模型运行两次，第二次把一个词元的向量清零。图中画的是两次运行之差，旁边是对注意力做同样改动的结果。`,
    },
    sparsity: {
      title: '猜一猜：有多少单元被激活？',
      text: `只有数值大于 0 的单元才能通过 ReLU。答完以后，可以换一层，或换成随机权重的模型再看看。`,
    },
  },
  input: '输入',
  hidden: '隐藏层',
  activated: 'ReLU 之后',
  output: '输出',
  widen: '升维',
  narrow: '降维',
  unit: '单元',
  strongest: '对该词元反应最强的',
  pattern: '它的模式',
  match: '输入 · 模式 + 偏置（{bias}）= {value}',
  before: '输入 · 模式 + 偏置',
  allUnits: '{count} 个单元中，这句话激活了 {awake} 个',
  firing: '个数',
  fullHeight: '着色的格子表示被激活，柱高是激活值，满格为 {limit}。',
  activation: '激活值',
  itsVector: '该单元在 W₂ 中的向量',
  bias: '偏置',
  rest: '+ 其余 {others} 个激活的单元',
  restSilent: '未激活的单元什么也不加',
  changeIn: { feedForward: '前馈层', attention: '注意力' },
  rowsChanged: '{count} 行有变化',
  lamps: '每个圆点是一个单元',
  reach: {
    ask: '在“**{token}**”进入前馈层时把它的向量置为 0。这个前馈层的输出里，谁会变？',
    choices: { all: '别的词元也会变', own: '只有它自己', none: '都不变' },
    because: {
      all: '别的行也变了，而前馈层本身做不到这一点。请撤销改动后再试。',
      own: '前馈层每次只看一个词元。只有注意力才能把变化从一行带到另一行。',
      none: '这里的输出与这个向量无关：对模型的某项改动切断了这条通路。',
    },
  },
  sparsity: {
    ask: '编码器第 {layer} 层有 {feedForward} 个隐藏单元，“**{token}**”会激活其中多少个？',
    choices: { few: '不到三分之一', half: '介于两者之间', most: '三分之二以上' },
    because: {
      few: '激活了 **{firing}** 个，占 {share}。随机权重下约为一半，而这里多数单元没有激活。',
      half: '激活了 **{firing}** 个，占 {share}。随机权重下约为一半，训练往往会使它降低。',
      most: '激活了 **{firing}** 个，占 {share}。这并不常见：随机权重下约为一半。',
    },
  },
};
