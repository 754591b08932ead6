import type { Core } from '../engine/core.ts';
import { type Struct, structBytes } from '../engine/struct.ts';

/** Allowed error, relative to 1 + |value|. Float32 rounding alone reaches about 1e-4 in a full-size model. */
export const DEFAULT_TOLERANCE = 1e-3;

const AGREEMENT = { differing: 'int', nonFinite: 'int', worst: 'int', error: 'float' } as const;
/** See c/files/agreement.h. */
export type Agreement = Struct<typeof AGREEMENT>;

/** Compares two tensors of one size, cell by cell. */
export function agreement(
  core: Core,
  theirs: Float32Array,
  ours: Float32Array,
  tolerance = DEFAULT_TOLERANCE,
): Agreement {
  if (theirs.length !== ours.length)
    throw new RangeError(`Cannot compare ${theirs.length} values with ${ours.length}.`);
  return core.scratch((scratch) => {
    const result = scratch.room(structBytes(AGREEMENT));
    core.call('gf_agreement', scratch.floats(theirs), scratch.floats(ours), ours.length, tolerance, result);
    return core.struct(AGREEMENT, result);
  });
}

function mapped(core: Core, name: string, values: Float32Array): Float32Array {
  return core.scratch((scratch) => {
    const pointer = scratch.floats(values);
    core.call(name, pointer, values.length);
    return core.floats(pointer, values.length);
  });
}

export const exponentiate = (core: Core, values: Float32Array): Float32Array => mapped(core, 'gf_exponentiate', values);
export const nudge = (core: Core, values: Float32Array): Float32Array => mapped(core, 'gf_nudge', values);
