import { en } from '../../en/encoder.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/encoder.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const encoder = defineChapter({
  id: 'encoder',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: 'encoder', Figure: PlainTensor, tensor: () => 'encoder.norm' }],
});
