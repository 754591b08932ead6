import { en } from '../../en/norm.ts';
import { defineChapter, inLayer, type Part } from '../../kit.ts';
import { currentStack, followPart, sublayer } from '../../layers/spot.tsx';
import { zh } from '../../zh/norm.ts';
import { Branches } from './Branches.tsx';
import { Formulas } from './Formulas.tsx';
import { LayerNorm } from './LayerNorm.tsx';
import { Order } from './Order.tsx';
import { Cuts, Tenfold } from './Questions.tsx';
import { Residual } from './Residual.tsx';
import { Spreads } from './Spreads.tsx';

/** A step about one piece of the sublayer that the reader is following. */
const about = (piece: 'norm' | 'sum') => ({
  arrive: followPart,
  part: (): Part => `${sublayer.value}.${piece}`,
  tensor: () => `${inLayer(sublayer.value)}.${piece}`,
});

export const norm = defineChapter({
  id: 'norm',
  words: { en, zh },
  steps: [
    { id: 'residual', tour: true, Figure: Residual, ...about('sum') },
    { id: 'branches', part: currentStack, Figure: Branches },
    { id: 'layer-norm', tour: true, Figure: LayerNorm, ...about('norm') },
    { id: 'spreads', Figure: Spreads, ...about('norm') },
    { id: 'formulas', Figure: Formulas, ...about('norm') },
    { id: 'order', part: ['encoder.self_attention.norm', 'encoder.feed_forward.norm'], Figure: Order },
    { id: 'tenfold', question: true, part: 'encoder.feed_forward.norm', Figure: Tenfold },
    { id: 'cuts', question: true, part: 'encoder.feed_forward.sum', Figure: Cuts },
  ],
});
