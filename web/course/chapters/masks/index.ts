import { en } from '../../en/masks.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const masks = defineChapter({
  id: 'masks',
  words: { en, zh },
  steps: [
    {
      id: 'tensor',
      tour: true,
      part: 'decoder.self_attention',
      Figure: PlainTensor,
      tensor: () => 'decoder.0.self_attention.q',
    },
  ],
});
