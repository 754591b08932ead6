/** The parts of the model map. A part is named like its tensors, without the layer. */
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Words } from '../engine/problem.ts';

export type Stack = 'encoder' | 'decoder';
export type Sublayer = `${Stack}.${'self_attention' | 'feed_forward'}` | 'decoder.cross_attention';
/** `encoder` and `decoder` stand for the whole of their layers. */
export type Part =
  | Stack
  | `${Stack}.${'ids' | 'embedding' | 'position' | 'norm'}`
  | Sublayer
  | `${Sublayer}.${'norm' | 'sum'}`
  | 'output.logits'
  | 'output.probabilities';

/** Where on the map a tensor, or the start of a tensor's name, belongs. */
export function placeOf(tensor: string): { part: Part; layer?: number } {
  const [stack, second, sublayer, name] = tensor.split('.');
  if (stack === 'loss') return { part: 'output.probabilities' };
  if (second === undefined) return { part: stack === 'output' ? 'output.logits' : (stack as Stack) };
  if (/^\d+$/.test(second)) {
    const layer = Number(second);
    if (sublayer === undefined) return { part: stack as Stack, layer };
    const piece = { norm: '.norm', sum: '.sum', result: '.sum' }[name as string] ?? '';
    return { part: `${stack}.${sublayer}${piece}` as Part, layer };
  }
  return { part: `${stack}.${second}` as Part };
}

/** A badge on the map, such as a comparison's verdict or a gradient's size. */
export interface MapMark {
  /** A tensor's name or its start: `encoder.1.feed_forward`. Marks of other layers show on the layer buttons. */
  tensor: string;
  tone: 'good' | 'warn' | 'bad' | 'accent';
  /** Spoken, and shown on hover. */
  label: Words;
  /** From 0 to 1: drawn as a bar along the part, in place of the badge. */
  size?: number;
}

const marks = signal<Readonly<Record<string, readonly MapMark[]>>>({});
export const mapMarks: ReadonlySignal<Readonly<Record<string, readonly MapMark[]>>> = marks;

/** Replaces the marks that `owner` set before. Pass none to clear them. */
export function setMapMarks(owner: string, list: readonly MapMark[] = []): void {
  marks.value = { ...marks.peek(), [owner]: list };
}
