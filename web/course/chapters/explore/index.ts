import { en } from '../../en/explore.ts';
import { defineChapter, placeOf } from '../../kit.ts';
import { zh } from '../../zh/explore.ts';
import { chosen } from './choice.ts';
import { Parameters } from './Parameters.tsx';
import { Tensors } from './Tensors.tsx';

export const explore = defineChapter({
  id: 'explore',
  words: { en, zh },
  steps: [
    { id: 'tensors', part: () => placeOf(chosen().tensor).part, Figure: Tensors, tensor: () => chosen().tensor },
    { id: 'parameters', part: [], Figure: Parameters },
  ],
});
