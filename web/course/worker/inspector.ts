/** The inspector's queries. */
import { topK } from '../../engine/analysis/index.ts';
import type { Cell, Explanation, Slice, TensorInfo } from '../../engine/types.ts';
import { explain, info } from './common.ts';
import type { Scene } from './scene.ts';

export interface TraceStep extends Omit<Explanation, 'terms'> {
  /** The largest few, or all of them in their own order. */
  terms: (Explanation['terms'][number] & { place: number })[];
  termCount: number;
}

export interface Trace {
  tensor: TensorInfo;
  /** False on a blackboard. */
  inModel: boolean;
  /** The cell, then its input, and so on while each has just one. */
  steps: [TraceStep, ...TraceStep[]];
  /** Every cell that those steps read. */
  sources: Cell[];
  /** For each axis that runs over a vocabulary, the cell's token. */
  tokens: (string | undefined)[];
  /** The part of the tensor around the cell. */
  around: Slice;
}

const AROUND = { rows: 8, columns: 32 };
/** Of a longer sum, such as one over the vocabulary, only the terms on show light up. */
const MOST_LIT_TERMS = 1024;

/** The one cell that this one is made from, if that is all there is to it. */
function onlyInput({ op, facts, overridden }: Explanation): Cell | undefined {
  const hidden = facts.mask?.value === 0;
  return overridden || hidden || op === 'norm' ? undefined : facts.input?.cell;
}

function shorten(scene: Scene, { terms, ...rest }: Explanation, most: number): TraceStep {
  const values = terms.map(({ value }) => value);
  const places =
    terms.length > most ? topK(scene.core, values, most, 'magnitude').map(({ index }) => index) : terms.keys();
  const shown = Array.from(places, (place) => ({ ...(terms[place] as Explanation['terms'][number]), place }));
  return { ...rest, terms: shown, termCount: terms.length };
}

/** `revision` is that of the boards: it makes the page ask again when one is rewritten. */
export function trace(
  scene: Scene,
  { cell, terms }: { cell: Cell; terms: number; revision?: number },
): Trace | undefined {
  const steps: TraceStep[] = [];
  const sources: Cell[] = [];
  for (let next: Cell | undefined = cell; next; ) {
    const explanation = explain(scene, { cell: next });
    if (!explanation) break;
    const step = shorten(scene, explanation, terms);
    const litTerms = step.termCount > MOST_LIT_TERMS ? step.terms : explanation.terms;
    const operands = [...litTerms.flatMap(({ left, right }) => [left, right]), ...Object.values(step.facts)];
    sources.push(...operands.flatMap((operand) => operand?.cell ?? []));
    steps.push(step);
    next = onlyInput(explanation);
  }
  const [first, ...later] = steps;
  if (!first) return undefined;

  const tape = scene.tapeOf(cell.tensor);
  const tensor = tape.info(cell.tensor);
  const inModel = tape === scene.run;
  const near = cell.index.map((place, axis): number | [number, number] => {
    const size = [AROUND.columns, AROUND.rows][cell.index.length - 1 - axis];
    return size ? [place - (place % size), place - (place % size) + size] : place;
  });
  const tokens = cell.index.map((place, axis) => {
    const side = scene.vocabularyAlong(tensor, axis);
    return side && scene.token(side, place).label;
  });
  return { tensor, inModel, steps: [first, ...later], sources, tokens, around: tape.read(cell.tensor, near) };
}

export interface Shapes {
  tensor: TensorInfo;
  inputs: TensorInfo[];
  inModel: boolean;
}

export function shapes(scene: Scene, { name }: { name: string; revision?: number }): Shapes | undefined {
  const tensor = info(scene, { name });
  const tape = scene.tapeOf(name);
  return tensor && { tensor, inputs: tensor.inputs.map((input) => tape.info(input)), inModel: tape === scene.run };
}
