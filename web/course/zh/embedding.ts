import type { en } from '../en/embedding.ts';

export const zh: typeof en = {
  title: '词嵌入',
  steps: {
    tensor: { title: '词嵌入', text: '点选[这个张量](tensor:encoder.embedding.rows)中的一格，查看它的算法。' },
  },
};
