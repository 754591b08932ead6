import type { Cell, Slice } from '../engine/types.ts';
import { type FigureHost, useHost } from './host.ts';
import { HIDDEN_SCORE } from './scale.ts';
import { isMask } from './tensors.ts';
import { isSlice, type Label, type Matrix, type Place } from './types.ts';

export type Direction = 'rows' | 'columns';

/** A block of a grid's cells. */
export interface Block extends Place {
  rows: number;
  columns: number;
}

/** A matrix as it is drawn, and the way between its places and the cells of the tensor that it came from. */
export class Grid {
  readonly matrix: Matrix;
  readonly slice: Slice | undefined;
  readonly rows: number;
  readonly columns: number;
  readonly #transposed: boolean;
  readonly #width: number;
  /** Which of the matrix's axes runs along its rows before any transposing; -1 if none or several do. */
  readonly #rowAxis: number;
  readonly #mask: ArrayLike<number> | undefined;

  constructor(matrix: Matrix, transposed = false, mask?: Matrix) {
    const { shape, values } = matrix;
    this.matrix = matrix;
    this.slice = isSlice(matrix) ? matrix : undefined;
    this.#transposed = transposed;
    this.#width = shape.at(-1) ?? 1;
    const height = this.#width && values.length / this.#width;
    this.#rowAxis = shape.slice(0, -1).lastIndexOf(height);
    [this.rows, this.columns] = transposed ? [this.#width, height] : [height, this.#width];
    const ownMask = this.slice && isMask(this.slice.tensor) && this.slice.low >= 0 ? values : undefined;
    this.#mask = mask?.values.length === values.length ? mask.values : ownMask;
  }

  get whole(): Block {
    return { row: 0, column: 0, rows: this.rows, columns: this.columns };
  }

  value(row: number, column: number): number {
    return this.matrix.values[this.#flat(row, column)] as number;
  }

  hidden(row: number, column: number): boolean {
    if (this.#mask) return this.#mask[this.#flat(row, column)] === 0;
    const value = this.value(row, column);
    return value === HIDDEN_SCORE || (value === -Infinity && this.slice?.tensor.op === 'masked_fill');
  }

  /** The tensor's axis that runs in this direction, if exactly one does. */
  axis(direction: Direction): number | undefined {
    const isLast = (direction === 'columns') !== this.#transposed;
    return this.slice?.kept[isLast ? this.matrix.shape.length - 1 : this.#rowAxis];
  }

  /** The page's labels for this direction, or else the places' numbers in the tensor. */
  labels(direction: Direction, host: FigureHost): readonly Label[] {
    const axis = this.axis(direction);
    const first = axis === undefined ? 0 : (this.slice?.origin[axis] as number);
    const known = this.slice && axis !== undefined ? host.labels(this.slice.tensor, axis) : undefined;
    return Array.from({ length: this[direction] }, (_, at) => known?.[first + at] ?? String(first + at));
  }

  cellAt({ row, column }: Place): Cell | undefined {
    if (!this.slice) return undefined;
    const { tensor, origin, kept, shape } = this.slice;
    const index = [...origin];
    for (let at = kept.length - 1, rest = this.#flat(row, column); at >= 0; at--) {
      const [axis, size] = [kept[at] as number, shape[at] as number];
      index[axis] = (origin[axis] as number) + (rest % size);
      rest = Math.floor(rest / size);
    }
    return { tensor: tensor.name, index };
  }

  placeOf(cell: Cell | undefined): Place | undefined {
    if (!this.slice || cell?.tensor !== this.slice.tensor.name) return undefined;
    const { origin, kept, shape } = this.slice;
    let flat = 0;
    for (const [axis, start] of origin.entries()) {
      const size = shape[kept.indexOf(axis)] ?? 1;
      const offset = (cell.index[axis] as number) - start;
      if (!(offset >= 0 && offset < size)) return undefined;
      flat = flat * size + offset;
    }
    const [row, column] = [Math.floor(flat / this.#width), flat % this.#width];
    return this.#transposed ? { row: column, column: row } : { row, column };
  }

  /** Where these cells lie, with neighbours along a row or a column joined into one block. */
  blocksOf(cells: readonly Cell[]): Block[] {
    const blocks: Block[] = [];
    for (const cell of cells) {
      const place = this.placeOf(cell);
      if (!place || blocks.some((block) => contains(block, place))) continue;
      const above = blocks.find((b) => b.columns === 1 && b.column === place.column && b.row + b.rows === place.row);
      const before = blocks.find((b) => b.rows === 1 && b.row === place.row && b.column + b.columns === place.column);
      if (before) before.columns++;
      else if (above) above.rows++;
      else blocks.push({ ...place, rows: 1, columns: 1 });
    }
    return blocks;
  }

  #flat(row: number, column: number): number {
    return this.#transposed ? column * this.#width + row : row * this.#width + column;
  }
}

export const contains = (block: Block, { row, column }: Place): boolean =>
  row >= block.row && row < block.row + block.rows && column >= block.column && column < block.column + block.columns;

/** Where the page's selected cell lies in this slice, if it does. */
export function useSelectedIn(slice: Matrix | undefined, transposed = false): Place | undefined {
  const selected = useHost().selected.value;
  return slice && new Grid(slice, transposed).placeOf(selected);
}
