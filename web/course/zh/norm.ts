import type { en } from '../en/norm.ts';

export const zh: typeof en = {
  title: '归一化',
  steps: {
    tensor: { title: '归一化', text: '点选[这个张量](tensor:encoder.0.self_attention.norm)中的一格，查看它的算法。' },
  },
};
