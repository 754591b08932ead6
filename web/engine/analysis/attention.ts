import type { Core } from '../core.ts';
import { FIELD_BYTES, type Struct } from '../struct.ts';
import { type Numbers, requireEqual, rowsAndColumns } from './matrix.ts';

const MASK_VERDICT = {
  leaks: 'int',
  hiddenPast: 'int',
  emptyRows: 'int',
  leakQuery: 'int',
  leakKey: 'int',
  emptyQuery: 'int',
} as const;

const HEAD_MEASURES = {
  previous: 'float',
  same: 'float',
  next: 'float',
  oneKey: 'float',
  peak: 'float',
  evenness: 'float',
  habit: ['mixed', 'diffuse', 'previous', 'same', 'next', 'oneKey', 'focused', 'noChoice'],
} as const;

/** See c/analysis/attention.h for both. */
export type MaskVerdict = Struct<typeof MASK_VERDICT>;
export type HeadMeasures = Struct<typeof HEAD_MEASURES>;

/** Of a square mask, or of one for each head. */
export function maskVerdict(core: Core, mask: Numbers): MaskVerdict {
  const [rows, tokens] = rowsAndColumns(mask);
  requireEqual('queries and keys', mask.shape.at(-2) ?? 1, tokens);
  return core.scratch((scratch) =>
    core.struct(MASK_VERDICT, core.call('gf_mask_verdict', scratch.floats(mask.values), rows / tokens, tokens)),
  );
}

/** Of one head. `aligned` holds in self-attention, where the queries and the keys are the same tokens. */
export function headMeasures(core: Core, weights: Numbers, mask: Numbers, aligned: boolean): HeadMeasures {
  const [queries, keys] = rowsAndColumns(weights);
  requireEqual('weights and mask cells', weights.values.length, mask.values.length);
  return core.scratch((scratch) => {
    const given = [scratch.floats(weights.values), scratch.floats(mask.values)];
    return core.struct(HEAD_MEASURES, core.checked('gf_head_measures', ...given, queries, keys, Number(aligned)));
  });
}

export function exponentials(core: Core, values: ArrayLike<number>): Float32Array {
  return core.scratch((scratch) => {
    const results = scratch.room(values.length * FIELD_BYTES);
    core.call('gf_exponentials', scratch.floats(values), values.length, results);
    return core.floats(results, values.length);
  });
}
