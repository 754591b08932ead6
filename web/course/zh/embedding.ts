import type { en } from '../en/embedding.ts';

export const zh: typeof en = {
  title: '词嵌入',
  steps: {
    lookup: {
      title: '按编号查表，取出一行',
      text: `编号本身不含任何词义。所以模型备有[一张表](tensor:encoder.embedding.table)，每个词元占一行，每行 {width} 个数，这就是[词嵌入](term:embedding)。

“**{token}**”的编号是 {id}，于是取出[第 {id} 行](tensor:encoder.embedding.rows)。这一步只是查表，还没有任何运算。

表里的数起初是随机的，在训练中逐渐调整。`,
    },
    neighbours: {
      title: '哪些词元的向量相近？',
      text: `把每一行看成 {width} 维空间里的一个箭头。两个箭头方向相同时，夹角的[余弦](term:cosine)是 1；互相垂直时是 0。

经过训练，用法相近的词元往往指向相近的方向。离“**{token}**”最近的是“**{nearest}**”。

{untrained}`,
    },
    map: {
      title: '把词嵌入画在平面上',
      text: `图中有几个词元，各自与最近的邻居同色。没有人给它们分过类，位置完全由各自的向量决定。

平面只有 2 维，而向量有 {width} 维。这里选了让各点最分散的投影，保留了 {kept} 的方差；看着近的点未必真的近。

{untrained}`,
    },
    scale: {
      title: '为什么要乘以 √{width}？',
      text: `下一步，每一行都要加上取值在 −1 到 1 之间的[位置编码](term:position)。词嵌入起初很小，所以先乘以宽度的平方根 {factor}。

竖条纹来自“**{token}**”，波纹来自位置，两者模型都需要。

PyTorch 默认按标准差 1 初始化，数值本来就大，再放大就会淹没位置信息。

{switchedOff}`,
    },
    repeated: {
      title: '猜一猜：同一个词元出现两次',
      text: `同一个词在不同的地方可以有不同的意思，比如“**打**电话”和“**打**篮球”。

这种区别最早能出现在模型的哪一步？`,
    },
    nearest: {
      title: '猜一猜：谁的向量最接近？',
      text: `两个词元可以在词表里相邻，也可以在方向上相近。这两件事有关系吗？`,
    },
  },
  token: '词元',
  id: (id) => `编号\u00a0${id}`,
  place: (place) => `位置 ${place}`,
  table: '词嵌入表',
  copies: '取出的行',
  everyRow: (every, size) => `共 ${size} 行，每 ${every} 行画一行`,
  allRows: (size) => `编号 0 到 ${size - 1}`,
  firstNumbers: (token, shown, width) => `“${token}”的 ${width} 个数中的前 ${shown} 个`,
  word: '词',
  position: '位置',
  cases: {
    plain: { title: () => '原向量 × 1', note: '不缩放' },
    scaled: { title: (width) => `原向量 × √${width}`, note: '通常的做法' },
    large: { title: (width) => `大向量 × √${width}`, note: '标准差为 1' },
  },
  allDimensions: '全部维度',
  plusPositions: (last) => `+ 位置 0 到 ${last} ↓`,
  balanceKey: (shown, width) => `画出了 ${width} 维中的 ${shown} 维。横条表示数值的典型大小（均方根）。`,
  scalingOff: '缩放现已关闭，所以模型目前对应第一幅图。',
  untrained: '这个模型没有训练过，谁和谁相邻纯属偶然。',
  anyWord: '或输入任意词',
  ownWords: '换成你想看的词',
  notAToken: '词表里没有这个词。',
  severalPieces: (pieces) => `它由多个词元组成（${pieces}），这里显示第一个。`,
  hop: '点一个邻居，接着看它的邻居。',
  rank: '排名',
  row: (width) => `${width} 维向量`,
  cosine: '余弦',
  cosineWith: (token) => `与“${token}”的余弦相似度`,
  direction: (which, share) => `第 ${which} 主成分（占方差的 ${share}）`,
  stages: {
    rows: (same) => `刚查完表：${same ? '完全相同' : '不同'}`,
    encoded: (same) => `经过编码器：${same ? '完全相同' : '不同'}`,
  },
  repeated: {
    ask: `“**{token}**”在位置 {first}。我们在位置 {second} 再放一个。两处的词嵌入一样吗？`,
    choices: { differ: '不一样', same: '完全相同' },
    because: {
      same: `查表只看编号，不看位置，也不看上下文。区别只能来自后面的位置编码和注意力。`,
      differ: `这只是因为有数值被改动过。查表本身只看编号，每次取出的都是同一行。`,
    },
  },
  nearest: {
    ask: `“**{token}**”的编号是 {id}。下面哪个词元的向量与它方向最接近？`,
    because: `是“**{nearest}**”，余弦为 {cosine}。编号只是地址；在模型看来两个词元像不像，要看它们的向量。`,
  },
};
