import { en } from '../../en/position.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/position.ts';
import { Clocks } from './Clocks.tsx';
import { Curves } from './Curves.tsx';
import { Drift, Gaps } from './Questions.tsx';
import { Similarity } from './Similarity.tsx';
import { Sum } from './Sum.tsx';
import { Swap } from './Swap.tsx';
import { Table } from './Table.tsx';
import './position.css';

const part = 'encoder.position';

export const position = defineChapter({
  id: 'position',
  words: { en, zh },
  steps: [
    { id: 'swap', tour: true, part, Figure: Swap },
    { id: 'clocks', standalone: true, part, Figure: Clocks },
    { id: 'curves', standalone: true, tour: true, part, Figure: Curves, tensor: () => `${part}.table` },
    { id: 'table', part, Figure: Table, tensor: () => `${part}.table` },
    { id: 'similarity', part, Figure: Similarity },
    { id: 'sum', tour: true, part, Figure: Sum, tensor: () => `${part}.sum` },
    { id: 'drift', question: true, part, Figure: Drift },
    { id: 'gaps', question: true, part, Figure: Gaps },
  ],
});
