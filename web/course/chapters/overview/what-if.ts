/** For queries that change the source and compare. This runs in the worker. */
import type { Run } from '../../../engine/model.ts';
import type { Switches } from '../../../engine/types.ts';
import type { Scene } from '../../worker/scene.ts';

/** Differences up to this size come from adding the same numbers in another order. */
export const ROUNDING = 1e-4;

/** The places of the source that hold a word or a number: no special token, and no punctuation if that can be helped. */
export function ordinaryPlaces(scene: Scene): number[] {
  const tokens = scene.tokens('source', scene.sourceIds);
  const plain = [...tokens.keys()].filter((at) => !tokens[at]?.special);
  const words = plain.filter((at) => /[\p{L}\p{N}]/u.test(tokens[at]?.label ?? ''));
  return words.length > 1 ? words : plain;
}

/** The reader's conditions without dropout, whose noise would differ between the two sides of a comparison. */
export const steadily = (scene: Scene, switches: Partial<Switches> = {}) => ({
  ...scene.conditions,
  dropout: 0,
  switches: { ...scene.conditions.switches, ...switches },
});

/** Lends `use` a run of the encoder over other ids. */
export function steadyRun<Result>(
  scene: Scene,
  ids: readonly number[],
  switches: Partial<Switches>,
  use: (run: Run) => Result,
): Result {
  const alone = { source: [ids], target: [[scene.opened.start]], padSourceTo: ids.length };
  return scene.withRun({ ...steadily(scene, switches), ...alone }, use);
}

/** What the model writes for other ids, always taking its best guess. */
export function steadyOutput(
  scene: Scene,
  ids: readonly number[],
  switches: Partial<Switches> = {},
  padSourceTo = ids.length,
) {
  const options = { ...steadily(scene, switches), padSourceTo, maxTokens: scene.outputLimit(ids.length) };
  return scene.tokens('target', scene.opened.generate(ids, options).tokens);
}
