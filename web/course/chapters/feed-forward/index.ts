import { en } from '../../en/feed-forward.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/feed-forward.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const feedForward = defineChapter({
  id: 'feed-forward',
  words: { en, zh },
  steps: [
    {
      id: 'tensor',
      tour: true,
      part: 'encoder.feed_forward',
      Figure: PlainTensor,
      tensor: () => 'encoder.0.feed_forward.activated',
    },
  ],
});
