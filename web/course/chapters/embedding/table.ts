/** Reading the source's embedding table. This runs in the worker. */
import { nearestRows, type Ranked } from '../../../engine/analysis/index.ts';
import type { Scene } from '../../worker/scene.ts';

export const TABLE = 'encoder.embedding.table';
/** The table is compared in parts of this many values, so that a large one is never copied whole. */
const PART = 1 << 20;

/** The id at a place of the source, or at its last place if that one is padding. */
export const idAt = ({ sourceIds }: Scene, place: number): number =>
  sourceIds[Math.min(place, sourceIds.length - 1)] ?? 0;

export function rowsOf(scene: Scene, ids: readonly number[]): { values: Float32Array; shape: number[] } {
  const { width } = scene.model.config;
  const values = new Float32Array(ids.length * width);
  for (const [at, id] of ids.entries()) values.set(scene.read(TABLE, [id]).values, at * width);
  return { values, shape: [ids.length, width] };
}

/** Up to `count` other tokens, by the cosine between their rows and that of `id`. */
export function nearestTo(scene: Scene, id: number, count: number): Ranked[] {
  const { width, sourceVocabulary } = scene.model.config;
  const vector = scene.read(TABLE, [id]).values;
  const rows = Math.ceil(PART / width);
  const found: Ranked[] = [];
  for (let first = 0; first < sourceVocabulary; first += rows) {
    const part = scene.read(TABLE, [[first, first + rows]]);
    for (const { index, value } of nearestRows(scene.core, part, vector, count + 1)) {
      if (first + index !== id) found.push({ index: first + index, value });
    }
  }
  return found.sort((a, b) => b.value - a.value).slice(0, count);
}
