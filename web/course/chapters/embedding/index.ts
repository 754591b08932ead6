import { en } from '../../en/embedding.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const embedding = defineChapter({
  id: 'embedding',
  words: { en, zh },
  steps: [
    {
      id: 'tensor',
      tour: true,
      part: 'encoder.embedding',
      Figure: PlainTensor,
      tensor: () => 'encoder.embedding.rows',
    },
  ],
});
