import { en } from '../../en/attention.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const attention = defineChapter({
  id: 'attention',
  words: { en, zh },
  steps: [
    {
      id: 'tensor',
      tour: true,
      part: 'encoder.self_attention',
      Figure: PlainTensor,
      tensor: () => 'encoder.0.self_attention.q',
    },
  ],
});
