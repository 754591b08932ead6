import { type Core, whole } from '../core.ts';
import { FIELD_BYTES } from '../struct.ts';
import { type Numbers, type Ranked, requireEqual, rowsAndColumns } from './matrix.ts';

/** The cosine between each row of `a` and each row of `b`. */
export function cosineSimilarity(core: Core, a: Numbers, b = a): { values: Float32Array; shape: [number, number] } {
  const [[aRows, width], [bRows, bWidth]] = [rowsAndColumns(a), rowsAndColumns(b)];
  requireEqual('columns', width, bWidth);
  return core.scratch((scratch) => {
    const cosines = scratch.room(aRows * bRows * FIELD_BYTES);
    core.call('gf_cosine_similarity', scratch.floats(a.values), aRows, scratch.floats(b.values), bRows, width, cosines);
    return { values: core.floats(cosines, aRows * bRows), shape: [aRows, bRows] };
  });
}

/** The `k` largest values, largest first. */
export function topK(core: Core, values: ArrayLike<number>, k: number, by: 'value' | 'magnitude' = 'value'): Ranked[] {
  const wanted = whole('k', Math.max(0, Math.min(k, values.length)));
  return core.scratch((scratch) => {
    const places = scratch.room(wanted * FIELD_BYTES);
    const found = core.call(
      'gf_top_k',
      scratch.floats(values),
      values.length,
      wanted,
      Number(by === 'magnitude'),
      places,
    );
    return Array.from(core.ints(places, found), (index) => ({ index, value: values[index] as number }));
  });
}

/** The `k` rows that point most nearly the way of `vector`, with their cosines. */
export const nearestRows = (core: Core, matrix: Numbers, vector: ArrayLike<number>, k: number): Ranked[] =>
  topK(core, cosineSimilarity(core, matrix, { values: vector, shape: [vector.length] }).values, k);
