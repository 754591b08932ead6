import type { en } from '../en/training.ts';

export const zh: typeof en = {
  title: '训练',
  steps: {
    tensor: { title: '训练', text: '点选[这个张量](tensor:output.logits)中的一格，查看它的算法。' },
  },
};
