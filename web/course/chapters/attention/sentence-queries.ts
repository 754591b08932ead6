/** Attention at work on the reader's own sentence. `prefix` names a sublayer: `encoder.0.self_attention`. */
import { rowStatistics, topK } from '../../../engine/analysis/index.ts';
import type { Slice } from '../../../engine/types.ts';
import type { Scene } from '../../worker/scene.ts';

export interface HeadOf {
  prefix: string;
  head: number;
}

export const rowOf = ({ values, shape }: Slice, row: number): Float32Array => {
  const columns = shape.at(-1) ?? 0;
  return values.slice(row * columns, (row + 1) * columns);
};

/** What the run multiplied the scores by. */
export function factorOf(scene: Scene, prefix: string): number {
  return scene.run.explain({ tensor: `${prefix}.scaled`, index: [0, 0, 0, 0] }).facts.factor?.value ?? 1;
}

/** Every stage of one head, and the weights of the heads beside it. */
export function stages(scene: Scene, { prefix, head }: HeadOf) {
  const read = (name: string, of = head): Slice => scene.read(`${prefix}.${name}`, [of]);
  const weights = read('weights');
  return {
    prefix,
    head,
    q: read('q_heads'),
    k: read('k_heads'),
    v: read('v_heads'),
    mask: read('mask'),
    scores: read('scores'),
    scaled: read('scaled'),
    masked: read('masked'),
    weights,
    dropped: scene.run.has(`${prefix}.weights_dropped`) ? read('weights_dropped') : undefined,
    context: read('context'),
    unscaled: factorOf(scene, prefix) === 1,
    /** For each query, the key with the largest weight. */
    strongest: rowStatistics(scene.core, weights).map((_, row) => topK(scene.core, rowOf(weights, row), 1)[0]?.index),
    heads: Array.from({ length: scene.model.config.heads }, (_, of) => ({
      weights: read('weights', of),
      mask: read('mask', of),
    })),
  };
}
