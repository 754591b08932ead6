import type { en } from '../en/tokens.ts';

export const zh: typeof en = {
  title: '词元',
  steps: {
    pieces: {
      title: '文字切成词元，词元换成编号',
      text: `模型只会做算术，所以先要把文字切成一个个小片段，叫作[词元](term:token)。

模型有一张固定的[词表](term:vocabulary)，共 {sourceVocabulary} 个词元。词元的[编号](tensor:encoder.ids)就是它在表中的序号：“**{token}**”是 **{id}** 号。

模型能看到的只有这些编号，而不是文字本身。`,
    },
    merges: {
      title: '常常相邻的片段合并成更长的词元',
      text: `再大的词表也装不下所有的词。办法是从单个字母出发，反复把训练文本中最常相邻的两个片段合并，加入词表。这叫作**字节对编码**（BPE）。

{tree}

不在词首的片段，前面标一个点，如 \`·ing\`。`,
    },
    special: {
      title: '有几个词元不是词，而是信号',
      text: `解码器只会“接着往下写”，所以需要一个起点；写完了，也得有办法表示结束。

这些工作由特殊词元承担。它们和别的词元一样有编号，只是不对应任何文字。`,
    },
    padding: {
      title: '填充：把一批句子补齐',
      text: `一次处理多个句子算得最快，这些句子称为一[批](term:batch)。但矩阵的每一行必须等长，所以短句要[填充](term:padding)，这里补到 {length} 个词元。

填充符没有任何含义。由 0 和 1 组成的[掩码](term:mask)告诉注意力该忽略哪些位置，详见[掩码一章](step:masks)。

在句子之间输入 \`|\`，就能自己组成一批。`,
    },
    count: {
      title: '猜一猜：有多少个词元？',
      text: `模型的长度上限和计算量都按词元算，而不是按单词算。这个模型一次最多读 {maxLength} 个。

答完以后，在顶部输入一个人名或生僻的长单词试试。`,
    },
    padded: {
      title: '猜一猜：填充会改变结果吗？',
      text: `一个句子要补多少填充符，取决于同一批里还有哪些句子。

我们把你的句子分别在有、无填充时各算一遍：关闭随机失活，每步都取概率最高的词元。`,
    },
  },
  text: '你输入的文字',
  ids: '编号',
  piecesName: '文字被切成词元，每个词元用一条线连到它在词表中的位置。',
  vocabulary: (last) => `词表：编号 0 到 ${last}`,
  closeUp: (shown, size) => `局部放大：${size} 项中的 ${shown} 项`,
  tree: '你的文字按当初学到的先后顺序合并，编号小的先合并。常见词最终合成一个整体，生僻词则留下几段。',
  tryText: '试试别的文字',
  noMerges: '这个模型的词表不是合并出来的，每个词元都独立存在。',
  useTranslator: '换成英译法模型',
  onlyLetters: '起初只有单个字符',
  learnedAs: (id, size) => `编号 ${id}，词表共 ${size} 项`,
  tally: (letters, tokens) => `${letters} 个字符 → ${tokens} 个词元`,
  part: (page, pages) => `第 ${page} / ${pages} 段 ›`,
  noSuchToken: '这个模型没有这种词元。',
  kinds: {
    start: { name: '起始符', job: () => '解码器动笔之前的第一个输入。' },
    end: { name: '结束符', job: () => '标志句子结束，解码器写出它就停下。' },
    pad: { name: '填充符', job: () => '把短句补到和其他句子一样长。' },
    unknown: { name: '未知符', job: (example) => `代替词表拼不出来的内容，这里用 ${example} 试一试。` },
  },
  batchTokens: '补齐后的句子',
  batchIds: '对应的编号',
  batchMask: '填充掩码：0 表示遮住',
  somePositions: (shown, length) => `${length} 个位置中的 ${shown} 个`,
  unit: () => '个词',
  wordsRow: (count) => `按空格切分：${count} 个`,
  tokensRow: (count) => `词元：${count} 个`,
  count: {
    ask: `按空格切分，你的文字有 **{words}** {unit}。编码器会收到多少个词元？`,
    choices: { fewer: '更少', same: '正好 {words} 个', more: '更多' },
    because: {
      more: `一共 {tokens} 个。标点、生僻词的每个片段和结束符都各算一个词元。`,
      same: `一共 {tokens} 个。这次恰好相等，但标点、生僻词和结束符通常会让词元更多。`,
      fewer: `一共 {tokens} 个。这张词表并没有给你输入的每个词都分配一个词元。`,
    },
  },
  plainRow: '不加填充时的输出',
  paddedRow: (pads) => `加 ${pads} 个 ⟨pad⟩`,
  unmaskedRow: (pads) => `加 ${pads} 个 ⟨pad⟩，并去掉掩码`,
  padded: {
    ask: `在你的句子末尾加上 {pads} 个 ⟨pad⟩，输出会怎样？`,
    choices: { changes: '会改变', same: '保持不变' },
    because: {
      same: `填充掩码让填充符得不到任何注意力。没有掩码，它们就会被当成词来读，输出可能随之改变：请看最后一行。`,
      changes: `在当前设置下，填充符没有被完全遮住，于是被当成词来读。填充掩码正常工作时，输出不会改变。`,
    },
  },
};
