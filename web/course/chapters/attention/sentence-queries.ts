/** Attention at work on the reader's own sentence. `prefix` names a sublayer: `encoder.0.self_attention`. */
import {
  difference,
  headMeasures,
  largestDifference,
  rowStatistics,
  statistics,
  topK,
} from '../../../engine/analysis/index.ts';
import type { Slice } from '../../../engine/types.ts';
import { overriding, rowOf } from '../../layers/stream.ts';
import type { Scene } from '../../worker/scene.ts';
import { type Plain, plain, put, runningTotals, settingOf, weigh, weightedValues, working } from './working.ts';

export interface HeadOf {
  prefix: string;
  head: number;
}

/** What the run multiplied the scores by. */
export const factorOf = (scene: Scene, prefix: string): number => settingOf(scene, `${prefix}.scaled`, 'factor');
const fillOf = (scene: Scene, prefix: string): number => settingOf(scene, `${prefix}.masked`, 'fill');

/** A place that the page asked for may be one sentence out of date. */
const within = (place: number, count = 1): number => Math.min(place, count - 1);

/** The keys that a chart of one row has room to name, in the order of the sentence. */
const MOST_BARS = 8;
const chartedKeys = (scene: Scene, row: Float32Array): number[] =>
  topK(scene.core, row, MOST_BARS)
    .map(({ index }) => index)
    .sort((a, b) => a - b);

/** What the projections read: the norm of the stream, or under post-norm the stream itself. */
const inputOf = (scene: Scene, prefix: string): Slice => scene.read(scene.run.info(`${prefix}.q`).inputs[0] as string);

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

export function projections(scene: Scene, { prefix }: { prefix: string }) {
  const roles = ['q', 'k', 'v'].map((name) => ({
    weight: scene.read(`${prefix}.${name}.weight`),
    result: scene.read(`${prefix}.${name}`),
  }));
  return { x: inputOf(scene, prefix), roles };
}

/** The weights that the input would give if it were its own query and key, beside those of the real heads. */
export function unprojected(scene: Scene, { prefix }: { prefix: string }) {
  const { width, heads } = scene.model.config;
  const x = inputOf(scene, prefix);
  const measured = <Weights extends Plain>(weights: Weights, head: number) => {
    const mask = scene.read(`${prefix}.mask`, [head]);
    return { weights, mask, own: headMeasures(scene.core, weights, mask, true).same };
  };
  const bare = working(scene, x.shape, (board) => {
    put(put(board, 'x', x), 'mask', scene.read(`${prefix}.mask`, [0])).apply('scores', 'matmul_transposed', ['x', 'x']);
    return measured(weigh(board, 'weights', 1 / Math.sqrt(width), fillOf(scene, prefix)), 0);
  });
  const real = Array.from({ length: heads }, (_, head) => measured(scene.read(`${prefix}.weights`, [head]), head));
  const own = statistics(
    scene.core,
    real.map((head) => head.own),
  ).mean;
  return { bare, heads: real, own };
}

/** One score, term by term. */
export function products(scene: Scene, { prefix, head, ...pair }: HeadOf & { row: number; column: number }) {
  const [, , queries, keys] = scene.run.info(`${prefix}.scores`).shape;
  const [row, column] = [within(pair.row, queries), within(pair.column, keys)];
  const { terms } = scene.run.explain({ tensor: `${prefix}.scores`, index: [scene.view.sentence, head, row, column] });
  const values = Float32Array.from(terms, ({ value }) => value);
  return {
    row,
    column,
    q: scene.read(`${prefix}.q_heads`, [head, row]),
    k: scene.read(`${prefix}.k_heads`, [head, column]),
    products: values,
    totals: runningTotals(scene, { values, shape: [values.length, 1] }).values,
    largest: topK(scene.core, values, 1, 'magnitude')[0]?.index ?? 0,
  };
}

/** The same scores through softmax, with and without the division. */
export function scaling(scene: Scene, { prefix, head, row: wanted }: HeadOf & { row: number }) {
  const [scores, mask] = [scene.read(`${prefix}.scores`, [head]), scene.read(`${prefix}.mask`, [head])];
  const { width, heads } = scene.model.config;
  return working(scene, scores.shape, (board) => {
    put(put(board, 'scores', scores), 'mask', mask);
    const under = (name: string, factor: number) => {
      const weights = weigh(board, name, factor, fillOf(scene, prefix));
      const { spread } = statistics(scene.core, board.read(`${name}.scaled`).values);
      return { weights, spread, peak: headMeasures(scene.core, weights, mask, false).peak };
    };
    const [divided, raw] = [under('divided', 1 / Math.sqrt(width / heads)), under('raw', 1)];
    const row = within(wanted, scores.shape[0]);
    return { scores, mask, divided, raw, row, charted: chartedKeys(scene, rowOf(divided.weights, row)) };
  });
}

/** One query's weighted sum of the values. */
export function mixture(scene: Scene, { prefix, head, row: wanted }: HeadOf & { row: number }) {
  const row = within(wanted, scene.run.info(`${prefix}.weights`).shape[2]);
  const weights = scene.read(scene.run.info(`${prefix}.context`).inputs[0] as string, [head, row]);
  const v = scene.read(`${prefix}.v_heads`, [head]);
  const context = scene.read(`${prefix}.context`, [head, row]);
  return { row, weights, v, context, ...weightedValues(scene, weights.values, v) };
}

/** A difference this small, relative to the numbers, is rounding. */
const ROUNDING = 1e-4;

/** A linear map would answer twice the input with twice the output. */
export function doubling(scene: Scene, { prefix, head }: HeadOf) {
  const read = (name: string): Slice => scene.read(`${prefix}.${name}`, [head]);
  const [q, mask] = [read('q_heads'), read('mask')];
  return working(scene, q.shape, (board) => {
    put(put(put(put(board, 'q', q), 'k', read('k_heads')), 'v', read('v_heads')), 'mask', mask);
    const attend = (name: string, times: number) => {
      for (const role of ['q', 'k', 'v']) board.apply(`${name}.${role}`, 'scale', [role], { number: times });
      board.apply(`${name}.scores`, 'matmul_transposed', [`${name}.q`, `${name}.k`]);
      const weights = weigh(board, name, factorOf(scene, prefix), fillOf(scene, prefix), `${name}.scores`);
      return {
        weights,
        mixed: board.apply(`${name}.mixed`, 'matmul', [name, `${name}.v`]).read(`${name}.mixed`).values,
      };
    };
    const [once, twice] = [attend('once', 1), attend('twice', 2)];
    const doubled = board.apply('doubled', 'scale', ['once.mixed'], { number: 2 }).read('doubled').values;
    const gap = (other: Float32Array): number => largestDifference(scene.core, twice.mixed, other).value;
    const matches = (other: Float32Array): boolean => gap(other) <= ROUNDING * statistics(scene.core, other).rms;
    const answer = matches(once.mixed) ? 'same' : matches(doubled) ? 'doubles' : 'other';
    return { answer: answer as typeof answer, once: once.weights, twice: twice.weights, mask, gap: gap(doubled) };
  });
}

/** Runs the model again with the value of one query's strongest key set to zeros. */
export function erasedValue(scene: Scene, { prefix, head, row: wanted }: HeadOf & { row: number }) {
  const row = within(wanted, scene.run.info(`${prefix}.weights`).shape[2]);
  const before = scene.read(`${prefix}.weights`, [head, row]);
  const column = topK(scene.core, before.values, 1)[0]?.index ?? 0;
  const erase = { tensor: `${prefix}.v_heads`, index: [null, head, column], action: 'set', value: 0 } as const;
  return scene.withRun(overriding(scene, erase), (run) => {
    const read = (name: string): Plain => plain(run.read(`${prefix}.${name}`, [scene.view.sentence, head, row]));
    const [after, mixedAfter] = [read('weights'), read('context')];
    const change = difference(scene.core, after.values, before.values)[column] ?? 0;
    const answer = change > 0 ? 'rises' : change < 0 ? 'falls' : 'same';
    const mixedBefore = scene.read(`${prefix}.context`, [head, row]);
    const charted = chartedKeys(scene, before.values);
    return { answer: answer as typeof answer, row, column, charted, before, after, mixedBefore, mixedAfter };
  });
}

/**
 * The head and the query of an encoder layer that show best what attention does: a row with a clear favourite and a
 * real runner-up, and if possible one word looking at another.
 */
export function telling(scene: Scene, { prefix }: { prefix: string }) {
  const { source } = scene.view;
  const isWord = (place: number): boolean =>
    !source[place]?.special && /[\p{L}\p{N}]/u.test(source[place]?.label ?? '');
  let best = { head: 0, token: 0, merit: -1 };
  for (let head = 0; head < scene.model.config.heads; head++) {
    const weights = scene.read(`${prefix}.weights`, [head]);
    for (const token of scene.sourceIds.keys()) {
      const [first, second] = topK(scene.core, rowOf(weights, token), 2);
      if (!first || !second) continue;
      const flaws = [first.index === token, !isWord(token), !isWord(first.index)].filter(Boolean).length;
      const merit = ((first.value - second.value) * second.value) / 4 ** flaws;
      if (merit > best.merit) best = { head, token, merit };
    }
  }
  return { head: best.head, token: best.token };
}
