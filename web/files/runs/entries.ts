/** Pairs each recorded output of a run file with our tensor for the same step, and measures how they agree. */

import type { Run } from '../../engine/model.ts';
import { unflatten } from '../../engine/tape.ts';
import type { RunInput } from '../../engine/types.ts';
import { type Agreement, agreement, DEFAULT_TOLERANCE, exponentiate, nudge } from '../agreement.ts';
import { modulePaths } from '../pytorch/layouts.ts';
import { countOf, type StoredTensor, sameShape, toFloats } from '../stored.ts';
import { STACKS } from '../weights.ts';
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
  /** It is outside the default tolerance, but no further than rounding alone takes it. */
  onlyRounding?: boolean;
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

function compareEntry(run: Run, pairing: Pairing, tolerance: number): Entry {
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

/** The same run with the last bits of its embeddings changed. How far a tensor then moves is its rounding noise. */
function nudgedRun({ model }: RunFile, input: RunInput): Run {
  const tables = STACKS.map((stack) => model.weights.read(`${stack}.embedding.table`));
  try {
    for (const { tensor, values } of tables) model.write(tensor.name, nudge(model.core, values));
    return model.run(input);
  } finally {
    for (const { tensor, values } of tables) model.write(tensor.name, values);
  }
}

/** One sample of the noise may be several times smaller than another. */
const NOISE_MARGIN = 8;
/** An error this large is never put down to rounding. */
const LARGEST_ROUNDING = 0.1;
/** The sizes of error at which most values are looked at, from the largest down. */
const WIDESPREAD_LEVELS = [1e-2, 1e-3, 1e-4];

/**
 * With no tolerance chosen, errors are held against the tensor's own noise. Where scores run into the thousands, as with
 * large embeddings under post-norm, rounding takes a few values past any fixed tolerance. A mistake in a formula may be
 * smaller than that, but it moves most values.
 */
function compareWithNoise(run: Run, pairing: Pairing, nudged: () => Run): Entry {
  const entry = compareEntry(run, pairing, DEFAULT_TOLERANCE);
  const error = entry.cells?.error ?? Infinity;
  if (error >= LARGEST_ROUNDING) return entry;
  const noise = (level: number): Agreement =>
    agreement(run.core, run.read(entry.tensor).values, nudged().read(entry.tensor).values, level / NOISE_MARGIN);
  if (!entry.agrees && noise(error).differing === 0) return entry;
  const half = countOf(entry.ourShape) / 2;
  for (const level of WIDESPREAD_LEVELS.filter((one) => one < error)) {
    const strict = compareEntry(run, pairing, level);
    if ((strict.cells?.differing ?? 0) > half && noise(level).differing <= half) return strict;
  }
  return entry.agrees ? entry : { ...entry, agrees: true, onlyRounding: true };
}

/** Runs `input` into `run`, and compares the recorded outputs one at a time. */
export function* compareEntries(file: RunFile, input: RunInput, run: Run, tolerance?: number): Generator<Entry> {
  file.model.run(input, run);
  let nudged: Run | undefined;
  const nudgedOnce = (): Run => {
    nudged ??= nudgedRun(file, input);
    return nudged;
  };
  try {
    for (const pairing of pairUp(file, run)) {
      yield tolerance === undefined
        ? compareWithNoise(run, pairing, nudgedOnce)
        : compareEntry(run, pairing, tolerance);
    }
  } finally {
    nudged?.free();
  }
}
