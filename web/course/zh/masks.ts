import type { en } from '../en/masks.ts';

export const zh: typeof en = {
  title: '掩码',
  steps: {
    tensor: { title: '掩码', text: '点选[这个张量](tensor:decoder.0.self_attention.q)中的一格，查看它的算法。' },
  },
};
