import type { en } from '../en/attention.ts';

export const zh: typeof en = {
  title: '注意力',
  steps: {
    'dot-product': {
      title: '点积衡量匹配程度',
      text: `[注意力](term:attention)让每个词元从其他词元那里收集信息。先在黑板上算一遍：三个词元，每个向量四个数。

词元用[查询](query tensor:blackboard.q)提问，用[键](key tensor:blackboard.k)供别人匹配。把两者对应相乘再相加，“{query}”对“{key}”的[分数](attention tensor:blackboard.scores)就是 **{score}**。同号的项加分，异号的项减分。`,
    },
    softmax: {
      title: 'Softmax 把分数变成比例',
      text: `取出“{query}”这一行分数，先除以向量维数的平方根。

接着 [softmax](term:softmax) 做两件事：**取指数**，让每个数都变成正数，越大的数放大得越多；再**除以总和**，让它们加起来等于 1。

得到的比例就是注意力[权重](attention)。分数越高，权重越大。`,
    },
    mix: {
      title: '按权重对值加权求和',
      text: `每个词元还有第三个向量，叫作[值](value tensor:blackboard.v)，也就是它要交出去的内容。

把每个值乘以各自的[权重](attention tensor:blackboard.weights)，再把各行相加。[这个和](value tensor:blackboard.context)就是“{query}”从整句话里收集到的信息。

注意力就这三步：打分、分配、求和。`,
    },
    dropout: {
      title: '随机失活：随机丢掉一些权重',
      text: `训练时，[随机失活](term:dropout)以概率 p = {rate} 把每个权重置为 0，使模型不能只依赖某一个权重。

留下的权重要乘以 1 / (1 − p) = **{factor}**。单看一次，总和不一定是 1；但平均下来，每个权重都和原来一样。

模型做翻译时，随机失活通常是关闭的。`,
    },
    projections: {
      title: '一个向量，三种角色',
      text: `现在换成你的句子。每个词元进来时是一个 {width} 维的向量。

三个学出来的矩阵把它分别变成[查询](query tensor:encoder.{layer}.self_attention.q)（它要找什么）、[键](key tensor:encoder.{layer}.self_attention.k)（别人凭什么找到它）和[值](value tensor:encoder.{layer}.self_attention.v)（它交出什么），每一路还会加上偏置。

所有词元共用这三个矩阵。`,
    },
    identity: {
      title: '为什么不直接比较词元？',
      text: `去掉 W~Q~ 和 W~K~，每个向量就既是查询又是键。可是在长度相近的向量里，和一个向量最匹配的总是它自己。模型较宽时，权重就接近单位矩阵：词元只是照抄自己，什么也没收集到。

有了这两个矩阵，词元才能去找和自己**不一样**的东西。每个[头](term:head)各用它们的一部分。`,
    },
    terms: {
      title: '逐项算出一个真实的分数',
      text: `注意力的每个[头](term:head)只处理 {width} 维中属于自己的 {headWidth} 维。

上面是“{query}”的[查询](query)，下面是“{key}”的[键](key)。两根柱子同向，乘积就把总和推高；反向，就把总和拉低。最后的总和是 **{score}**。`,
    },
    scores: {
      title: '每个查询都与每个键配对',
      text: `把[查询](query tensor:encoder.{layer}.self_attention.q_heads)摆在各行左边，[键](key tensor:encoder.{layer}.self_attention.k_heads)摆在各列上方。每个[分数](attention tensor:encoder.{layer}.self_attention.scores)都是所在行与所在列的点积，所以整张表就是一次矩阵乘法：[Q](query)[K](key)^T^。

这张表不一定对称：甲在找乙，乙却可能在找别人。`,
    },
    scale: {
      title: '缩放让 softmax 不至于饱和',
      text: `n 个随机乘积之和，大小约随 √n 增长。所以分数要除以 √d~k~，其中 d~k~ = {headWidth} 是一个头的维数。在这里，分数的标准差因此从 {raw} 变为 {divided}。

分数太大，softmax 就会**饱和**：一个键几乎独占全部权重，训练也很难再改变它。试试在整个模型里关掉缩放。`,
    },
    weights: {
      title: '每一行都变成总和为 1 的权重',
      text: `[掩码](term:mask)先遮住不该看到的键，在编码器里只有填充需要遮。然后 softmax 把每一**行**变成总和为 1 的[权重](attention tensor:encoder.{layer}.self_attention.weights)。每一列的和则不一定是 1。

这里，“{query}”把 **{weight}** 的权重给了“{key}”。`,
    },
    values: {
      title: '每个词元各取所需',
      text: `和黑板上一样，每个[值](value tensor:encoder.{layer}.self_attention.v_heads)乘以各自的[权重](attention)，再把各行相加。权重很小的值，几乎不起作用。

[这个和](value tensor:encoder.{layer}.self_attention.context)就是“{query}”从这个头得到的信息。对所有查询一起算，又是一次矩阵乘法：权重 × V。`,
    },
    whole: {
      title: '注意力的完整过程',
      text: `[查询](query)与[键](key)做点积，缩放，加掩码，把每一行变成[权重](attention)，再对[值](value)加权求和。这里，“{query}”把 **{weight}** 的权重给了“{key}”。

权重只说明一个头从哪里读取信息，并不能完整解释输出：值、其他头和后面的层同样起作用。关闭一个头，就能检验它的作用。`,
    },
    doubling: {
      title: '猜一猜：注意力是线性的吗？',
      text: `乘以固定的矩阵是**线性**的：输入加倍，输出也加倍。注意力由两次矩阵乘法组成，中间夹着一个 softmax。

实验在编码器第 {layer} 层的头 {head} 上进行。`,
    },
    erasing: {
      title: '猜一猜：权重由值决定吗？',
      text: `人们很容易把词元的[值](value)理解成它的“重要程度”。

我们把编码器第 {layer} 层头 {head} 里的一个值换成全 0，再运行一遍模型。`,
    },
  },
  queries: '查询',
  keys: '键',
  values: '值',
  mixed: '加权和',
  mixedShort: '加权和',
  score: '分数',
  weight: '权重',
  vectors: '向量',
  stage: '阶段',
  stages: { scores: 'Q · K', masked: '掩码', weights: 'softmax', dropped: '随机失活', context: '× V' },
  replay: '重播',
  heads: '各头',
  head: (head) => `头 ${head}`,
  silenceHead: (head) => `关闭头 ${head}`,
  restoreHead: (head) => `恢复头 ${head}`,
  chalkTokens: ['猫', '喝', '牛奶'],
  query: '查询',
  key: '键',
  scores: '分数',
  weights: '权重',
  sum: '总和',
  change: '改成',
  selectToChange: '选中查询或键里的一个数，就可以修改它',
  resetNumbers: '恢复原来的数',
  dotProduct: '一个点积的四个乘积及其总和',
  softmaxFigure: '三个分数先缩放，再取指数，最后除以总和',
  softmaxNotes: ['可正可负', '缩小', '全为正数', '除以总和'],
  sumsToOne: '权重之和为 1',
  rate: '失活率 p',
  drawAgain: '重新抽取',
  draw: (draw) => `抽样 ${draw}`,
  mean: '平均',
  ofDraws: (count) => `共 ${count} 次抽样`,
  dropoutFigure: '一行权重、对它做的五次随机失活，以及许多次的平均',
  weighted: '权重 × 值',
  mixedFor: (token) => `“${token}”得到的加权和`,
  input: '输入 x',
  bare: '不投影：[Q](query) = [K](key) = x',
  projected: '经过 [W~Q~](query) 和 [W~K~](key)',
  ownShare: '词元平均把 **{share}** 给了自己',
  queryOf: (token) => `“${token}”的查询`,
  keyOf: (token) => `“${token}”的键`,
  runningSum: '乘积逐项累加',
  dimension: (dimension) => `维度 ${dimension}`,
  productsFigure: (sum) => `一个查询、一个键，以及它们逐项的乘积，总和为 ${sum}`,
  divideBy: (root) => `除以 ${root}`,
  divided: (root) => `除以 ${root}`,
  undivided: '不缩放',
  peak: '最大权重平均为 **{share}**',
  rowOf: (token) => `“${token}”这一行`,
  largestOf: (count, total) => `${total} 个中最大的 ${count} 个`,
  weightsBefore: '原来的权重',
  weightsDoubled: '加倍之后',
  before: '之前',
  after: '之后',
  doubling: {
    ask: '把所有的[查询](query)、[键](key)和[值](value)都乘以 2，加权和会怎样？',
    choices: { doubles: '也变成 2 倍', same: '保持不变', other: '发生别的变化' },
    because: {
      other:
        '分数变成 4 倍，softmax 让权重更集中，混合的比例本身就变了。结果与“2 倍”最多相差 {gap}。注意力不是线性的。',
      doubles: '这只是因为这里的权重无法更集中：它们要么全都相等，要么已被一个键独占。一般来说，注意力不是线性的。',
      same: '这只是因为这个头的加权和本来就是 0，加倍后还是 0。一般来说，注意力不是线性的。',
    },
  },
  erasing: {
    ask: '“{query}”把最大的权重给了“{key}”。把“{key}”的[值](value)改成全 0，这个权重会怎样？',
    choices: { falls: '变小', same: '不变', rises: '变大' },
    because: '权重只由查询和键决定。值是**内容**，不是重要程度：它决定交出去的是什么，不决定自己得到多少权重。',
  },
};
