import { h } from 'preact';
import { en } from '../../en/attention.ts';
import { AttentionPicker, defineChapter, inLayer, state } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { AttentionFigure } from './AttentionFigure.tsx';

export const attention = defineChapter({
  id: 'attention',
  words: { en, zh },
  steps: [
    {
      id: 'whole',
      tour: true,
      part: () => state.attention,
      Figure: () => h(AttentionFigure, { kind: state.attention, from: 'scores' }, h(AttentionPicker, {})),
      tensor: () => `${inLayer(state.attention)}.weights`,
    },
  ],
});
