import { en } from '../../en/mistakes.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/mistakes.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const mistakes = defineChapter({
  id: 'mistakes',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: [], Figure: PlainTensor, tensor: () => 'decoder.norm' }],
});
