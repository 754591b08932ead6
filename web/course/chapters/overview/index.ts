import { en } from '../../en/overview.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const overview = defineChapter({
  id: 'overview',
  words: { en, zh },
  steps: [
    { id: 'tensor', tour: true, part: ['encoder', 'decoder'], Figure: PlainTensor, tensor: () => 'encoder.norm' },
  ],
});
