import type { en } from '../en/tokens.ts';

export const zh: typeof en = {
  title: '词元',
  steps: {
    tensor: { title: '词元', text: '点选[这个张量](tensor:encoder.ids)中的一格，查看它的算法。' },
  },
};
