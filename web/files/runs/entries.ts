/** Pairs each recorded output of a run file with our tensor for the same step, and measures how they agree. */

import type { Run } from '../../engine/model.ts';
import { unflatten } from '../../engine/tape.ts';
import type { RunInput } from '../../engine/types.ts';
import { type Agreement, agreement, DEFAULT_TOLERANCE, exponentiate, nudge } from '../agreement.ts';
import { modulePaths } from '../pytorch/layouts.ts';
import { type StoredTensor, sameShape, toFloats } from '../stored.ts';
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

/**
 * Runs `input` into `run`, and compares the recorded outputs one at a time. Where scores run into the thousands, as
 * with large embeddings under post-norm, rounding alone exceeds any fixed tolerance. So unless the user has chosen
 * a tolerance, a small difference is first held against the measured noise of that tensor.
 */
export function* compareEntries(file: RunFile, input: RunInput, run: Run, tolerance?: number): Generator<Entry> {
  file.model.run(input, run);
  let nudged: Run | undefined;
  try {
    for (const pairing of pairUp(file, run)) {
      const entry = compareEntry(run, pairing, tolerance ?? DEFAULT_TOLERANCE);
      const error = entry.cells?.error ?? Infinity;
      if (!entry.agrees && tolerance === undefined && error < LARGEST_ROUNDING) {
        nudged ??= nudgedRun(file, input);
        const noise = agreement(run.core, run.read(entry.tensor).values, nudged.read(entry.tensor).values).error;
        if (error <= NOISE_MARGIN * noise) Object.assign(entry, { agrees: true, onlyRounding: true });
      }
      yield entry;
    }
  } finally {
    nudged?.free();
  }
}
