import type { en } from '../en/decoder.ts';

export const zh: typeof en = {
  title: '解码器',
  steps: {
    shift: {
      title: '解码器读的是自己写下的内容',
      text: `[解码器](term:decoder)只做一件事：根据已有的输出，预测下一个词元。

它从“**{start}**”开始。每写出一个词元，就把它送到下面，作为下一个输入。

所以下面一行就是上面一行**右移一位**，每个位置预测的都是它后面的那个词元。

{own}这里上面一行是给定的目标句，而不是模型自己的输出。`,
    },
    masked: {
      title: '先回顾自己写过的词元',
      text: `和编码器一样，解码器的每一层也从[自注意力](term:self-attention)开始。但下一个词元正是要预测的答案，所以要用[因果掩码](term:causal)遮住后面所有的位置。

{altered}当前的掩码已被改动。

图中，“[{query}](query)”把 **{weight}** 的[权重](attention)给了“[{key}](key)”。`,
    },
    cross: {
      title: '再去查看源句',
      text: `[交叉注意力](term:cross-attention)是连接编码器和解码器的桥梁：[查询](query tensor:decoder.{layer}.cross_attention.q_heads)来自解码器，[键](key tensor:decoder.{layer}.cross_attention.k_heads)和[值](value tensor:decoder.{layer}.cross_attention.v_heads)来自编码器的结果。

即将写出“[{query}](query)”时，头 {head} 把 **{weight}** 的[权重](attention)给了“[{key}](key)”。`,
    },
    alignment: {
      title: '交叉注意力能把两句话对齐',
      text: `每条线连接一个[正要写出的词元](query)和一个[源句词元](key)，[权重](attention)越大，线越粗。

没有人告诉模型哪个词对应哪个词。如果它在训练中学会了，那么语序不同的地方，线就会交叉。

权重只说明注意力头看了哪里，并不能完整解释输出。`,
    },
    teacher: {
      title: '训练时，一步错不会步步错',
      text: `我们故意让模型出错：把“**{right}**”写成“**{wrong}**”。

训练时，不管它写了什么，送进去的都是正确答案，这叫[教师强制](term:teacher-forcing)。输入全部已知，所以各个位置可以同时计算。

实际使用时没有正确答案。它只能读入自己的错误，再接着往下写。`,
    },
    cache: {
      title: '缓存：同一个词元不算第二遍',
      text: `每个新词元都要用到前面所有词元的[键](key)和[值](value)。在因果掩码下它们不会再变，于是存进[缓存](term:cache)，只让最新的词元通过各层。

我们用两种方法各算了前 {checked} 个词元，概率的最大差别是 **{gap}**。

{off}在当前设置下，旧的键未必仍然有效，所以没有使用缓存。`,
    },
    tamper: {
      title: '猜一猜：换掉一个词元，谁会察觉？',
      text: `解码器运行两次，两次输入只差一个词元。每根柱子是该位置两次算出的[分数](term:logit)之间的距离。`,
    },
    blind: {
      title: '猜一猜：没有交叉注意力的解码器',
      text: `把所有交叉注意力的分支置为 0，再让模型分别为你的句子和另一个句子自由生成。`,
    },
  },
  writes: '写出',
  reads: '读入',
  positions: '解码器的各个位置',
  lastVector: '各位置最后的向量',
  slipAt: '出错位置',
  ways: {
    taught: { name: '教师强制', note: '读入正确答案' },
    free: { name: '自由生成', note: '读入自己的输出' },
  },
  averaged: '平均的范围',
  scopes: { all: '所有头的平均', layer: '一层的平均', head: '单个头' },
  strongest: '只画最强的线',
  withCache: '使用缓存',
  withoutCache: '不用缓存',
  computed: '逐层计算',
  kept: '直接取出键和值',
  passes: '个位置需要计算',
  moved: '分数的变化量',
  intact: '原样',
  silenced: '没有交叉注意力',
  tamper: {
    ask: '把解码器输入中的“**{old}**”换成“**{replacement}**”。哪些位置算出的分数会变？',
    choices: { own: '至多这一个位置', onward: '这个位置及其后面', all: '前面的位置也会变' },
    because: {
      own: '在这里，前后的位置都没有用到这个词元。',
      onward: '前面的位置看不到后面，所以丝毫不变。正因如此，训练时才能同时计算所有位置。',
      all: '未来的信息泄露了：现在有位置能看到后面的词元。在正确的因果掩码下不会这样。',
    },
  },
  blind: {
    ask: '关掉所有的交叉注意力，解码器会写出什么？',
    choices: { right: '和原来一样', garbled: '各句都译得走了样', same: '不管源句是什么都一样' },
    because: {
      right: '这个输出没有用到交叉注意力，但源句仍能影响解码器：某项改动打开了别的通路。',
      garbled: '源句仍能影响解码器：对模型的某项改动打开了别的通路。',
      same: '交叉注意力是源句进入解码器的唯一通路。没有它，解码器只能顺着自己的话往下写。',
    },
  },
};
