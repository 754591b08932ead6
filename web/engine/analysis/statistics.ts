import { type Core, whole } from '../core.ts';
import { FIELD_BYTES, type Struct, structBytes } from '../struct.ts';
import { type Numbers, type Ranked, requireEqual, rowsAndColumns } from './matrix.ts';

const STATISTICS = {
  count: 'int',
  mean: 'float',
  spread: 'float',
  min: 'float',
  max: 'float',
  rms: 'float',
  length: 'float',
  sum: 'float',
  zeros: 'int',
  nonFinite: 'int',
} as const;

/** Of the finite values; see c/analysis/statistics.h. */
export type Statistics = Struct<typeof STATISTICS>;

export interface Histogram {
  low: number;
  high: number;
  counts: Int32Array;
}

export function rowStatistics(core: Core, matrix: Numbers): Statistics[] {
  const [rows, columns] = rowsAndColumns(matrix);
  return core.scratch((scratch) => {
    const results = scratch.room(rows * structBytes(STATISTICS));
    core.call('gf_statistics', scratch.floats(matrix.values), rows, columns, results);
    return core.structs(STATISTICS, results, rows);
  });
}

export const statistics = (core: Core, values: ArrayLike<number>): Statistics =>
  rowStatistics(core, { values, shape: [values.length] })[0] as Statistics;

/** Over the range of the values by default. A range of one number is widened, with that number in its middle. */
export function histogram(
  core: Core,
  values: ArrayLike<number>,
  bins = 40,
  range?: readonly [low: number, high: number],
): Histogram {
  const { min, max } = range ? { min: range[0], max: range[1] } : statistics(core, values);
  const margin = min === max ? Math.max(Math.abs(min), 1) / 2 : 0;
  const [low, high] = [min - margin, max + margin];
  return core.scratch((scratch) => {
    const counts = scratch.room(Math.max(whole('bins', bins), 0) * FIELD_BYTES);
    core.checked('gf_histogram', scratch.floats(values), values.length, low, high, bins, counts);
    return { low, high, counts: core.ints(counts, bins) };
  });
}

function subtract(core: Core, a: ArrayLike<number>, b: ArrayLike<number>): { values: Float32Array; largest: number } {
  requireEqual('values', a.length, b.length);
  return core.scratch((scratch) => {
    const differences = scratch.room(a.length * FIELD_BYTES);
    const largest = core.call('gf_difference', scratch.floats(a), scratch.floats(b), a.length, differences);
    return { values: core.floats(differences, a.length), largest };
  });
}

/** a - b, and 0 wherever the two are the same, be they infinite or NaN. */
export const difference = (core: Core, a: ArrayLike<number>, b: ArrayLike<number>): Float32Array =>
  subtract(core, a, b).values;

/** The size of the largest difference, and its place. */
export function largestDifference(core: Core, a: ArrayLike<number>, b: ArrayLike<number>): Ranked {
  const { values, largest } = subtract(core, a, b);
  return { index: largest, value: Math.abs(values[largest] ?? 0) };
}
