import type { ProblemTable } from './index.ts';

export const TEXT_PROBLEMS: ProblemTable = {
  no_text: () => ({
    en: 'There is no text to learn a vocabulary from. Give at least one sentence on each side.',
    zh: '没有可用来学习词表的文本，请在两侧各提供至少一个句子。',
  }),
  bad_piece: (e) => ({
    en: `The vocabulary is damaged: token ${e.value} is empty or longer than ${e.high} characters. Use another copy of the model file.`,
    zh: `词表已损坏：${e.value} 号词元为空，或超过了 ${e.high} 个字符。请换一份模型文件。`,
  }),
  repeated_piece: (e) => ({
    en: `The vocabulary is damaged: tokens ${e.low} and ${e.value} are the same. Use another copy of the model file.`,
    zh: `词表已损坏：${e.low} 号和 ${e.value} 号词元相同。请换一份模型文件。`,
  }),
};
