import { en } from '../../en/heads.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/heads.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const heads = defineChapter({
  id: 'heads',
  words: { en, zh },
  steps: [
    {
      id: 'tensor',
      tour: true,
      part: 'encoder.self_attention',
      Figure: PlainTensor,
      tensor: () => 'encoder.0.self_attention.merged',
    },
  ],
});
