import type { en } from '../en/norm.ts';

export const zh: typeof en = {
  title: '归一化',
  steps: {
    residual: {
      title: '子层只在向量上做加法',
      text: `注意力和前馈层外面都套着这样的结构。它们算出的结果叫**分支**；分支不会取代输入，而是加到输入上。

绕过去的那条路就是[残差连接](residual term:residual)。有了它，[子层](term:sublayer)只需学习一个修正量，之前的信息也不会丢失。

{cut}现在残差连接已关闭，所以分支直接取代了输入。`,
    },
    branches: {
      title: '每个分支加了多少',
      text: `“**{token}**”的向量自上而下流过各层，称为[残差流](residual term:residual)；向量越长，画得越宽。每个分支按同一比例汇入，百分数是它与此前残差流的长度之比。

长度不能直接相加：分支可能指向侧面，甚至反方向。

点击一个子层就能跳过它。`,
    },
    'layer-norm': {
      title: '层归一化把数值拉回同一尺度',
      text: `不断相加，数值可能越来越大。[层归一化](term:norm)对每个词元分别把数值拉回来。

“**{token}**”的 {width} 个数，均值是 {mean}，标准差是 {spread}。先减去均值，再除以标准差。

最后，每一维再乘上学到的增益，加上学到的偏置。`,
    },
    spreads: {
      title: '每个词元各算各的',
      text: `这些词元的标准差从 **{least}** 到 **{most}** 不等。每个词元只除以自己的标准差，所以词元之间、同一[批](term:batch)的句子之间都互不影响。

增益和偏置对所有词元都一样，模型借此为每一维选择合适的尺度。`,
    },
    formulas: {
      title: '同一个名字，两种公式',
      text: `两者的分子都是 x − μ（与均值之差），分母见图。区别在于用 n 还是 n − 1，以及防止除以 0 的小量多大、加在哪里。

对“**{token}**”来说，两种结果最多相差 **{gap}**。这点差别就可能让对比测试失败。

把向量缩小，看看那个小量如何起主导作用。`,
    },
    order: {
      title: '归一化放在分支之前，还是相加之后',
      text: `**前置归一化**（Pre-LN）只处理送入分支的那一份，[残差流](residual)原样通过，可以不断增大。**后置归一化**（Post-LN）是最初的设计，每次相加后都归一化；层数多时，训练往往需要[预热](term:warm-up)。

这里用同一套权重接成两种结构，而训练时用的是**{own}**。`,
    },
    tenfold: {
      title: '猜一猜：输入放大十倍',
      text: `用模型自己的归一化分别处理一个词元的向量和它的十倍。增益和偏置对两者相同，这里略去。`,
    },
    cuts: {
      title: '猜一猜：切断哪一路影响更大？',
      text: `残差相加有两路输入。我们轮流去掉一路，再用[余弦相似度](term:cosine)比较编码器的结果与原来的结果：1 表示方向相同。

答完以后，再试试别的层。`,
    },
  },
  allTokens: '全部词元',
  tensors: { input: '输入', norm: '归一化', branch: '分支', sum: '和' },
  residual: '残差',
  road: '原封不动的输入',
  stream: '残差流',
  added: '分支加入的量',
  skip: '跳过{name}',
  stages: ['原始向量', '− 均值', '÷ 标准差', '× 增益 + 偏置'],
  ghost: '灰色柱子是原始向量',
  mean: '均值',
  spread: '标准差',
  panels: ['原始向量', '− 均值，÷ 标准差', '× 增益 + 偏置'],
  key: '方块：均值 ± 标准差。横线：从最小值到最大值。',
  formulas: { sample: '用 x.std()', pytorch: 'nn.LayerNorm' },
  inUse: '正在使用',
  variance: '方差',
  divisor: '除数',
  result: '第 {dimension} 维的结果',
  shrink: '向量 × 10 的几次方',
  spreadAfter: '结果的标准差',
  orders: { pre: '前置归一化', post: '后置归一化' },
  streamSize: '残差流的均方根',
  likeness: '与原结果的余弦相似度',
  intact: '原样',
  without: { branch: '去掉分支', residual: '去掉残差' },
  tenfold: {
    ask: '在归一化之前把“**{token}**”的向量乘以 10，结果会怎样？',
    choices: { tenfold: '约为原来的十倍', between: '变大一些', same: '几乎不变' },
    because: {
      tenfold: '这个向量太小了，除数里的小量盖过了它的标准差。',
      between: '这个向量很小，除数里的小量已经开始起作用。',
      same: '标准差也变成了十倍，一除就抵消了。每个数的变化都不超过 {gap}。',
    },
  },
  cuts: {
    ask: '在编码器第 {layer} 层的前馈层，去掉分支，或者去掉残差连接。哪一种对编码器的结果影响更大？',
    choices: { branch: '去掉分支', residual: '去掉残差连接', same: '差不多' },
    because: {
      branch: '去掉分支后相似度为 {branch}，去掉残差后为 {residual}。在这里，分支的作用超过了残差流。',
      residual: '去掉残差后相似度为 {residual}，去掉分支后为 {branch}。分支只是一次修正，其余信息全靠残差连接传递。',
      same: '去掉分支后相似度为 {branch}，去掉残差后为 {residual}。',
    },
  },
};
