import { en } from '../../en/tokens.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import { Merges } from './Merges.tsx';
import { Padding } from './Padding.tsx';
import { Pieces } from './Pieces.tsx';
import { Count, Padded } from './Questions.tsx';
import { Specials } from './Specials.tsx';

export const tokens = defineChapter({
  id: 'tokens',
  words: { en, zh },
  steps: [
    { id: 'pieces', tour: true, part: 'encoder.ids', Figure: Pieces },
    { id: 'merges', part: 'encoder.ids', Figure: Merges },
    { id: 'special', part: ['encoder.ids', 'decoder.ids'], Figure: Specials },
    { id: 'padding', part: 'encoder.ids', Figure: Padding },
    { id: 'count', question: true, part: 'encoder.ids', Figure: Count },
    { id: 'padded', question: true, part: 'encoder.ids', Figure: Padded },
  ],
});
