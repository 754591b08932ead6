/** What the lanes of the overview are drawn from. This runs in the worker. */
import { type Ranked, statistics, topK } from '../../../engine/analysis/index.ts';
import type { Slice } from '../../../engine/types.ts';
import type { Scene } from '../../worker/scene.ts';

export interface Weights {
  values: Float32Array;
  shape: [queries: number, keys: number];
}

/** A vector for each token, and the size of value that should get the strongest colour. */
export interface Vectors {
  slice: Slice;
  limit: number;
}

/** A few outliers would leave every other cell pale, so the colours end at this many times the typical size. */
const TYPICAL_SIZES = 2.5;

export const limitOf = (scene: Scene, values: Float32Array): number =>
  TYPICAL_SIZES * statistics(scene.core, values).rms || 1;

export function vectorsOf(scene: Scene, name: string): Vectors {
  const slice = scene.read(name);
  return { slice, limit: limitOf(scene, slice.values) };
}

export const layersOf = (scene: Scene, stack: 'encoder' | 'decoder', sublayer: string): string[] =>
  Array.from({ length: scene.model.config[`${stack}Layers`] }, (_, layer) => `${stack}.${layer}.${sublayer}`);

/** The mean of `count` equal blocks of `values`, as a product with a row of 1 / count. */
function meanOfBlocks(scene: Scene, values: Float32Array, count: number): Float32Array {
  const cells = values.length / count;
  return scene.withBoard(
    (board) =>
      board
        .write('shares', { shape: [1, count], axes: ['batch', 'head'] }, new Array(count).fill(1 / count))
        .write('blocks', { shape: [count, cells], axes: ['head', 'source'] }, values)
        .apply('mean', 'matmul', ['shares', 'blocks'])
        .read('mean').values,
    2 * values.length + 4096,
  );
}

/** The weights of these attention sublayers, averaged over all their heads. */
export function meanAttention(scene: Scene, sublayers: readonly string[]): Weights {
  const [, heads = 1, queries = 0, keys = 0] = scene.run.info(`${sublayers[0]}.weights`).shape;
  const perLayer = new Float32Array(sublayers.length * queries * keys);
  sublayers.forEach((name, at) => {
    perLayer.set(meanOfBlocks(scene, scene.read(`${name}.weights`).values, heads), at * queries * keys);
  });
  return { values: meanOfBlocks(scene, perLayer, sublayers.length), shape: [queries, keys] };
}

export const strongestKeys = (
  scene: Scene,
  { values, shape: [, keys] }: Weights,
  query: number,
  count: number,
): Ranked[] => topK(scene.core, values.subarray(query * keys, (query + 1) * keys), count);
