import { en } from '../../en/norm.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/norm.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const norm = defineChapter({
  id: 'norm',
  words: { en, zh },
  steps: [
    {
      id: 'tensor',
      tour: true,
      part: 'encoder.self_attention.norm',
      Figure: PlainTensor,
      tensor: () => 'encoder.0.self_attention.norm',
    },
  ],
});
