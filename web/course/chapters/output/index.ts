import { en } from '../../en/output.ts';
import { defineChapter } from '../../kit.ts';
import { zh } from '../../zh/output.ts';
import { Beam } from './Beam.tsx';
import { Force, Generate } from './Generate.tsx';
import { Lens } from './Lens.tsx';
import { Logits } from './Logits.tsx';
import { Warmer, Wider } from './Questions.tsx';
import { Cut, Temperature } from './Sampling.tsx';

const part = 'output.probabilities';

export const output = defineChapter({
  id: 'output',
  words: { en, zh },
  steps: [
    { id: 'logits', tour: true, part: ['output.logits', part], Figure: Logits, tensor: () => part },
    { id: 'generate', tour: true, part, Figure: Generate },
    { id: 'force', part, Figure: Force },
    { id: 'temperature', part, Figure: Temperature },
    { id: 'cut', part, Figure: Cut },
    { id: 'beam', part, Figure: Beam },
    { id: 'lens', part: ['decoder', 'output.logits'], Figure: Lens },
    { id: 'warmer', question: true, part, Figure: Warmer },
    { id: 'wider', question: true, part, Figure: Wider },
  ],
});
