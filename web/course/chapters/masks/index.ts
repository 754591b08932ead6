import { en } from '../../en/masks.ts';
import { defineChapter, inLayer } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { Broadcast } from './Broadcast.tsx';
import { Conventions } from './Conventions.tsx';
import { Fills } from './Fills.tsx';
import { Future } from './Future.tsx';
import { Diagonal, Paint, Polarity } from './MaskView.tsx';
import { Padding } from './Padding.tsx';
import { FlippedQuestion, ZerosQuestion } from './Questions.tsx';

const part = 'decoder.self_attention';
const tensor = (): string => `${inLayer(part)}.masked`;

export const masks = defineChapter({
  id: 'masks',
  words: { en, zh },
  steps: [
    { id: 'future', tour: true, part, Figure: Future, tensor },
    { id: 'diagonal', tour: true, part, Figure: Diagonal, tensor },
    { id: 'paint', part, Figure: Paint, tensor },
    { id: 'fill', part, Figure: Fills, tensor },
    { id: 'polarity', part, Figure: Polarity, tensor },
    { id: 'conventions', part, Figure: Conventions },
    {
      id: 'padding',
      part: 'encoder.self_attention',
      Figure: Padding,
    },
    { id: 'broadcast', part, Figure: Broadcast },
    { id: 'zeros', question: true, part, Figure: ZerosQuestion },
    { id: 'flipped', question: true, part, Figure: FlippedQuestion },
  ],
});
