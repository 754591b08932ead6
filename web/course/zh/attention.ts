import type { en } from '../en/attention.ts';

export const zh: typeof en = {
  title: '注意力',
  steps: {
    tensor: { title: '注意力', text: '点选[这个张量](tensor:encoder.0.self_attention.q)中的一格，查看它的算法。' },
  },
};
