import { en } from '../../en/embedding.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';
import { Balance } from './Balance.tsx';
import { Lookup } from './Lookup.tsx';
import { Neighbours } from './Neighbours.tsx';
import { Nearest, Repeated } from './Questions.tsx';
import { WordMap } from './WordMap.tsx';
import './embedding.css';

const part = 'encoder.embedding';

export const embedding = defineChapter({
  id: 'embedding',
  words: { en, zh },
  steps: [
    { id: 'lookup', tour: true, part, Figure: Lookup, tensor: () => `${part}.rows` },
    { id: 'neighbours', part, Figure: Neighbours },
    { id: 'map', tour: true, part, Figure: WordMap },
    { id: 'scale', part, Figure: Balance, tensor: () => `${part}.scaled` },
    { id: 'repeated', question: true, part, Figure: Repeated },
    { id: 'nearest', question: true, part, Figure: Nearest },
  ],
});
