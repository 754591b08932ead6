import type { en } from '../en/heads.ts';

export const zh: typeof en = {
  title: '多头',
  steps: {
    tensor: { title: '多头', text: '点选[这个张量](tensor:encoder.0.self_attention.merged)中的一格，查看它的算法。' },
  },
};
