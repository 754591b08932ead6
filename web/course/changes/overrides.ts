/** The overrides that the page's controls make, and how a list of them is edited. The worker uses them too. */
import type { Override } from '../../engine/types.ts';
import { keyOf } from '../state.ts';

export const silencing = (prefix: string, head: number): Override => ({
  tensor: `${prefix}.context`,
  index: [null, head],
  action: 'set',
  value: 0,
});

/** In the order of the inputs that a residual sum keeps: without its branch it is the stream. */
export const SKIPPABLE = ['sublayer', 'residual'] as const;
export type Skippable = (typeof SKIPPABLE)[number];

export const skipping = (prefix: string, what: Skippable): Override => ({
  tensor: `${prefix}.sum`,
  action: 'bypass',
  value: SKIPPABLE.indexOf(what),
});

type Place = Pick<Override, 'tensor' | 'index'>;

export const samePlace = (a: Place, b: Place): boolean =>
  a.tensor === b.tensor && keyOf(a.index ?? []) === keyOf(b.index ?? []);

export const holds = (overrides: readonly Override[], wanted: Override): boolean =>
  overrides.some((one) => samePlace(one, wanted) && one.action === wanted.action && Object.is(one.value, wanted.value));

export const without = (overrides: readonly Override[], place: Place): Override[] =>
  overrides.filter((one) => !samePlace(one, place));

/** It takes the place of any other override of the same cells. */
export const including = (overrides: readonly Override[], added: Override): Override[] => [
  ...without(overrides, added),
  added,
];

export const toggled = (overrides: readonly Override[], one: Override): Override[] =>
  holds(overrides, one) ? without(overrides, one) : including(overrides, one);
