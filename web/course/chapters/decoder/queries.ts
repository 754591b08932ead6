import { largestDifference, topK } from '../../../engine/analysis/index.ts';
import type { Generation } from '../../../engine/types.ts';
import { anotherId, changeIn, labelsIn, locate, overriding, rowOf, textOf } from '../../layers/stream.ts';
import type { Scene } from '../../worker/scene.ts';
import { NOTHING } from '../../worker/sentences.ts';
import { layersOf, meanAttention } from '../overview/measure.ts';

const labelOf = (scene: Scene, id: number): string => scene.token('target', id).label;

/** What each position reads, the vector that it ends with, and the token that follows. */
export function shift(scene: Scene) {
  const { decoderInput, predicted, ownTarget } = scene.view;
  const columns = decoderInput.map(({ label }, place) => ({
    reads: label,
    writes: predicted[place]?.label ?? '',
    vector: scene.read('decoder.norm', [place]),
  }));
  return { columns, ownTarget };
}

interface AlignmentOf {
  /** Whose weights are averaged: every head of the decoder, those of one layer, or a single one. */
  scope: 'all' | 'layer' | 'head';
  layer: number;
  head: number;
}

/** Cross-attention between the two sentences, and the same with only the largest weight of each row left in. */
export function alignment(scene: Scene, { scope, layer, head }: AlignmentOf) {
  const { prefix } = locate(scene, { sublayer: 'decoder.cross_attention', layer, token: 0 });
  const weights =
    scope === 'head'
      ? scene.read(`${prefix}.weights`, [Math.min(head, scene.view.config.heads - 1)])
      : meanAttention(scene, scope === 'all' ? layersOf(scene, 'decoder', 'cross_attention') : [prefix]);
  const target = scene.view.predicted.map(({ label }) => label);
  const strongest = { values: new Float32Array(weights.values.length), shape: weights.shape };
  for (const row of target.keys()) {
    for (const { index, value } of topK(scene.core, rowOf(weights, row), 1)) rowOf(strongest, row)[index] = value;
  }
  return { weights, strongest, source: labelsIn(scene, 'encoder'), target };
}

/** Makes the model slip at one position, and goes on from the right answer, or else from the slip. */
export function slip(scene: Scene, asked: { position: number }) {
  const { view, core, opened } = scene;
  const right = view.predicted.slice(0, scene.input.target[view.sentence]?.length).map(({ id }) => id);
  const position = Math.min(asked.position, right.length - 1);
  const likeliest = (place: number): number[] =>
    topK(core, scene.read('output.probabilities', [place]).values, 3).map(({ index }) => index);
  const others = likeliest(position).filter((id) => id !== opened.end);
  const wrong = anotherId(right[position] as number, others, view.config.targetVocabulary);
  const forced = [...right.slice(0, position), wrong];
  const maxTokens = scene.outputLimit(scene.sourceIds.length, Math.max(forced.length, right.length - 1));
  const free = scene.generate({ strategy: 'greedy', forced, maxTokens });
  const lanes = (writes: number[], follows: number[]) =>
    writes.map((id, place) => ({
      reads: place === 0 ? (view.decoderInput[0]?.label as string) : labelOf(scene, follows[place - 1] as number),
      writes: labelOf(scene, id),
      readsWrong: place === position + 1 && follows[position] === wrong,
      // Running free, what follows the slip has no right answer to be compared with.
      writesWrong: follows === right ? id !== right[place] && right[place] !== NOTHING.id : place === position,
    }));
  const taught = right.map((_, place) => (place === position ? wrong : (likeliest(place)[0] as number)));
  return {
    position,
    right: view.predicted.slice(0, right.length).map(({ label }) => label),
    wrong: labelOf(scene, wrong),
    taught: lanes(taught, right),
    free: lanes(free.tokens, free.tokens),
    text: textOf(scene, free),
  };
}

/** Going without the cache takes time that grows with the square of this. */
const MOST_CHECKED = 16;

/** Writes the start of the output with the cache and without, and compares the chosen tokens' probabilities. */
export function cache(scene: Scene) {
  const { tokens, usedCache } = scene.generation;
  const forced = tokens.slice(0, MOST_CHECKED);
  const probabilities = (noCache: boolean): number[] =>
    scene
      .generate({ strategy: 'greedy', forced, maxTokens: forced.length, noCache })
      .candidates.filter(({ onPath }) => onPath)
      .map(({ probability }) => probability);
  return {
    reads: [scene.opened.start, ...tokens.slice(0, -1)].map((id) => labelOf(scene, id)),
    writes: tokens.map((id) => labelOf(scene, id)),
    checked: forced.length,
    gap: usedCache ? largestDifference(scene.core, probabilities(false), probabilities(true)).value : undefined,
  };
}

/** Replaces the middle token of the decoder's input, and measures how far each position's logits move. */
export function tamper(scene: Scene) {
  const { view } = scene;
  const ids = scene.input.target[view.sentence] ?? [];
  const place = Math.floor(ids.length / 2);
  const id = anotherId(ids[place] as number, ids.slice(1), view.config.targetVocabulary);
  const target = scene.input.target.with(view.sentence, ids.with(place, id));
  const { distances, moved } = scene.withRun({ target }, (run) => changeIn(scene, run, 'output.logits'));
  const onward = moved.slice(place + 1).includes(true) ? 'onward' : 'own';
  return {
    labels: labelsIn(scene, 'decoder'),
    place,
    replacement: labelOf(scene, id),
    distances,
    answer: moved.slice(0, place).includes(true) ? 'all' : onward,
  } as const;
}

/** What the decoder writes for this source and for another when every cross-attention adds nothing. */
export function blind(scene: Scene) {
  const { sourceIds, view, opened } = scene;
  const example = view.readsIds ? undefined : view.examples.find((text) => text !== view.text);
  const other = example ? opened.sourceIds(example) : sourceIds.map((id) => (id + 1) % view.config.sourceVocabulary);
  const settings = { ...scene.conditions, maxTokens: scene.outputLimit(sourceIds.length) };
  const silenced = overriding(scene, { tensor: 'decoder.*.cross_attention.output', action: 'set', value: 0 });
  const intact = opened.generate(sourceIds, settings);
  const [own, others] = [sourceIds, other].map((ids) => opened.generate(ids, { ...settings, ...silenced })) as [
    Generation,
    Generation,
  ];
  const same = (a: Generation, b: Generation): boolean => `${a.tokens}` === `${b.tokens}`;
  const sourceText = (ids: number[]): string => opened.source.decode(ids.filter((id) => id !== opened.source.end));
  const varying = same(own, intact) ? 'right' : 'garbled';
  return {
    intact: textOf(scene, intact),
    pairs: [
      { source: sourceText(sourceIds), text: textOf(scene, own) },
      { source: sourceText(other), text: textOf(scene, others) },
    ],
    answer: same(own, others) ? 'same' : varying,
  } as const;
}
