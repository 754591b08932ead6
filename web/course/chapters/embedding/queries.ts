import {
  cosineSimilarity,
  largestDifference,
  principalComponents,
  statistics,
  topK,
} from '../../../engine/analysis/index.ts';
import { Problem } from '../../../engine/problem.ts';
import type { Scene } from '../../worker/scene.ts';
import { limitOf, vectorsOf } from '../overview/measure.ts';
import { ordinaryPlaces, ROUNDING, steadyRun } from '../overview/what-if.ts';
import { idAt, nearestTo, rowsOf, TABLE } from './table.ts';

/** No screen has room for more of the table's rows than this. */
const DRAWN_ROWS = 200;
const DEMO_POSITIONS = 40;
const NEIGHBOURS = 8;
/** A plane has room to keep three groups apart. The reader may ask for more. */
const MOST_GROUPS = 8;
const [GROUPS, GROUP_SIZE] = [3, 9];

/** The table, thinned out to what can be drawn, and the rows that the sentence takes from it. */
export function lookup(scene: Scene) {
  const size = scene.model.config.sourceVocabulary;
  const every = Math.ceil(size / DRAWN_ROWS);
  const sample = rowsOf(
    scene,
    Array.from({ length: Math.ceil(size / every) }, (_, at) => at * every),
  );
  return { tokens: scene.view.source, size, every, sample, rows: vectorsOf(scene, 'encoder.embedding.rows') };
}

/** One token at many positions, with its row left as it is, scaled, and scaled from a table of spread 1. */
export function balance(scene: Scene, { token, dimensions }: { token: number; dimensions: number }) {
  const { core } = scene;
  const { width, maxLength } = scene.model.config;
  const id = idAt(scene, token);
  const positions = scene.read('encoder.position.table', [[0, Math.min(DEMO_POSITIONS, maxLength)]]);
  const repeated = rowsOf(scene, new Array(positions.shape[0]).fill(id));
  const shape = { shape: positions.shape, axes: ['position', 'width'] as const };
  const board = scene.board('balance', 8 * positions.values.length + 4096);
  board.write('balance.row', shape, repeated.values).write('balance.positions', shape, positions.values);
  const own = statistics(core, repeated.values).rms;
  const factors = { plain: 1, scaled: Math.sqrt(width), large: Math.sqrt(width) / (own || 1) };
  const cases = (['plain', 'scaled', 'large'] as const).map((name) => {
    board.apply(`balance.${name}.word`, 'scale', ['balance.row'], { number: factors[name] });
    board.apply(`balance.${name}.sum`, 'add', [`balance.${name}.word`, 'balance.positions']);
    const sum = board.read(`balance.${name}.sum`, [null, [0, dimensions]]);
    const word = board.read(`balance.${name}.word`, [0, [0, dimensions]]);
    const size = statistics(core, board.read(`balance.${name}.word`).values).rms;
    return { name, word, sum, limit: limitOf(scene, sum.values), size };
  });
  const positionSize = statistics(core, positions.values).rms;
  return { label: scene.token('source', id).label, factor: factors.scaled, positionSize, cases };
}

/** The ids of a text typed into a figure. Half-typed text is no error, and has none. */
function typedIds({ opened, model }: Scene, text: string): number[] {
  try {
    return opened.source.encode(text.slice(0, 200)).filter((id) => id >= 0 && id < model.config.sourceVocabulary);
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

/** The tokens whose rows point most nearly the way of one token's, and for comparison a middling one and the last. */
export function neighbours(scene: Scene, { token, text, id }: { token: number; text: string; id: number }) {
  const typed = typedIds(scene, text);
  const size = scene.model.config.sourceVocabulary;
  const centre = id >= 0 && id < size ? id : (typed[0] ?? idAt(scene, token));
  const ranking = nearestTo(scene, centre, size);
  const others = [ranking.length >> 1, ranking.length - 1].filter((rank) => rank >= NEIGHBOURS);
  const ranks = [...Array(Math.min(NEIGHBOURS, ranking.length)).keys(), ...others];
  const entries = [
    { index: centre, value: 1, rank: 0 },
    ...ranks.map((rank) => ({ index: 0, value: 0, ...ranking[rank], rank: rank + 1 })),
  ];
  return {
    pieces: typed.length > 1 ? scene.tokens('source', typed) : [],
    unknown: text.trim() !== '' && typed.length === 0,
    limit: limitOf(scene, scene.read(TABLE, [centre]).values),
    entries: entries.map(({ index, value, rank }) => ({
      ...scene.token('source', index),
      rank,
      cosine: value,
      row: scene.read(TABLE, [index]),
    })),
  };
}

/** The longest words of the sentence, then those of the examples, since long words tend to carry the meaning. */
function mapSeeds(scene: Scene): number[] {
  const isWord = (id: number): boolean =>
    !scene.token('source', id).special && /^[\p{L}\p{N}]/u.test(scene.token('source', id).label);
  const longestFirst = (ids: number[]): number[] =>
    ids.filter(isWord).sort((a, b) => scene.token('source', b).label.length - scene.token('source', a).label.length);
  const spare = typedIds(scene, scene.view.examples[0]?.replaceAll('|', ' ') ?? '');
  const own = ordinaryPlaces(scene).map((place) => scene.sourceIds[place] as number);
  return [...new Set([...longestFirst(own.reverse()), ...longestFirst(spare.reverse()), ...scene.sourceIds])].slice(
    0,
    GROUPS,
  );
}

/** A few tokens and their neighbours, flattened to the plane in which they differ most. */
export function map(scene: Scene, { text }: { text: string }) {
  const typed = [...new Set(typedIds(scene, text))].slice(0, MOST_GROUPS);
  const seeds = typed.length > 0 ? typed : mapSeeds(scene);
  const groups = new Map(seeds.map((id, group) => [id, group]));
  const ranked = seeds.flatMap((seed, group) =>
    nearestTo(scene, seed, GROUP_SIZE - 1).map((one) => ({ ...one, group })),
  );
  // A token that is near several seeds joins the nearest.
  for (const { index, group } of ranked.sort((a, b) => b.value - a.value))
    if (!groups.has(index)) groups.set(index, group);
  const { points, explained } = principalComponents(scene.core, rowsOf(scene, [...groups.keys()]));
  return {
    explained,
    seeds: seeds.length,
    points: [...groups].map(([id, group], at) => ({
      label: scene.token('source', id).label,
      group,
      x: points[2 * at] ?? 0,
      y: points[2 * at + 1] ?? 0,
    })),
  };
}

/** One token of the sentence, said again at its end: the two looked-up rows, and the two that leave the encoder. */
export function repeated(scene: Scene, { token }: { token: number }) {
  const places = ordinaryPlaces(scene);
  const ids = scene.sourceIds.slice(0, scene.model.config.maxLength - 1);
  const first = Math.min(places.includes(token) ? token : (places[0] ?? 0), ids.length - 1);
  const second = Math.min((places.at(-1) ?? first) + 1, ids.length);
  ids.splice(second, 0, ids[first] ?? 0);
  return steadyRun(scene, ids, {}, (run) => {
    const pair = (name: string) => {
      const [a, b] = [first, second].map((place) => run.read(name, [0, place]).values) as [Float32Array, Float32Array];
      const values = Float32Array.of(...a, ...b);
      const same = largestDifference(scene.core, a, b).value <= ROUNDING;
      return { values, shape: [2, a.length], same, limit: limitOf(scene, values) };
    };
    const [rows, encoded] = [pair('encoder.embedding.rows'), pair('encoder.norm')];
    const answer = rows.same ? ('same' as const) : ('differ' as const);
    return { label: scene.token('source', ids[first] ?? 0).label, first, second, rows, encoded, answer };
  });
}

/** Three tokens to compare with one of the sentence: its nearest, the one with the next id, and a middling one. */
export function nearest(scene: Scene) {
  const [centre = 0] = mapSeeds(scene);
  const size = scene.model.config.sourceVocabulary;
  const ranking = nearestTo(scene, centre, size)
    .map(({ index }) => index)
    .filter((id) => !scene.token('source', id).special);
  const next = centre + 1 < size ? centre + 1 : Math.max(0, centre - 1);
  const ids = [...new Set([ranking[0] ?? centre, next, ranking[ranking.length >> 1] ?? centre])].sort((a, b) => a - b);
  const cosines = cosineSimilarity(scene.core, rowsOf(scene, ids), rowsOf(scene, [centre])).values;
  const answer = topK(scene.core, cosines, 1)[0]?.index ?? 0;
  return { centre: scene.token('source', centre), choices: scene.tokens('source', ids), cosines, answer };
}
