import { en } from '../../en/training.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/training.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const training = defineChapter({
  id: 'training',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: [], Figure: PlainTensor, tensor: () => 'output.logits' }],
});
