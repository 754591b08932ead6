import type { en } from '../en/output.ts';

export const zh: typeof en = {
  title: '输出',
  steps: {
    logits: {
      title: '从一个向量到每个词元的概率',
      text: `最后一个矩阵把[该位置的向量](tensor:decoder.norm)变成 {tokens} 个[分数](tensor:output.logits)，词表里每个词元一个。这些分数叫作 [logit](term:logit)。

[Softmax](term:softmax) 先把它们都变成正数，再除以总和。

在“**{reads}**”之后，最可能的是“**{best}**”，概率为 **{probability}**。`,
    },
    generate: {
      title: '选一个词元，接上去，再算一次',
      text: `模型给出的只是概率。最简单的选法是[贪心](term:greedy)：取概率最大的。选中的词元接到输入后面，解码器再运行一次，直到写出结束符或达到长度上限。

这一步选了“**{taken}**”，概率为 **{probability}**。

按“播放”看句子怎样写成；**点击别的候选**，可以替模型做主。`,
    },
    force: {
      title: '改掉一个选择，看看后果',
      text: `每行是一步，列出了最可能的几个候选。把带框的词元从上往下读，就是输出。

**点击任意别的候选**，就能强制选它。上面各行保持不变，下面各行会重新计算，因为解码器会把你选的词元当成自己写的。

它不能回头修改。它还能把句子写好吗？`,
    },
    temperature: {
      title: '温度：给随机性留多大余地',
      text: `除了总取概率最大的，也可以按概率随机抽取，即**采样**。采样前，先把 logit 除以[温度](term:temperature)。

温度低于 1，领先者优势更大，结果接近贪心；高于 1，机会趋于平均，大量冷门词元加起来就不可忽视了。

竖线是模型原本的概率。下方是这样抽出的三个完整输出。`,
    },
    cut: {
      title: 'Top-k 和 top-p：去掉冷门词元',
      text: `一次不走运的采样就可能毁掉整句话，所以通常先把长尾截掉。

[Top-k](term:top-k) 只保留最可能的 k 个，0 表示全部保留。[Top-p](term:top-p) 保留概率之和达到 p 所需的最少词元：模型越有把握，留下的越少。留下的概率再重新归一化。

这一步还剩 **{inPlay}** 个词元参与采样。`,
    },
    beam: {
      title: '束搜索：同时保留几个句子',
      text: `每一步都选最好的，整句未必最好。[束搜索](term:beam)给每条路径接上每个词元，再保留最好的 **{beams}** 条。虚线框是刚好落选的。

数字是整条路径到此为止的概率。路径越长概率越小，所以写完的路径按平均对数概率比较。实心的一条最终胜出。`,
    },
    lens: {
      title: '每一层之后的最佳猜测',
      text: `[残差流](residual term:residual)的形状自始至终不变。所以可以提前停下，直接接上最终归一化和输出矩阵，看模型此时会说什么。

从左到右读一行，就能看到答案是在哪一层出现的。

训练时从未要求模型提前作答，所以这些猜测只是了解各层的一点线索。`,
    },
    warmer: {
      title: '猜一猜：升温会改变第一名吗？',
      text: `我们取这次输出中第二名概率最高的一步。竖线是[温度](term:temperature)为 1 时的概率。`,
    },
    wider: {
      title: '猜一猜：搜索在这里有用吗？',
      text: `两种搜索都用你的句子来运行。一句话的概率等于其中各词元概率的乘积。

答完以后，可以换一个更长或更古怪的句子试试。`,
    },
  },
  lastVector: '最后的向量',
  logits: 'Logit',
  onePerToken: '每个词元一个',
  token: '词元',
  logit: 'Logit',
  exponential: 'exp(logit − 最大值)',
  divided: '÷ 总和（{total}）',
  probability: '概率',
  restTogether: '其余 {count} 个合计',
  rest: '其余 {count} 个',
  rewind: '回到第一个词元',
  back: '上一个词元',
  forward: '下一个词元',
  play: '播放',
  pause: '暂停',
  stepOf: '第 {step} 个词元，共 {steps} 个',
  soFar: '已读入',
  next: '下一个',
  candidates: '下一个词元的候选',
  release: '让模型自己选',
  byItself: '模型自己写的',
  withYours: '按你的选择',
  after: '前一个',
  ranks: ['最可能', '第二', '第三', '第四', '其他'],
  taken: '被选中',
  everySublayer: '细到每个子层',
  asFinal: '与最终猜测相同',
  position: '要查看的一步',
  temperature: '温度',
  drawAgain: '重新采样',
  draw: '第 {number} 次采样',
  beams: '束宽',
  tree: '搜索树',
  greedy: '贪心：{probability}',
  beamFound: '束搜索：{probability}',
  warmer: {
    ask: '“**{favourite}**”以 {before} 领先。把温度调到 2，它会怎样？',
    choices: { grows: '概率不会减少', overtaken: '被别的词元超过', shrinks: '概率变小，但仍然领先' },
    because: {
      grows: '它的概率是 {after}。这是极端情形：所有 logit 都相等，或者有一个远远高于其余。',
      overtaken: '它的概率是 {after}。原本就几乎并列，只有舍入误差才会改变名次。',
      shrinks: '它降到了 {after}。所有 logit 都减半，差距缩小了，名次却不会变。最后一根是许多词元的合计。',
    },
  },
  wider: {
    ask: '贪心只保留一条路径，束搜索保留 {beams} 条。对这个句子，束搜索会找到什么？',
    choices: { likelier: '概率更高的输出', same: '同样的输出', other: '概率更低的输出' },
    because: {
      likelier: '{found} 对 {greedy}。某个词元在当时并非首选，却换来了更好的后续。',
      same: '别的路径都没有更好。只有当前面的首选把句子引入歧途时，搜索才有收益。',
      other: '{found} 对 {greedy}。束搜索并无保证：它可能丢掉贪心的路径，而且是按平均对数概率挑选结果的。',
    },
  },
};
