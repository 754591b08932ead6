import type { en } from '../en/encoder.ts';

export const zh: typeof en = {
  title: '编码器',
  steps: {
    tensor: { title: '编码器', text: '点选[这个张量](tensor:encoder.norm)中的一格，查看它的算法。' },
  },
};
