import { en } from '../../en/decoder.ts';
import { defineChapter, inLayer, type Sublayer } from '../../kit.ts';
import { zh } from '../../zh/decoder.ts';
import { Alignment, Cross, Masked } from './Attentions.tsx';
import { Cache } from './Cache.tsx';
import { Blind, Tamper } from './Questions.tsx';
import { Shift } from './Shift.tsx';
import { Teacher } from './Teacher.tsx';

const about = (part: Sublayer) => ({ part, tensor: () => `${inLayer(part)}.weights` });

export const decoder = defineChapter({
  id: 'decoder',
  words: { en, zh },
  steps: [
    { id: 'shift', tour: true, part: ['decoder', 'decoder.ids'], Figure: Shift },
    { id: 'masked', Figure: Masked, ...about('decoder.self_attention') },
    { id: 'cross', tour: true, Figure: Cross, ...about('decoder.cross_attention') },
    { id: 'alignment', Figure: Alignment, ...about('decoder.cross_attention') },
    { id: 'teacher', part: ['decoder', 'decoder.ids'], Figure: Teacher },
    { id: 'cache', part: 'decoder.self_attention', Figure: Cache },
    { id: 'tamper', question: true, part: 'decoder.self_attention', Figure: Tamper },
    { id: 'blind', question: true, part: 'decoder.cross_attention', Figure: Blind },
  ],
});
