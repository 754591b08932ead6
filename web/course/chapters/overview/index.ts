import { en } from '../../en/overview.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import { Flow } from './Flow.tsx';
import { Layers } from './Layers.tsx';
import { Passes } from './Passes.tsx';
import { FarReach, Gaze } from './Questions.tsx';
import './overview.css';

export const overview = defineChapter({
  id: 'overview',
  words: { en, zh },
  steps: [
    { id: 'model', tour: true, part: ['encoder', 'decoder'], Figure: Flow },
    { id: 'reading', part: 'encoder', Figure: Layers },
    { id: 'writing', part: 'decoder', Figure: Passes },
    { id: 'reach', question: true, part: 'encoder', Figure: FarReach },
    { id: 'gaze', question: true, part: 'decoder', Figure: Gaze },
  ],
});
