import type { en } from '../en/training.ts';

export const zh: typeof en = {
  title: '训练',
  steps: {
    learn: {
      title: '看模型从零学起',
      text: `这是一个全新的模型，只有 {parameters} 个没训练过的[权重](term:parameter)。它的任务是{aim}。请按**开始训练**。

每一步，它看一[批](term:batch)样本，所有权重都朝着降低[损失](term:loss)的方向挪一点。没有人告诉[注意力](attention term:cross-attention)该看哪里。

正确率是这样测的：拿 {unseen} 个没训练过的输入让它独立作答，一字不差才算对。

{few}

{tooLong}

{next}`,
    },
    heads: {
      title: '没有人教过的规律',
      text: `每幅图是解码器[交叉注意力](attention term:cross-attention)的一个[头](term:head)。连线从要写出的词元指向它关注的源词元，线越粗，权重越大。

起初没有哪个头符合任务的规律。随后通常有些头渐渐清晰，常常形成同一种图案，正确率也跟着上升。另一些头可能一直模糊：损失只要求答案正确，并不要求图好看。

下面一排用矩阵记下了这些头的变化。点某一步，可以回到那个时刻。`,
    },
    loss: {
      title: '损失衡量模型有多“意外”',
      text: `每一行是一次预测，依据的是此前的正确答案，这叫[教师强制](term:teacher-forcing)。只有框出的那一格算数，它是正确词元的概率 p。

这个词元的[损失](term:loss)是 −ln p：有把握且答对，损失几乎为 0；自信地答错则代价很大。

这里最差的是 **“{token}”**：p = {probability}，损失为 **{cost}**。整批的平均值 **{mean}** 就是训练要降低的数。

训练句子时，每个标签有 {smoothing}% 分摊给所有词元，所以即使十拿九稳，损失也大于 −ln p。`,
    },
    'first-loss': {
      title: '猜一猜：损失从多少开始？',
      text: `[损失](term:loss)是 −ln p，其中 p 是模型给正确词元的概率。

检查自己的模型，最快的办法就是看初始损失：比瞎猜高出很多，可能是初始权重太大；一下子就降到接近 0，答案可能泄露了。`,
    },
    gradients: {
      title: '误差一路往回传',
      text: `一个权重的[梯度](term:gradient)表示：它增大一点，[损失](term:loss)（模型的误差）会变化多快。

[反向传播](term:backpropagation)从损失出发，用链式法则逐个部件往回推，一趟就算出所有梯度。编码器没有自己的损失，它的梯度全部来自[交叉注意力](attention term:cross-attention)。

这一步里梯度最大的是**{largest}**。全部梯度合起来，长度为 {length}。`,
    },
    'first-move': {
      title: '猜一猜：权重会挪多远？',
      text: `最朴素的学习方法，是从每个权重里减去[梯度](term:gradient)与[学习率](term:learning-rate)的乘积。

Transformer 通常改用 [Adam](term:adam)。我们让它在一个全新的模型上走一步，不预热，也不做权重衰减。`,
    },
    adam: {
      title: '一个权重怎样走一步',
      text: `全部梯度的总长度超过 1 时，先按比例裁剪。[Adam](term:adam) 为每个权重保存两个滑动平均：梯度的平均 m，和梯度平方的平均 v。

权重沿 m ÷ √v 的反方向走。梯度稳定时，每步大约挪动一个[学习率](term:learning-rate)；梯度忽正忽负时则几乎不动。学习率在[预热](term:warm-up)期间上升，之后逐渐降到 0。

这个权重从 **{before}** 变为 **{after}**。可以再点别的格子看看。`,
    },
    race: {
      title: '让两种设置赛跑',
      text: `两个模型用同一个随机种子出发，只有一项设置不同。谁能用更少的步数，把没见过的输入答对 90%？

[学习率](term:learning-rate)太低就走得慢，太高又稳不下来。一场比赛只是一个样本，下结论之前，请换个种子再试。

**{outcome}**`,
    },
  },
  task: '任务',
  tasks: { copy: '照抄数字', reverse: '倒写数字', sort: '数字排序', dates: '改写日期', add: '两数相加' },
  aims: {
    copy: '照抄 4 到 10 个数字',
    reverse: '把 4 到 10 个数字倒过来写',
    sort: '给 4 到 10 个数字排序',
    dates: '把“3 May 1987”改写成“1987-05-03”',
    add: '计算三位数以内的加法',
    own: '翻译你的句子',
  },
  afterwards: {
    task: '训练完成。拖动滑块可以回看。设为当前模型后，每一章都能用它：不妨在顶部输入一个比训练时都长的例子，看它还行不行。',
    own: '训练完成。几百个句对只够它死记硬背；要翻译新句子，得有几万个。',
  },
  tooFew: '句对太少，没法留出测试集，所以正确率只说明它背下了多少。',
  tooLong: (count, most) => `有 ${count} 个句对超过 ${most} 个词元，未参与训练。`,
  modelSize: '模型大小',
  size: (width, layers) => `宽度 ${width}，${layers} + ${layers} 层`,
  locked: '请先使用这个模型，或者重置，再更换任务或大小。',
  rate: '学习率',
  slow: '慢放',
  mySentences: '我的句子',
  oneStep: '只走一步',
  scrub: '回看训练过程',
  step: (step) => `第 ${step} 步`,
  stepOf: (step, steps) => `第 ${step} / ${steps} 步`,
  rightOnUnseen: '没见过的',
  rightOnSeen: '训练过的',
  right: (share) => `答对 ${share}`,
  curves: '损失和完全正确率随步数的变化',
  cross: (layer, head) => `交叉注意力：第 ${layer} 层，头 ${head}`,
  use: '使用这个模型',
  inUse: '当前模型',
  download: '下载模型',
  notStored: '浏览器没能保存这个模型，关闭页面后它就会丢失。如需保留，请下载。',
  training: (name) => `训练“${name}”`,
  done: '已完成',
  show: '查看',
  pause: '暂停训练',
  discard: '放弃这次训练',

  layer: '解码器的层',
  head: (head) => `头 ${head}`,
  rewind: '回到这一步',
  filmKey: (step) => `第 ${step} 步：左边是答案，右边是输入`,

  source: '源句',
  another: '换成这一批里的另一个样本',
  rightToken: '正确词元',
  tokenLoss: '损失：−ln p',
  smoothedLoss: '平滑后的损失',
  probability: '概率',
  probabilities: '每个位置上各个词元的概率',
  someTokens: (count, all) => `${all} 个词元中的 ${count} 个`,
  batchMean: '整批的平均损失',

  stacks: { encoder: '编码器', decoder: '解码器' },
  inStack: (stack, rest) => `${stack === 'encoder' ? '编码器' : '解码器'}${/\d/.test(rest) ? `第 ${rest} 层` : rest}`,
  shorten: (name) => name,
  parts: {
    output: '输出层',
    norm: '归一化',
    feed_forward: '前馈层',
    cross_attention: '交叉注意力',
    masked_attention: '掩码自注意力',
    self_attention: '自注意力',
    embedding: '词嵌入',
  },
  flow: '梯度从损失出发，沿解码器往下传，再经交叉注意力传入编码器。',
  arrows: '箭头越宽，传到那里的梯度越大。',
  layerGradients: '各层权重的梯度',
  length: '长度',
  mark: (length) => `梯度长度为 ${length}`,

  matrix: '权重矩阵',
  gradients: '它的梯度',
  path: '这个权重走过的路',
  adam: {
    gradient: (cell) => `[${cell}] 的梯度 × 裁剪系数`,
    first: '梯度的滑动平均',
    second: '梯度平方的滑动平均',
    corrected: '两者都从 0 起步，需要修正偏差',
    move: '移动量：−学习率 × m′ / √v′',
    weight: '新权重：旧值 + 移动量 + 权重衰减',
  },

  vary: '比较',
  varying: (name) => `比较${name}`,
  seed: '种子',
  variables: {
    rate: '学习率',
    width: '模型大小',
    heads: '头数',
    batch: '批大小',
    warmup: '预热步数',
    dropout: '随机失活',
  },
  reached: (step) => `第 ${step} 步达到 90%`,
  diverged: '发散了',
  won: (name) => `${name} 先到终点。`,
  tie: '两者在同一次测试中到达终点。',
  neither: '两者都没有到达终点。',

  firstLoss: {
    ask: '一个还没训练的新模型，要在 1,000 个词元里挑一个。它的损失大约是多少？',
    choices: { tiny: '0.001', one: '1', seven: '7', huge: '1,000' },
    because:
      '实测为 **{loss}**。它什么都不知道，给每个词元的概率都在 1/1000 上下，而 −ln(1/1000) = {blind}。词表扩大十倍，损失也只增加 2.3。',
  },
  firstLosses: '新模型的实测损失',
  blind: 'ln(词表大小)：纯靠猜',
  vocabularySize: '词表大小',
  firstMove: {
    ask: '权重 w1 的梯度是 w5 的 {ratio} 倍。Adam 走第一步时，w1 挪动的距离是 w5 的多少倍？',
    choices: { proportional: '{ratio} 倍', root: '{root} 倍', same: '一样远' },
    because:
      'w1 挪了 {first}，w5 挪了 {last}。Adam 把每个梯度除以它自己平时的大小，所以哪怕梯度很微弱，第一步也会挪动整整一个学习率，即 {rate}。这正是需要预热的原因之一。',
  },
  gradientSize: '梯度的大小',
  distance: '挪动的距离',
  weight: '权重',
};
