import { en } from '../../en/feed-forward.ts';
import { defineChapter, inLayer, type Sublayer } from '../../kit.ts';
import { followPart } from '../../layers/spot.tsx';
import { zh } from '../../zh/feed-forward.ts';
import { Reach, Sparsity } from './Questions.tsx';
import { feedForwardShown as part } from './shown.ts';
import { Unit } from './Unit.tsx';
import { Units } from './Units.tsx';
import { Widen } from './Widen.tsx';
import { Writers } from './Writers.tsx';

const tensor = (name: string) => (): string => `${inLayer(part())}.${name}`;
const IN_ENCODER: Sublayer = 'encoder.feed_forward';

export const feedForward = defineChapter({
  id: 'feed-forward',
  words: { en, zh },
  steps: [
    { id: 'widen', tour: true, part, arrive: followPart, Figure: Widen, tensor: tensor('activated') },
    { id: 'unit', part, Figure: Unit, tensor: tensor('hidden') },
    { id: 'units', part, Figure: Units, tensor: tensor('activated') },
    { id: 'writers', part, Figure: Writers, tensor: tensor('output') },
    { id: 'reach', question: true, part: IN_ENCODER, Figure: Reach },
    { id: 'sparsity', question: true, part: IN_ENCODER, Figure: Sparsity },
  ],
});
