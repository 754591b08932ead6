import type { en } from '../en/decoder.ts';

export const zh: typeof en = {
  title: '解码器',
  steps: {
    tensor: { title: '解码器', text: '点选[这个张量](tensor:decoder.norm)中的一格，查看它的算法。' },
  },
};
