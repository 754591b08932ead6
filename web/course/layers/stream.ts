/** The residual stream as the worker sees it. Shared by the queries of the chapters from feed-forward to output. */
import { cosineSimilarity, difference, rowStatistics } from '../../engine/analysis/index.ts';
import type { Run } from '../../engine/model.ts';
import type { Generation, Override, Slice } from '../../engine/types.ts';
import type { Stack, Sublayer } from '../parts.ts';
import type { Scene } from '../worker/scene.ts';

export type SublayerKind = 'self_attention' | 'cross_attention' | 'feed_forward';

/** One token in one sublayer. */
export interface Spot {
  sublayer: Sublayer;
  layer: number;
  token: number;
}

/** A point along a stack at which the stream can be read. */
export interface Stage {
  tensor: string;
  stack: Stack;
  /** What has just worked on the stream. */
  kind: 'embedding' | 'start' | SublayerKind | 'final';
  layer: number;
}

export const labelsIn = ({ view }: Scene, stack: Stack): string[] =>
  (stack === 'encoder' ? view.source : view.decoderInput).map(({ label }) => label);

/** The page may still be asking about a longer sentence or a deeper model, so the spot is kept inside this one. */
export function locate(scene: Scene, spot: Spot) {
  const [stack, kind] = spot.sublayer.split('.') as [Stack, SublayerKind];
  const labels = labelsIn(scene, stack);
  const layer = Math.min(spot.layer, scene.model.config[`${stack}Layers`] - 1);
  const token = Math.min(spot.token, labels.length - 1);
  return { prefix: `${stack}.${layer}.${kind}`, labels, token, label: labels[token] as string };
}

export function sublayersOf(scene: Scene, stack: Stack): (Stage & { prefix: string })[] {
  const kinds: SublayerKind[] =
    stack === 'encoder' ? ['self_attention', 'feed_forward'] : ['self_attention', 'cross_attention', 'feed_forward'];
  return Array.from({ length: scene.model.config[`${stack}Layers`] }, (_, layer) =>
    kinds.map((kind) => {
      const prefix = `${stack}.${layer}.${kind}`;
      return { prefix, tensor: `${prefix}.result`, stack, kind, layer };
    }),
  ).flat();
}

/** The stream as it enters the stack, and after each sublayer. */
export const streamOf = (scene: Scene, stack: Stack): Stage[] => [
  { tensor: `${stack}.0.self_attention.input`, stack, kind: 'start', layer: 0 },
  ...sublayersOf(scene, stack),
];

/** What the next op really reads: under dropout, the tensor's thinned copy. */
export const afterDropout = (scene: Scene, name: string): string =>
  scene.run.has(`${name}_dropped`) ? `${name}_dropped` : name;

/** What a sublayer's branch reads. */
export const branchInput = (scene: Scene, prefix: string): string =>
  `${prefix}.${scene.view.switches.normOrder === 'pre' ? 'norm' : 'input'}`;

/** Conditions with one more override on top of the reader's own. */
export const overriding = (scene: Scene, override: Override): { overrides: Override[] } => ({
  overrides: [...(scene.conditions.overrides ?? []), override],
});

export const textOf = ({ opened }: Scene, { tokens, finished }: Generation): string =>
  `${opened.target.decode(finished ? tokens.slice(0, -1) : tokens)}${finished ? '' : ' …'}`;

export const rowOf = ({ values, shape }: Pick<Slice, 'values' | 'shape'>, row: number): Float32Array =>
  values.subarray(row * (shape.at(-1) as number), (row + 1) * (shape.at(-1) as number));

/** How a tensor of another run differs from the scene's own, and how far each token's vector has moved. */
export function changeIn(scene: Scene, other: Run, name: string) {
  const before = scene.read(name);
  const values = difference(scene.core, other.read(name, [scene.view.sentence]).values, before.values);
  const change = { values, shape: before.shape };
  const rows = rowStatistics(scene.core, change);
  const distances = rows.map(({ length, nonFinite }) => (nonFinite > 0 ? Number.NaN : length));
  return { change, distances, moved: distances.map((distance) => distance !== 0) };
}

/** Some id other than `id`: one of `others` if there is one. */
export const anotherId = (id: number, others: readonly number[], vocabulary: number): number =>
  others.find((other) => other !== id) ?? (id + 1) % vocabulary;

export const cosine = (scene: Scene, a: Float32Array, b: Float32Array): number =>
  cosineSimilarity(scene.core, { values: a, shape: [a.length] }, { values: b, shape: [b.length] }).values[0] as number;
