import type { en } from '../en/overview.ts';

export const zh: typeof en = {
  title: '总览',
  steps: {
    tensor: { title: '总览', text: '点选[这个张量](tensor:encoder.norm)中的一格，查看它的算法。' },
  },
};
