import type { en } from '../en/feed-forward.ts';

export const zh: typeof en = {
  title: '前馈层',
  steps: {
    tensor: {
      title: '前馈层',
      text: '点选[这个张量](tensor:encoder.0.feed_forward.activated)中的一格，查看它的算法。',
    },
  },
};
