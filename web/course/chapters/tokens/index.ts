import { en } from '../../en/tokens.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const tokens = defineChapter({
  id: 'tokens',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: 'encoder.ids', Figure: PlainTensor, tensor: () => 'encoder.ids' }],
});
