import { en } from '../../en/explore.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/explore.ts';
import { PlainTensor } from '../PlainTensor.tsx';

export const explore = defineChapter({
  id: 'explore',
  words: { en, zh },
  steps: [{ id: 'tensor', tour: true, part: [], Figure: PlainTensor, tensor: () => 'encoder.norm' }],
});
