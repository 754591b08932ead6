import { en } from '../../en/output.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/output.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const output = defineChapter({
  id: 'output',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: 'output.logits', Figure: PlainTensor, tensor: () => 'output.logits' }],
});
