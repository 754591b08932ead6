/** Attention small enough for chalk: three tokens, width 4, whole numbers. */
import { exponentials, rowStatistics, statistics } from '../../../engine/analysis/index.ts';
import type { Board } from '../../../engine/board.ts';
import type { Axis } from '../../../engine/types.ts';
import { rowOf } from '../../layers/stream.ts';
import type { Scene } from '../../worker/scene.ts';
import { matrix, plain, put, weightedValues } from './working.ts';

export interface Chalk {
  /** Three rows of four numbers each. */
  numbers: Readonly<Record<'q' | 'k' | 'v', readonly number[]>>;
  /** The query being followed. */
  row: number;
}

const VECTORS = { shape: [3, 4], axes: ['position', 'width'] as Axis[] };
const SHOWN_DRAWS = 5;
const DRAWS = 100_000;

function work(board: Board, { q, k, v }: Chalk['numbers']): Board {
  return board
    .write('blackboard.q', VECTORS, q)
    .write('blackboard.k', VECTORS, k)
    .write('blackboard.v', VECTORS, v)
    .apply('blackboard.scores', 'matmul_transposed', ['blackboard.q', 'blackboard.k'])
    .apply('blackboard.scaled', 'scale', ['blackboard.scores'], { number: 1 / Math.sqrt(4) })
    .apply('blackboard.weights', 'softmax', ['blackboard.scaled'])
    .apply('blackboard.context', 'matmul', ['blackboard.weights', 'blackboard.v']);
}

export function blackboard(scene: Scene, { numbers, row }: Chalk) {
  const board = work(scene.board('blackboard', 1024), numbers);
  const read = (name: string, ...selection: number[]) => board.read(`blackboard.${name}`, selection);
  const [scaled, weights, v] = [read('scaled', row), read('weights', row), read('v')];
  const powers = exponentials(scene.core, scaled.values);
  const productsOf = (cell: number): number[] =>
    board
      .explain({ tensor: 'blackboard.scores', index: [Math.floor(cell / 3), cell % 3] })
      .terms.map(({ value }) => value);
  return {
    row,
    q: read('q'),
    k: read('k'),
    scores: read('scores'),
    /** For each score, row by row. */
    products: Array.from({ length: 9 }, (_, cell) => productsOf(cell)),
    scaled,
    powers,
    total: statistics(scene.core, powers).sum,
    mixture: { weights, v, context: read('context', row), ...weightedValues(scene, weights.values, v) },
  };
}

/** One row of weights under dropout: a few draws, and the mean of very many. */
export function blackboardDropout(scene: Scene, { numbers, row, rate, seed }: Chalk & { rate: number; seed: number }) {
  return scene.withBoard((board) => {
    const weights = work(board, numbers).read('blackboard.weights', [row]);
    put(board, 'row', weights)
      .write('ones', matrix(DRAWS, 1), new Float32Array(DRAWS).fill(1))
      .apply('copies', 'matmul', ['ones', 'row'])
      .apply('draws', 'dropout', ['copies'], { number: rate, option: seed })
      .write('all', matrix(1, DRAWS), new Float32Array(DRAWS).fill(1))
      .apply('sum', 'matmul', ['all', 'draws'])
      .apply('mean', 'scale', ['sum'], { number: 1 / DRAWS });
    const draws = plain(board.read('draws', [[0, SHOWN_DRAWS]]));
    const withSum = (shares: Float32Array) => ({ shares, sum: statistics(scene.core, shares).sum });
    return {
      count: DRAWS,
      factor: board.explain({ tensor: 'draws', index: [0, 0] }).facts.factor?.value ?? 1,
      weights: withSum(weights.values),
      draws: rowStatistics(scene.core, draws).map(({ sum }, draw) => ({ shares: rowOf(draws, draw), sum })),
      mean: withSum(board.read('mean').values),
    };
  }, 16 * DRAWS);
}
