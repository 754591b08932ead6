/** Queries for the reader's own files. A file travels as a Blob, which costs the page's thread no copy. */
import { difference } from '../../engine/analysis/statistics.ts';
import type { Run } from '../../engine/model.ts';
import type { Words } from '../../engine/problem.ts';
import type { ModelConfig, Switches } from '../../engine/types.ts';
import { stateDictNotes, writeStateDict } from '../../files/export/state-dict.ts';
import { tensorCsv, tensorNpy } from '../../files/export/tensor.ts';
import { writeModelFile } from '../../files/model-file.ts';
import { type Answers, identify, type ModelSource, openSource } from '../../files/open.ts';
import { OpenedModel } from '../../files/opened-model.ts';
import { checkPlan, possibleHeads, recordedWiring } from '../../files/pytorch/import.ts';
import { checkFileSize } from '../../files/refusals.ts';
import { inputWith } from '../../files/runs/causes.ts';
import { type Comparison, compareRun } from '../../files/runs/compare.ts';
import { bothSides, pairUp } from '../../files/runs/entries.ts';
import { openRunFile, type RunFile } from '../../files/runs/run-file.ts';
import { countOf, type Precision } from '../../files/stored.ts';
import { readWordList } from '../../files/word-list.ts';
import type { Scene } from './scene.ts';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

function bytesOf(file: Blob): Uint8Array {
  checkFileSize(file.size);
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
}

/** The last file looked at, so that opening it does not read it again. */
let inspected: ModelSource | undefined;
let compared: { file: RunFile; run: Run } | undefined;

/** What a PyTorch file tells, and so what is left to ask. */
export interface Findings {
  kind: 'run' | 'pytorch';
  layout: Words;
  sizes: Omit<ModelConfig, 'heads'>;
  headChoices: number[];
  heads?: number;
  wiring: Pick<Switches, 'normOrder' | 'normFormula'>;
  leftOver: string[];
}

/** Gives nothing for a file of our own, which needs no questions. */
export function inspect({ core }: Scene, file: Blob): Findings | undefined {
  inspected = undefined;
  const source = identify(core, bytesOf(file));
  if (source.kind === 'model') return void openSource(core, source).opened.free();
  const { layout, sizes, mismatches } = source.plan;
  checkPlan(source.plan, true);
  const { heads, normOrder = layout.switches.normOrder } = recordedWiring(source.plan);
  inspected = source;
  return {
    kind: source.kind,
    layout: layout.words,
    sizes,
    headChoices: possibleHeads(sizes.width),
    heads,
    wiring: { ...layout.switches, normOrder },
    leftOver: mismatches.leftOver,
  };
}

export function forgetInspected(): void {
  inspected = undefined;
}

export const wordList = (_: Scene, file: Blob): string[] => readWordList(bytesOf(file));

interface Opening {
  file: Blob;
  answers: Answers;
}

/** The model in our own format. */
export function convert({ core }: Scene, { file, answers }: Opening): { model: Blob; notes: Words[] } {
  const { opened, notes } = openSource(core, inspected ?? identify(core, bytesOf(file)), answers);
  try {
    return { model: new Blob([writeModelFile(opened)]), notes };
  } finally {
    opened.free();
  }
}

export interface RunReport {
  model: Blob;
  comparison: Comparison;
  reading: Words;
  notes: Words[];
  source: readonly (readonly number[])[];
  target: readonly (readonly number[])[];
}

/** Keeps the run for `sides`, in place of the last one. */
export function compare({ core }: Scene, { file: blob, answers }: Opening): RunReport {
  const file = openRunFile(core, inspected ?? identify(core, bytesOf(blob)), answers);
  try {
    const comparison = compareRun(file);
    const model = new Blob([writeModelFile(new OpenedModel(file.model, {}, { name: answers.name }))]);
    const run = file.model.run(inputWith(file, []));
    endComparison();
    compared = { file, run };
    const { reading, notes, input } = file;
    return { model, comparison, reading, notes, source: input.source, target: input.target };
  } catch (error) {
    file.model.free();
    throw error;
  }
}

export function endComparison(): void {
  compared?.run.free();
  compared?.file.model.free();
  compared = undefined;
}

interface Window {
  key: string;
  /** The sentence, and for attention weights the head too. */
  lead: number[];
  columns: [start: number, end: number];
  /** Only so that a new comparison is a new question. */
  report: number;
}

/** The same part of a compared tensor on both sides, and their difference. */
export function sides({ core }: Scene, { key, lead, columns }: Window) {
  const pairing = compared && pairUp(compared.file, compared.run).find((one) => one.key === key);
  if (!compared || !pairing) return undefined;
  const { run } = compared;
  const { shape: whole, axes } = run.info(pairing.tensor);
  const [rows, width] = whole.slice(-2) as [number, number];
  const [start, end] = columns;
  const shape = [rows, end - start];
  const firstRow = rows * lead.reduce((matrix, place, axis) => matrix * (whole[axis] as number) + place, 0);
  const [theirs, ours] = bothSides(run, pairing).map((all) => {
    const part = new Float32Array(countOf(shape));
    for (let row = 0; row < rows; row++) {
      const from = (firstRow + row) * width;
      part.set(all.subarray(from + start, from + end), row * (end - start));
    }
    return part;
  }) as [Float32Array, Float32Array];
  const mask = pairing.tensor.replace(/\.weights$/, '.mask');
  return {
    lead,
    start,
    axes: axes.slice(-2),
    mask: mask === pairing.tensor ? undefined : run.read(mask, [...lead, null, columns]),
    theirs: { shape, values: theirs },
    ours: { shape, values: ours },
    difference: { shape, values: difference(core, theirs, ours) },
  };
}

export const modelFile = ({ opened }: Scene, dtype: Precision): Blob => new Blob([writeModelFile(opened, { dtype })]);
export const stateDictFile = ({ model }: Scene): Blob => new Blob([writeStateDict(model)]);

export const exportChoices = ({ model, run }: Scene): { tensors: string[]; stateDictNotes: Words[] } => ({
  tensors: [...run.tensors(), ...model.weights.tensors()].map(({ name }) => name),
  stateDictNotes: stateDictNotes(model),
});

/** The tensor as the page shows it: for the sentence being shown, and with the reader's changes. */
export function tensorFile(scene: Scene, { name, format }: { name: string; format: 'csv' | 'npy' }): Blob {
  const slice = scene.read(name);
  if (format === 'npy') return new Blob([tensorNpy(slice)]);
  const { tensor } = slice;
  const { source, decoderInput } = scene.view;
  const labels = (axis: number): string[] | undefined => {
    const side = scene.vocabularyAlong(tensor, axis);
    if (side) return scene.opened.labels(side, [...Array(tensor.shape[axis]).keys()]);
    const tokens = scene.run.has(name) && { source, target: decoderInput }[tensor.axes[axis] as string];
    return tokens ? tokens.map(({ label }) => label) : undefined;
  };
  return new Blob([tensorCsv(slice, labels)], { type: 'text/csv' });
}
