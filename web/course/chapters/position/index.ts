import { en } from '../../en/position.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/position.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const position = defineChapter({
  id: 'position',
  words: { en, zh },
  steps: [
    { id: 'tensor', tour: true, part: 'encoder.position', Figure: PlainTensor, tensor: () => 'encoder.position.rows' },
  ],
});
