import type { en } from '../en/mistakes.ts';

export const zh: typeof en = {
  title: '常见错误',
  steps: {
    tensor: { title: '常见错误', text: '点选[这个张量](tensor:decoder.norm)中的一格，查看它的算法。' },
  },
};
