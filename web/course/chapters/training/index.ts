import { en } from '../../en/training.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/training.ts';
import { Adam } from './Adam.tsx';
import { Film } from './Film.tsx';
import { Gradients } from './Gradients.tsx';
import { Learn } from './Learn.tsx';
import { Loss } from './Loss.tsx';
import { FirstLoss, FirstMove } from './Questions.tsx';
import { Race } from './Race.tsx';

export const training = defineChapter({
  id: 'training',
  words: { en, zh },
  steps: [
    { id: 'learn', standalone: true, tour: true, part: [], Figure: Learn },
    { id: 'heads', standalone: true, part: 'decoder', Figure: Film },
    { id: 'loss', standalone: true, part: 'output.probabilities', Figure: Loss },
    { id: 'first-loss', standalone: true, question: true, part: 'output.probabilities', Figure: FirstLoss },
    { id: 'gradients', standalone: true, tour: true, part: [], Figure: Gradients },
    { id: 'first-move', standalone: true, question: true, part: [], Figure: FirstMove },
    { id: 'adam', standalone: true, part: [], Figure: Adam },
    { id: 'race', standalone: true, part: [], Figure: Race },
  ],
});
