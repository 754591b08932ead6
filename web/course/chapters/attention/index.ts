import { h } from 'preact';
import { en } from '../../en/attention.ts';
import { AttentionPicker, defineChapter, inLayer, state } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { AttentionFigure } from './AttentionFigure.tsx';
import { DotProduct } from './DotProduct.tsx';
import { inEncoder, openingWell } from './opening.ts';
import { Projections } from './Projections.tsx';
import { DoublingQuestion, ErasingQuestion } from './Questions.tsx';
import { Scaling } from './Scaling.tsx';
import { Dropout, Softmax } from './Shares.tsx';
import { Terms } from './Terms.tsx';
import { Unprojected } from './Unprojected.tsx';
import { BlackboardSum, SentenceSum } from './WeightedSum.tsx';

const part = 'encoder.self_attention';
const own = (name: string) => () => `${inLayer(part)}.${name}`;

const Scores = () => h(AttentionFigure, { kind: part, stage: 'scores' });
const Weights = () => h(AttentionFigure, { kind: part, from: 'scaled', stage: 'weights' });
const Whole = () => h(AttentionFigure, { kind: state.attention, from: 'scores' }, h(AttentionPicker, {}));

export const attention = defineChapter({
  id: 'attention',
  words: { en, zh },
  steps: [
    { id: 'dot-product', standalone: true, tour: true, part, Figure: DotProduct, tensor: () => 'blackboard.scores' },
    { id: 'softmax', standalone: true, tour: true, part, Figure: Softmax },
    { id: 'mix', standalone: true, tour: true, part, Figure: BlackboardSum, tensor: () => 'blackboard.context' },
    { id: 'dropout', standalone: true, part, Figure: Dropout },
    { id: 'projections', tour: true, part, Figure: Projections, tensor: own('q') },
    { id: 'identity', part, Figure: Unprojected, tensor: own('weights') },
    { id: 'terms', part, Figure: openingWell(Terms), tensor: own('scores') },
    { id: 'scores', part, Figure: openingWell(Scores), tensor: own('scores') },
    { id: 'scale', part, Figure: openingWell(Scaling), tensor: own('scaled') },
    { id: 'weights', part, Figure: openingWell(Weights), tensor: own('weights') },
    { id: 'values', part, Figure: openingWell(SentenceSum), tensor: own('context') },
    {
      id: 'whole',
      tour: true,
      part: () => state.attention,
      Figure: openingWell(Whole, inEncoder),
      tensor: () => `${inLayer(state.attention)}.weights`,
    },
    { id: 'doubling', question: true, part, Figure: DoublingQuestion },
    { id: 'erasing', question: true, part, Figure: openingWell(ErasingQuestion) },
  ],
});
