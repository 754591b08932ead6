import { difference, largestDifference, topK } from '../../../engine/analysis/index.ts';
import type { Scene } from '../../worker/scene.ts';
import { NOTHING } from '../../worker/sentences.ts';
import { nearestTo } from '../embedding/table.ts';
import { layersOf, limitOf, meanAttention, strongestKeys, vectorsOf } from './measure.ts';
import { ordinaryPlaces, ROUNDING, steadyRun } from './what-if.ts';

const CANDIDATES = 5;

/** How many places of the decoder belong to the sentence, and not to the padding of its batch. */
const writtenLength = ({ input, view }: Scene): number => input.target[view.sentence]?.length ?? 0;

/** The whole model at a glance. */
export function flow(scene: Scene) {
  const { source, predicted } = scene.view;
  const written = predicted.slice(0, writtenLength(scene));
  const lookingBack = meanAttention(scene, layersOf(scene, 'decoder', 'cross_attention'));
  return {
    source,
    written,
    chances: written.map(({ id }, place) =>
      id < 0 ? undefined : scene.read('output.probabilities', [place, id]).values[0],
    ),
    embedded: vectorsOf(scene, 'encoder.position.sum'),
    encoded: vectorsOf(scene, 'encoder.norm'),
    informed: vectorsOf(scene, 'decoder.0.cross_attention.result'),
    decoded: vectorsOf(scene, 'decoder.norm'),
    reading: meanAttention(scene, layersOf(scene, 'encoder', 'self_attention')),
    lookingBack,
    favourites: written.map((_, place) => strongestKeys(scene, lookingBack, place, 1)[0]?.index),
    writing: meanAttention(scene, layersOf(scene, 'decoder', 'self_attention')),
  };
}

/** The encoder, layer by layer, and the other token that `token` draws on most. */
export function layers(scene: Scene, { token }: { token: number }) {
  const { source } = scene.view;
  const names = layersOf(scene, 'encoder', 'self_attention');
  const place = Math.min(token, source.length - 1);
  const other = strongestKeys(scene, meanAttention(scene, names), place, 2).find(({ index }) => index !== place);
  return {
    source,
    place,
    favourite: other && { label: source[other.index]?.label ?? '', weight: other.value },
    embedded: vectorsOf(scene, 'encoder.position.sum'),
    layers: names.map((name, layer) => ({
      weights: meanAttention(scene, [name]),
      result: vectorsOf(scene, `encoder.${layer}.feed_forward.result`),
    })),
  };
}

/** Each pass of the decoder: what it read, what came next, and the likeliest candidates. */
export function passes(scene: Scene) {
  const { source, decoderInput, predicted } = scene.view;
  const count = writtenLength(scene);
  return {
    source,
    read: decoderInput.slice(0, count),
    written: predicted.slice(0, count),
    candidates: Array.from({ length: count }, (_, place) =>
      topK(scene.core, scene.read('output.probabilities', [place]).values, CANDIDATES).map(({ index, value }) => ({
        id: index,
        label: scene.token('target', index).label,
        value,
        cell: { tensor: 'output.probabilities', index: [scene.view.sentence, place, index] },
      })),
    ),
  };
}

/** Replaces the last word of the source, and measures what that does to the encoder's vector for the first token. */
export function farReach(scene: Scene) {
  const { core, sourceIds } = scene;
  // The first token is the one watched, so a lone word stays and what follows it is replaced.
  const place = ordinaryPlaces(scene).at(-1) || sourceIds.length - 1;

  const old = sourceIds[place] ?? 0;
  const replacement =
    nearestTo(scene, old, CANDIDATES).find(({ index }) => !scene.token('source', index).special)?.index ?? old;
  const changedIds = sourceIds.map((id, at) => (at === place ? replacement : id));
  const encode = (ids: number[]) => steadyRun(scene, ids, {}, (run) => run.read('encoder.norm', [0]));
  const [before, after] = [encode(sourceIds), encode(changedIds)];
  const firstRow = (values: Float32Array): Float32Array => values.subarray(0, scene.model.config.width);
  const largest = largestDifference(core, firstRow(after.values), firstRow(before.values)).value;
  const change = difference(core, after.values, before.values);
  return {
    answer: largest <= ROUNDING ? ('same' as const) : ('changes' as const),
    tokens: scene.tokens('source', changedIds),
    place,
    old: scene.token('source', old).label,
    first: scene.token('source', sourceIds[0] ?? 0).label,
    largest,
    change: { values: change, shape: before.shape },
    limit: limitOf(scene, firstRow(change)),
  };
}

/** An output token whose cross-attention is decided, and the source token that it attends to most. */
export function gaze(scene: Scene) {
  const { core, view } = scene;

  const written = view.predicted.slice(0, writtenLength(scene));
  const weights = meanAttention(scene, layersOf(scene, 'decoder', 'cross_attention'));
  const rankings = written.map((_, row) => strongestKeys(scene, weights, row, 1));
  const words = ordinaryPlaces(scene);
  // Where the output takes the source's words in another order, the answer is least obvious.
  const interest = rankings.map(([best], row) => {
    if (!best || !words.includes(best.index) || written[row] === NOTHING) return 0;
    const previous = rankings[row - 1]?.[0];
    const turnsBack = previous && words.includes(previous.index) && best.index < previous.index;
    return best.value * (turnsBack ? 3 : 1);
  });
  const place = topK(core, interest, 1)[0]?.index ?? 0;
  const [best = { index: 0, value: 0 }] = rankings[place] ?? [];
  // The choices are the answer and up to two more words, in the sentence's order.
  const rivals = [...new Set([words[0], words.at(-1), words[words.length >> 1], scene.sourceIds.length - 1])];
  const others = rivals.filter((at): at is number => at !== undefined && at !== best.index).slice(0, 2);
  return {
    source: view.source,
    written,
    weights,
    place,
    answer: best.index,
    weight: best.value,
    choices: [best.index, ...others].sort((a, b) => a - b),
    encoded: vectorsOf(scene, 'encoder.norm'),
    decoded: vectorsOf(scene, 'decoder.norm'),
  };
}
