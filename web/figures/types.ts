import type { Slice } from '../engine/types.ts';

export type Role = 'query' | 'key' | 'value' | 'attention' | 'residual';

/** `sub` is a second, smaller line. */
export type Label = string | { text: string; sub?: string };

/** Row-major numbers. A `Slice` is one. A single axis is one row, and leading axes count as more rows. */
export interface Matrix {
  values: ArrayLike<number>;
  shape: readonly number[];
}

/** A cell of a figure, as drawn. */
export interface Place {
  row: number;
  column: number;
}

/** A row, a column, or with both a cell. */
export interface Highlight extends Partial<Place> {
  role?: Role;
}

export const isSlice = (matrix: Matrix): matrix is Slice => 'tensor' in matrix;

export const labelText = (label: Label | undefined): string => (typeof label === 'object' ? label.text : (label ?? ''));

export const labelSub = (label: Label | undefined): string => (typeof label === 'object' && label.sub) || '';
