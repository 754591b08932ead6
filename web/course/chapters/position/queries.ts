import { cosineSimilarity, difference, largestDifference } from '../../../engine/analysis/index.ts';
import type { Tape } from '../../../engine/tape.ts';
import type { Scene } from '../../worker/scene.ts';
import { limitOf } from '../overview/measure.ts';
import { ordinaryPlaces, ROUNDING, steadyOutput, steadyRun } from '../overview/what-if.ts';

const TABLE = 'encoder.position.table';
const USUAL_BASE = 10_000;
/** A model file may hold its table in half precision, which is this coarse. */
const STORAGE_ERROR = 1e-3;

export interface Waves {
  length: number;
  width: number;
  base: number;
}

/** A table made by the model's own op, on a board of this name so that its cells can be inspected. */
function makeTable(scene: Scene, name: string, { length, width, base }: Waves): Tape {
  const shape = { shape: [length, width], axes: ['position', 'width'] as const };
  return scene.board(name, 2 * length * width + 4096).make(`${name}.table`, 'sinusoid', shape, { number: base });
}

/** The chosen dimensions of a table of any size, each over all positions. */
export function curves(scene: Scene, { dimensions, ...waves }: Waves & { dimensions: readonly number[] }) {
  const board = makeTable(scene, 'curves', waves);
  const present = dimensions.filter((dimension) => dimension < waves.width);
  return present.map((dimension) => ({ dimension, values: board.read('curves.table', [null, dimension]).values }));
}

/** A small table, and the angle by which each of its pairs turns from one position to the next. */
export function clocks(scene: Scene, { length, width }: Omit<Waves, 'base'>) {
  const board = makeTable(scene, 'clocks', { length, width, base: USUAL_BASE });
  const speeds = Array.from({ length: width / 2 }, (_, pair) => {
    return board.explain({ tensor: 'clocks.table', index: [1, 2 * pair] }).facts.angle?.value ?? 0;
  });
  return { table: board.read('clocks.table'), speeds };
}

export const similarity = (scene: Scene) => cosineSimilarity(scene.core, scene.read(TABLE));

/** Two different words, far enough apart for their order to matter. */
function usualPair(scene: Scene): [number, number] {
  const { sourceIds } = scene;
  const [first = 0, ...rest] = ordinaryPlaces(scene);
  const different = rest.filter((place) => sourceIds[place] !== sourceIds[first]);
  return [first, different.at(-2) ?? different[0] ?? sourceIds.length - 1];
}

/** The sentence with two tokens swapped, with positions and without: what changes in each token's vector, and in the output. */
export function swap(scene: Scene, { pair }: { pair: readonly number[] }) {
  const ids = scene.sourceIds;
  const { width } = scene.model.config;
  const [a, b] =
    pair.length === 2 && pair.every((place) => place < ids.length) ? (pair as [number, number]) : usualPair(scene);
  const movedTo = ids.map((_, place) => (place === a ? b : place === b ? a : place));
  const swapped = movedTo.map((place) => ids[place] as number);
  const compare = (noPositions: boolean) => {
    const encode = (row: number[]) =>
      steadyRun(scene, row, { noPositions }, (run) => run.read('encoder.norm', [0]).values);
    const [before, after] = [encode(ids), encode(swapped)];
    // Each token is compared with itself, wherever it has gone.
    const followed = new Float32Array(after.length);
    for (const [place, to] of movedTo.entries())
      followed.set(after.subarray(to * width, (to + 1) * width), place * width);
    const largest = largestDifference(scene.core, followed, before).value;
    const write = (row: number[]): string =>
      scene.opened.target.decode(steadyOutput(scene, row, { noPositions }).map(({ id }) => id));
    return {
      change: { values: difference(scene.core, followed, before), shape: [ids.length, width] },
      largest,
      same: largest <= ROUNDING,
      outputs: [write(ids), write(swapped)],
    };
  };
  const [on, off] = [compare(false), compare(true)];
  const limit = on.same ? 1 : limitOf(scene, on.change.values);
  return {
    pair: [a, b],
    movedTo,
    tokens: scene.tokens('source', ids),
    swapped: scene.tokens('source', swapped),
    on,
    off,
    limit,
  };
}

/** The first `dimensions` of what goes into the first layer, and of its two parts. */
export function sum(scene: Scene, { dimensions }: { dimensions: number }) {
  const names = ['encoder.embedding.scaled', 'encoder.position.rows', 'encoder.position.sum'];
  const slices = names.map((name) => scene.read(name, [null, [0, dimensions]]));
  const limit = Math.max(1, limitOf(scene, scene.read('encoder.position.sum').values));
  return { tokens: scene.view.source, slices, limit };
}

/** The model's table beside a fresh one from the formula. */
export function drift(scene: Scene) {
  const own = scene.read(TABLE);
  const [length = 1, width = 1] = own.shape;
  const fresh = makeTable(scene, 'formula', { length, width, base: USUAL_BASE }).read('formula.table');
  const largest = largestDifference(scene.core, own.values, fresh.values).value;
  return { own, fresh, largest, answer: largest <= STORAGE_ERROR ? ('same' as const) : ('differs' as const) };
}

/** Two pairs of positions with the same gap, one early and one late. */
export function gaps(scene: Scene) {
  const table = scene.read(TABLE);
  const length = table.shape[0] ?? 1;
  const gap = Math.min(3, length - 1);
  const last = length - 1 - gap;
  const pairs = [Math.min(2, last), Math.min(40, last)].map((from) => {
    const row = cosineSimilarity(scene.core, scene.read(TABLE, [from]), table).values;
    return { from, to: from + gap, row, cosine: row[from + gap] ?? 0 };
  });
  const lead = (pairs[0]?.cosine ?? 0) - (pairs[1]?.cosine ?? 0);
  const answer =
    Math.abs(lead) <= STORAGE_ERROR ? ('same' as const) : lead > 0 ? ('early' as const) : ('late' as const);
  return { pairs, answer };
}
