/** Sums that the run does not keep, worked out on a board with the model's own ops. */
import type { Board } from '../../../engine/board.ts';
import type { Axis, Slice } from '../../../engine/types.ts';
import type { Scene } from '../../worker/scene.ts';

/** Numbers that belong to no tensor that the inspector could open. */
export interface Plain {
  values: Float32Array;
  shape: number[];
}

export const plain = ({ values, shape }: Plain): Plain => ({ values, shape });

export const matrix = (rows: number, columns: number) => ({
  shape: [rows, columns],
  axes: ['position', 'position'] as Axis[],
});

export function put(
  board: Board,
  name: string,
  { values, shape }: { values: ArrayLike<number>; shape: number[] },
): Board {
  return board.write(name, matrix(shape.at(-2) ?? 1, shape.at(-1) ?? 1), values);
}

/** Lends `use` a board with room for a few dozen matrices of the size of the largest given. */
export function working<Result>(scene: Scene, sizes: readonly number[], use: (board: Board) => Result): Result {
  return scene.withBoard(use, 24 * Math.max(...sizes) ** 2);
}

/** Row i of the result is the sum of rows 0 to i. */
export function runningTotals(scene: Scene, terms: Plain): Plain {
  const [count = 1] = terms.shape;
  const add = (board: Board): Plain => {
    put(board, 'terms', terms).make('earlier', 'tril', matrix(count, count));
    return plain(board.apply('totals', 'matmul', ['earlier', 'terms']).read('totals'));
  };
  return scene.withBoard(add, count * count + 2 * terms.values.length);
}

/** Each value times its weight, and the sum of those as it grows. */
export function weightedValues(scene: Scene, weights: Float32Array, v: Slice): { weighted: Plain; totals: Plain } {
  const count = weights.length;
  const diagonal = new Float32Array(count * count);
  weights.forEach((weight, key) => {
    diagonal[key * count + key] = weight;
  });
  const weighted = working(scene, v.shape, (board) => {
    put(board, 'v', v).write('weights', matrix(count, count), diagonal);
    return plain(board.apply('weighted', 'matmul', ['weights', 'v']).read('weighted'));
  });
  return { weighted, totals: runningTotals(scene, weighted) };
}

/** The number that the run gave one of a sublayer's ops: the `factor` of `scaled`, or the `fill` of `masked`. */
export function settingOf(scene: Scene, tensor: string, fact: 'factor' | 'fill'): number {
  return scene.run.explain({ tensor, index: [0, 0, 0, 0] }).facts[fact]?.value ?? Number.NaN;
}

/** Scales the board's `scores`, hides what its `mask` hides, and leaves the weights under `name`. */
export function weigh(
  board: Board,
  name: string,
  factor: number,
  fill: number,
  scores = 'scores',
  mask = 'mask',
): Plain {
  board
    .apply(`${name}.scaled`, 'scale', [scores], { number: factor })
    .apply(`${name}.masked`, 'masked_fill', [`${name}.scaled`, mask], { number: fill })
    .apply(name, 'softmax', [`${name}.masked`]);
  return plain(board.read(name));
}
