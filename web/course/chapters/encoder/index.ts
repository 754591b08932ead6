import { en } from '../../en/encoder.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/encoder.ts';
import { Context } from './Context.tsx';
import { Journey } from './Journey.tsx';
import { Memory } from './Memory.tsx';
import { Identity, Ripple } from './Questions.tsx';

export const encoder = defineChapter({
  id: 'encoder',
  words: { en, zh },
  steps: [
    { id: 'journey', tour: true, part: 'encoder', Figure: Journey },
    { id: 'context', part: 'encoder', Figure: Context },
    { id: 'memory', part: ['encoder.norm', 'decoder.cross_attention'], Figure: Memory, tensor: () => 'encoder.norm' },
    { id: 'ripple', question: true, part: 'encoder', Figure: Ripple },
    { id: 'identity', question: true, part: 'encoder', Figure: Identity },
  ],
});
