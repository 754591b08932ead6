/** Pairs each recorded output of a run file with our tensor for the same step, and measures how they agree. */

import type { Run } from '../../engine/model.ts';
import { unflatten } from '../../engine/tape.ts';
import { type Agreement, agreement, exponentiate } from '../agreement.ts';
import { modulePaths } from '../pytorch/layouts.ts';
import { type StoredTensor, sameShape, toFloats } from '../stored.ts';
import type { RunFile } from './run-file.ts';

export const ACTIVATION = 'activation/';

export interface Pairing {
  /** In the file. */
  key: string;
  /** Our name for it. */
  tensor: string;
  stored: StoredTensor;
}

/** One recorded output, compared. */
export interface Entry {
  key: string;
  tensor: string;
  agrees: boolean;
  theirShape: readonly number[];
  ourShape: readonly number[];
  /** Missing where the shapes differ. */
  cells?: Omit<Agreement, 'worst'> & { worst: number[]; theirs: number; ours: number };
}

/** In the order in which `run` computed them; modules with one output go from the innermost outwards. */
export function pairUp({ tensors, plan }: RunFile, run: Run): Pairing[] {
  return run.tensors().flatMap(({ name }) =>
    modulePaths(plan.layout, name).flatMap((path) => {
      const key = ACTIVATION + plan.prefix + path;
      const stored = tensors.get(key);
      return stored ? [{ key, tensor: name, stored }] : [];
    }),
  );
}

/** Both sides' values. A model may rightly end in softmax, in log-softmax or in neither: the closest counts. */
export function bothSides(run: Run, { tensor, stored }: Pairing): [theirs: Float32Array, ours: Float32Array] {
  const { core } = run;
  const theirs = toFloats(core, stored);
  const ours = run.read(tensor).values;
  if (tensor !== 'output.probabilities') return [theirs, ours];
  const forms: [Float32Array, Float32Array][] = [
    [theirs, ours],
    [exponentiate(core, theirs), ours],
    [theirs, run.read('output.logits').values],
  ];
  const errors = forms.map((form) => agreement(core, ...form).error);
  return forms[errors.indexOf(Math.min(...errors))] as [Float32Array, Float32Array];
}

export function compareEntry(run: Run, pairing: Pairing, tolerance: number): Entry {
  const { key, tensor, stored } = pairing;
  const entry = { key, tensor, theirShape: stored.shape, ourShape: run.info(tensor).shape };
  if (!sameShape(entry.theirShape, entry.ourShape)) return { ...entry, agrees: false };
  const [theirs, ours] = bothSides(run, pairing);
  const { worst, ...found } = agreement(run.core, theirs, ours, tolerance);
  const values = { theirs: theirs[worst] as number, ours: ours[worst] as number };
  return {
    ...entry,
    agrees: found.differing === 0,
    cells: { ...found, ...values, worst: unflatten(worst, stored.shape) },
  };
}
