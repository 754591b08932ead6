import { h } from 'preact';
import { en } from '../../en/mistakes.ts';
import { defineChapter, type Step } from '../../kit.ts';
import { zh } from '../../zh/mistakes.ts';
import { CARD_IDS, CARDS, type CardId } from './cards.ts';
import { ExhibitCard } from './ExhibitCard.tsx';
import type { ExhibitId } from './exhibits.ts';
import { Hunt, probedTensor } from './Hunt.tsx';
import { RaceCard } from './RaceCard.tsx';
import { Symptoms } from './Symptoms.tsx';

function stepOf(id: CardId): Step<CardId> {
  const { part, race } = CARDS[id];
  const Figure = () => (race ? h(RaceCard, { id, race }) : h(ExhibitCard, { id: id as ExhibitId }));
  return { id, part, Figure, question: true, standalone: race !== undefined, tour: id === 'triu' };
}

export const mistakes = defineChapter({
  id: 'mistakes',
  words: { en, zh },
  steps: [
    ...CARD_IDS.map(stepOf),
    { id: 'symptoms', Figure: Symptoms },
    { id: 'hunt', part: 'decoder.self_attention', Figure: Hunt, tensor: probedTensor },
  ],
});
