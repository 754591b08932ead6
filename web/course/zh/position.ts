import type { en } from '../en/position.ts';

export const zh: typeof en = {
  title: '位置编码',
  steps: {
    swap: {
      title: '没有位置编码，模型就看不见词序',
      text: `“狗咬人”和“人咬狗”查到的是同样几行，而注意力本身不管先后。所以还要用[位置编码](term:position)告诉每个词元它排在哪里。

我们交换“**{first}**”和“**{second}**”，看每个词元经过编码器后的向量变了多少。在最上面一行可以另选词元。

{verdict}`,
    },
    clocks: {
      title: '用一组钟表的指针表示位置',
      text: `如果直接加上位置 0、1、2……，数值很快就会盖过词义。不如设想一组钟，每过一个位置走一步，步子一个比一个小。

每根指针给出两个 −1 到 1 之间的数：向右偏多少（**sin**），向上偏多少（**cos**）。

快针区分相邻的位置，慢针区分句首和句尾。合起来就能确定位置，正如时针和分针能确定时刻。`,
    },
    curves: {
      title: '每个维度都是一条波',
      text: `位置编码是从一组波上读出来的，每个维度一条。它们两两成对，一条正弦、一条余弦，越靠后的一对变化越慢。

把某个位置上各条波的高度合在一起，就能把它和别的位置区分开。

试着换几个维度、改变底数，或把宽度设为奇数。`,
    },
    table: {
      title: '所有的波合成一张固定的表',
      text: `[这张表](tensor:encoder.position.table)的第 p 行就是位置 p 的编码，对任何句子都一样。

它只计算一次，训练不会改变它。

表只有 {maxLength} 行（\`max_len\`）。公式可以一直算下去，表却到此为止，所以更长的输入会被拒绝。

{computed}`,
    },
    similarity: {
      title: '位置相近，编码也相近',
      text: `每一格是表中两行的[余弦相似度](term:cosine)。下方的曲线是这幅图中的一行。

不论从哪里出发，往后移 k 位，每根指针转过的角度都是固定的。所以只要正弦、余弦成对出现，相似度就只取决于间隔。

这种旋转用一个矩阵就能实现，所以注意力能学会找“前一个词元”。`,
    },
    sum: {
      title: '“是什么”加上“在哪里”',
      text: `把[缩放后的词嵌入](tensor:encoder.embedding.scaled)和[所在位置的那一行](tensor:encoder.position.rows)逐元素相加。

[相加的结果](tensor:encoder.position.sum)仍是每个词元 {width} 个数，却同时带有词义和位置。这就是编码器首层的输入。解码器对自己的词元也这样做。

{switchedOff}`,
    },
    drift: {
      title: '猜一猜：训练会改变这张表吗？',
      text: `训练的每一步都会微调词嵌入表和其他所有[参数](term:parameter)。

位置编码表也存放在模型里，而且每个句子都要用到它。`,
    },
    gaps: {
      title: '猜一猜：靠前的一对，还是靠后的一对？',
      text: `在句首附近取两个位置，再在很靠后的地方取间隔相同的两个位置。

我们用[余弦相似度](term:cosine)比较每一对在表中的两行。`,
    },
  },
  positions: { on: '有位置编码', off: '无位置编码' },
  unmoved: '毫无变化',
  moved: (largest) => `最大变化 ${largest}`,
  blind: '去掉位置编码后，每个词元的向量都和原来一样：模型分不清这两个句子。',
  notBlind: '这里即使去掉位置编码，词序仍有影响，因为别的设置（例如掩码）泄露了先后顺序。',
  change: '各词元向量的变化',
  output: '原输出',
  sameOutput: '交换后：输出相同',
  otherOutput: '交换后：输出不同',
  pickTwo: '要交换的词元',
  swapped: '交换后的句子',
  position: (position) => `位置 ${position}`,
  period: (positions) => `一圈 ≈ ${positions} 位`,
  rowOf: (position, width) => `位置 ${position} 的编码（宽度取 ${width}）`,
  dialsName: '八个钟，一个比一个慢，下方是各指针的正弦和余弦。',
  width: '宽度',
  length: '长度',
  base: '底数',
  dimensions: '要画的维度',
  curve: (dimension) => `${dimension}（${dimension % 2 ? 'cos' : 'sin'}）`,
  odd: (last) =>
    `宽度为奇数时，最后的第 ${last} 维只有正弦，没有配对的余弦。这里能正常计算，但假定两者一样多的代码会报错。`,
  positionAxis: '位置',
  dimensionAxis: '维度',
  fast: '← 变化快',
  slow: '变化慢 →',
  table: '位置编码表',
  used: (count) => `你的句子用到第 0 到 ${count - 1} 行`,
  edge: (length) => `max_len = ${length}：没有第 ${length} 行`,
  fromFile: '这个模型的表来自它的文件，可能是用别的方法得到的。',
  compare: '位置',
  cosine: '余弦',
  everyPair: (length) => `各位置两两比较，${length} × ${length}`,
  likeness: (position) => `与位置 ${position} 的余弦相似度`,
  twoPeaks: (early, late) => `与位置 ${early}、位置 ${late} 的余弦相似度；圆点是题中的两对`,
  terms: ['词嵌入', '+ 位置编码', '= 和'],
  allDimensions: '显示全部',
  someDimensions: (shown, width) => `${width} 维中的 ${shown} 维`,
  positionsOff: '位置编码现已关闭，所以什么也没有加上。',
  fromFormula: '按公式算出',
  inModel: '模型中的表',
  drift: {
    ask: `按公式重新算一张表，再和这个模型里的表比较，结果会怎样？`,
    choices: { differs: '模型的表已经调整过了', same: '两张表相同' },
    because: {
      same: `最大差值是 {largest}。这张表是常量，在 PyTorch 里叫作**缓冲区**（buffer），不参与训练。`,
      differs: `两者最多相差 {largest}，说明这张表被改写过，或是用别的方法得到的。通常的位置编码表是常量，训练不会改变它。`,
    },
  },
  gaps: {
    ask: `哪一对更相似：位置 {a} 和 {b}，还是位置 {c} 和 {d}？`,
    choices: { early: '{a} 和 {b}', late: '{c} 和 {d}', same: '两对一样' },
    because: {
      same: `余弦分别是 {early} 和 {late}。起作用的只有间隔：曲线形状不变，只是整体平移。`,
      early: `余弦分别是 {early} 和 {late}。如果这张表全由成对的正弦和余弦组成，两者就会相等。`,
      late: `余弦分别是 {early} 和 {late}。如果这张表全由成对的正弦和余弦组成，两者就会相等。`,
    },
  },
};
