import { en } from '../../en/decoder.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/decoder.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const decoder = defineChapter({
  id: 'decoder',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: 'decoder', Figure: PlainTensor, tensor: () => 'decoder.norm' }],
});
