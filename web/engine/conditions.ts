import type { Scratch } from './core.ts';
import {
  type Conditions,
  MASK_FILLS,
  MASK_KINDS,
  NORM_FORMULAS,
  NORM_ORDERS,
  OVERRIDE_ACTIONS,
  type Switches,
} from './types.ts';

const CONDITIONS = {
  normOrder: NORM_ORDERS,
  normFormula: NORM_FORMULAS,
  mask: MASK_KINDS,
  maskDiagonal: 'int',
  maskInverted: 'bool',
  maskFill: MASK_FILLS,
  noPaddingMask: 'bool',
  noEmbeddingScale: 'bool',
  noPositions: 'bool',
  noAttentionScale: 'bool',
  noResiduals: 'bool',
  noHeadTranspose: 'bool',
  dropout: 'float',
  seed: 'seed',
  overrideCount: 'int',
  overrides: 'pointer',
} as const;

const OVERRIDE = {
  tensor: 'text',
  index0: 'int',
  index1: 'int',
  index2: 'int',
  index3: 'int',
  action: OVERRIDE_ACTIONS,
  value: 'float',
} as const;

const WHOLE_AXIS = -1;
/** Any diagonal past the longest sentence gives the same mask, so a huge one is no error. */
const FARTHEST_DIAGONAL = 1e9;

/** Writes a `GfConditions`: the model's own switches, with the caller's changes on top. */
export function writeConditions(scratch: Scratch, own: Switches, conditions: Conditions): number {
  const switches = { ...own, ...conditions.switches };
  const overrides = (conditions.overrides ?? []).map(({ tensor, index = [], action, value }) => ({
    tensor,
    index0: index[0] ?? WHOLE_AXIS,
    index1: index[1] ?? WHOLE_AXIS,
    index2: index[2] ?? WHOLE_AXIS,
    index3: index[3] ?? WHOLE_AXIS,
    action,
    value,
  }));
  return scratch.struct(CONDITIONS, {
    ...switches,
    maskDiagonal: Math.max(-FARTHEST_DIAGONAL, Math.min(switches.maskDiagonal, FARTHEST_DIAGONAL)),
    dropout: conditions.dropout ?? 0,
    seed: conditions.seed ?? 0,
    overrideCount: overrides.length,
    overrides: scratch.structs(OVERRIDE, overrides),
  });
}
