import type { en } from '../en/position.ts';

export const zh: typeof en = {
  title: '位置编码',
  steps: {
    tensor: { title: '位置编码', text: '点选[这个张量](tensor:encoder.position.rows)中的一格，查看它的算法。' },
  },
};
