import type { en } from '../en/output.ts';

export const zh: typeof en = {
  title: '输出',
  steps: {
    tensor: { title: '输出', text: '点选[这个张量](tensor:output.logits)中的一格，查看它的算法。' },
  },
};
