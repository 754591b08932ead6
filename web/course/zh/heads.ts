import type { en } from '../en/heads.ts';

export const zh: typeof en = {
  title: '多头',
  steps: {
    split: {
      title: '把每个向量分给各个头',
      text: `一次注意力只能给每个词元一种加权和。为了同时收集多种信息，注意力分成 {heads} 个[头](term:head)并行计算，这就是多头注意力。

每个 {width} 维的[查询](query)先**切**成每段 {headWidth} 维，再经过**转置**，把同一个头的各段排到一起。键和值也这样拆分。数值都没有变，只是换了位置。

漏掉转置，形状照样对得上。`,
    },
    grid: {
      title: '每个头都有自己的模式',
      text: `每张小图是一个头在你这句话上的[权重](attention)。没有人给这些头分派任务，它们之所以不同，是因为各自的矩阵不同。

图下的描述是[测量](step:heads/habits)出来的，换一句话可能就变了。模式只说明一个头从哪里读取信息，并不能完整解释输出。选中一个头，把它关闭试试。`,
    },
    lines: {
      title: '一条连线的背后',
      text: `同样的权重，画成从[查询](query)到[键](key)的连线：线越粗，权重越大。先在左边选一个词元，再在右边选一个。

“{query}”把 **{weight}** 的权重给了“{key}”。这条线的背后是两者的点积 {score}，由 {headWidth} 个乘积相加而成。关键在于它与同一行其他分数的相对大小。`,
    },
    habits: {
      title: '用测量来描述各个头',
      text: `看着图案很容易编出故事，所以要先测量。

{meaning}

均匀度超过 80% 的头叫“分散”。其余的看过半权重落在哪里，就以哪里命名：各行落点不同叫“集中”，没有哪处过半叫“混合”。选中一个头即可查看。`,
    },
    join: {
      title: '把各个头重新拼接起来',
      text: `每个头最后为每个词元算出 {headWidth} 维的[加权和](value)。现在把拆分倒过来做：先**转置**，让同一个词元的各段排到一起，再首尾**拼接**。

每个词元又有了 {width} 个数。到这一步为止，各个头还没有见过彼此的结果。`,
    },
    mix: {
      title: '最后一个矩阵把各头混合起来',
      text: `在[拼接后的一行](value tensor:encoder.{layer}.self_attention.merged)里，每个头各占 {headWidth} 维。学出来的矩阵 W~O~ 把每一段都铺开到全部 {width} 维上。

把它们相加，再加上偏置，就是多头注意力的[输出](tensor:encoder.{layer}.self_attention.output)。其中每一个数都可以用到所有的头。`,
    },
    divisor: {
      title: '猜一猜：缩放用的是哪个维数？',
      text: `公式里，分数要除以 √d~k~。这个模型的宽度是 {width}，有 {heads} 个头。

答案直接从编码器第 {layer} 层的计算中读出。`,
    },
    silence: {
      title: '猜一猜：一个头能影响多大范围？',
      text: `在拼接后的 {width} 维里，头 {head} 占了 {headWidth} 维。

我们把这个头的加权和置为 0，再运行一遍编码器第 {layer} 层。`,
    },
  },
  stage: '阶段',
  replay: '重播',
  split: ['查询', '切分', '转置'],
  join: ['各头', '转置', '拼接'],
  axes: { whole: '词元 × 宽度', cut: '词元 × 头 × 每头维数', byHead: '头 × 词元 × 每头维数' },
  noTranspose: '漏掉转置',
  firstOf: (count, total) => `共 ${total} 个词元，以前 ${count} 个为例`,
  head: (head) => `头 ${head}`,
  layer: (layer) => `第 ${layer} 层`,
  layerAndHead: (layer, head) => `层${layer} 头${head}`,
  token: '词元',
  joined: '拼接后的一行',
  eachTimes: '每一段 × W~O~^T^ 中对应的部分',
  sum: '求和',
  output: '输出',
  open: '查看这个头',
  eachMap: (shape) => `每张图为 ${shape}：行是查询，列是键`,
  habits: {
    previous: '前一个词元',
    same: '词元自身',
    next: '后一个词元',
    oneKey: '固定的词元',
    focused: '集中',
    diffuse: '分散',
    mixed: '混合',
    noChoice: '别无选择',
  },
  measure: '指标',
  measures: { previous: '前一个', same: '自身', next: '后一个', oneKey: '固定词元', evenness: '均匀度' },
  meanings: {
    previous: '这个指标是查询给前一个词元的平均权重。',
    same: '这个指标是查询给词元自身的平均权重。',
    next: '这个指标是查询给后一个词元的平均权重。',
    oneKey: '这个指标是总权重最大的那一个词元得到的平均权重。',
    evenness: '所有可见的键权重相等时，均匀度为 100%；一个键独占时为 0%。',
  },
  everyHead: '所有的头',
  highest: (name) => `最高：${name}`,
  scoreOf: '{measure}：**{score}**',
  changeBefore: 'W~O~ 之前的变化',
  changeAfter: 'W~O~ 之后的变化',
  divisor: {
    ask: '这个模型的分数要除以多少？',
    choices: { model: '√{width}，按模型的宽度', head: '√{headWidth}，按一个头的维数', nothing: '不除' },
    because: {
      head: '一个分数只是本头的 {headWidth} 个乘积之和，缩放正是为了抵消项数的影响。d~k~ 是一个**头**的维数。',
      model: '这里用的是整个宽度。通常 d~k~ 是一个**头**的维数。',
      nothing: '现在缩放被关掉了。通常要除以 √{headWidth}：d~k~ 是一个**头**的维数。',
    },
  },
  silence: {
    ask: '关闭头 {head}，第一个词元的注意力**输出**有 {width} 个数，其中多少个会变？',
    choices: { none: '都不变', own: '只有这个头的那几维', all: '全部或几乎全部' },
    because: {
      all: '{width} 个数里有 {changed} 个变了。在 W~O~ 之前，各头只是并排放着；W~O~ 把它们**混合**起来，所以一个头能影响整个输出。',
      own: '只有 {changed} 个变了，因为这个 W~O~ 没有把各头混在一起。学出来的 W~O~ 通常会把每个头混合到整个输出里。',
      none: '现在这个头没有任何信息到达这个输出。通常 W~O~ 会把每个头混合到整个输出里。',
    },
  },
};
