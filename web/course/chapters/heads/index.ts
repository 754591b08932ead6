import { en } from '../../en/heads.ts';
import { defineChapter, inLayer, state } from '../../kit.ts';
import { zh } from '../../zh/heads.ts';
import { inEncoder, openingWell } from '../attention/opening.ts';
import { Grid } from './Grid.tsx';
import { Habits } from './Habits.tsx';
import { Lines } from './Lines.tsx';
import { Mixing } from './Mixing.tsx';
import { Join, Split } from './Pieces.tsx';
import { DivisorQuestion, SilenceQuestion } from './Questions.tsx';

const part = 'encoder.self_attention';
const own = (name: string) => () => `${inLayer(part)}.${name}`;
const anyAttention = { part: () => state.attention, tensor: () => `${inLayer(state.attention)}.weights` };

export const heads = defineChapter({
  id: 'heads',
  words: { en, zh },
  steps: [
    { id: 'split', tour: true, part, Figure: Split, tensor: own('q_heads') },
    { id: 'grid', tour: true, ...anyAttention, Figure: Grid },
    { id: 'lines', ...anyAttention, Figure: openingWell(Lines, inEncoder) },
    { id: 'habits', ...anyAttention, Figure: Habits },
    { id: 'join', part, Figure: Join, tensor: own('merged') },
    { id: 'mix', part, Figure: Mixing, tensor: own('output') },
    { id: 'divisor', question: true, part, Figure: DivisorQuestion },
    { id: 'silence', question: true, part, Figure: SilenceQuestion },
  ],
});
