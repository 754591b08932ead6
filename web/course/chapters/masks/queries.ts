import { maskVerdict, statistics, topK } from '../../../engine/analysis/index.ts';
import type { Board } from '../../../engine/board.ts';
import type { Run } from '../../../engine/model.ts';
import { MASK_FILLS } from '../../../engine/types.ts';
import { rowOf } from '../../layers/stream.ts';
import type { Scene } from '../../worker/scene.ts';
import type { HeadOf } from '../attention/sentence-queries.ts';
import { matrix, type Plain, plain, put, weigh } from '../attention/working.ts';
import { onReference, referenceOf } from './reference.ts';

const PATTERN = 'decoder.self_attention.pattern';
const CAUSAL = { mask: 'tril', maskDiagonal: 0, maskInverted: false } as const;

/** The decoder's mask, what it does to one head, and the verdict on all heads. */
export function masked(scene: Scene, { prefix, head }: HeadOf) {
  const { sentence } = scene.view;
  return onReference(scene, (run, { target, tokens, answers }) => {
    const length = target[sentence]?.length ?? 1;
    const headOf = (of: number) => ({
      mask: run.read(`${prefix}.mask`, [sentence, of]),
      weights: run.read(`${prefix}.weights`, [sentence, of]),
    });
    const { heads } = scene.model.config;
    return {
      prefix,
      head,
      tokens,
      answers,
      length,
      ...headOf(head),
      heads: Array.from({ length: heads }, (_, of) => headOf(of)),
      /** The mask as the switches alone make it, and the pattern before its polarity is read. */
      unpainted: run.read('decoder.self_attention.mask', [sentence, head]).values,
      pattern: run.has(PATTERN) ? plain(run.read(PATTERN)) : undefined,
      verdict: maskVerdict(scene.core, run.read(`${prefix}.mask`, [sentence, null, [0, length], [0, length]])),
      inspectable: run === scene.run,
    };
  });
}

const FILL_VALUES = { '-1e9': -1e9, '0': 0, '-infinity': Number.NEGATIVE_INFINITY } as const;
const FILL_TOKENS = 6;

/** The start of one row of real scores under each fill: with its future hidden, and with every key hidden. */
export function fills(scene: Scene, { prefix, head, row: wanted }: HeadOf & { row: number | undefined }) {
  return onReference(scene, (run, { tokens }) => {
    const size = Math.min(tokens.length, FILL_TOKENS);
    const start = (of: number, end: number) => run.read(`${prefix}.scaled`, [scene.view.sentence, head, of, [0, end]]);
    // The lower a row's own scores, the more a fill of 0 takes from them.
    const lowness = Array.from({ length: Math.max(size - 2, 0) }, (_, at) => -start(at + 1, at + 2).high);
    const row = Math.min(wanted ?? (topK(scene.core, lowness, 1)[0]?.index ?? -1) + 1, size - 1);
    const scores = start(row, size);
    const board = put(scene.board('fills', 1024), 'fills.scores', scores)
      .make('fills.mask', 'tril', matrix(1, size), { option: row })
      .write('fills.empty.mask', matrix(1, size), new Float32Array(size));
    const under = (name: string, mask: string, fill: number) => {
      board
        .apply(`${name}.masked`, 'masked_fill', ['fills.scores', mask], { number: fill })
        .apply(`${name}.weights`, 'softmax', [`${name}.masked`]);
      return { masked: board.read(`${name}.masked`), weights: board.read(`${name}.weights`), mask: board.read(mask) };
    };
    const cases = MASK_FILLS.map((fill, at) => {
      const causal = under(`fills.${at}`, 'fills.mask', FILL_VALUES[fill]);
      const leaked = statistics(scene.core, causal.weights.values.subarray(row + 1)).sum;
      return { fill, ...causal, leaked, empty: under(`fills.${at}.empty`, 'fills.empty.mask', FILL_VALUES[fill]) };
    });
    return { row, tokens: tokens.slice(0, size), total: tokens.length, cases };
  });
}

/** The sentence with padding after it, once with the padding hidden and once not. */
export function padding(scene: Scene, { prefix, head, pads }: HeadOf & { pads: number }) {
  const { inputs, source } = scene.view;
  const room = scene.model.config.maxLength - (source.length - inputs.padding);
  const length = scene.sourceIds.length;
  const under = (noPaddingMask: boolean) =>
    scene.withScene({ padding: Math.min(pads, room), switches: { ...inputs.switches, noPaddingMask } }, (other) => {
      const tokens = other.view.source.map(({ label }) => label);
      const onPadding = other.read(`${prefix}.weights`, [head, [0, length], [length, tokens.length]]);
      return {
        tokens,
        weights: other.read(`${prefix}.weights`, [head]),
        mask: other.read(`${prefix}.mask`, [head]),
        share: statistics(scene.core, onPadding.values).sum / length,
        text: other.view.outputText,
      };
    });
  return { hidden: under(false), shown: under(true) };
}

const BROADCAST_TOKENS = 5;
const BROADCAST_HEADS = 4;

/** A real batch of two: the start of the decoder's input, and a shorter start that has to be padded. */
export function broadcast(scene: Scene) {
  const { sourceIds, conditions, view } = scene;
  const long = (referenceOf(scene).target[view.sentence] ?? []).slice(0, BROADCAST_TOKENS);
  const target = [long, long.slice(0, Math.max(1, long.length - 2))];
  const switches = { ...conditions.switches, ...CAUSAL, noPaddingMask: false };
  return scene.withRun({ source: [sourceIds, sourceIds], target, switches, overrides: [] }, (run) => {
    const read = (...selection: number[]): Plain => plain(run.read('decoder.self_attention.mask', selection));
    const heads = Math.min(scene.model.config.heads, BROADCAST_HEADS);
    return {
      shape: run.info('decoder.self_attention.mask').shape,
      pattern: plain(run.read(PATTERN)),
      sentences: target.map((_, sentence) => ({
        // The pattern hides nothing in the last row, so that row is the padding alone.
        padding: read(sentence, 0, long.length - 1),
        masks: Array.from({ length: heads }, (_, head) => read(sentence, head)),
      })),
    };
  });
}

const SMALL = matrix(4, 4);

/** Writes `name`, which is 1 - `of`. */
function complement(board: Board, name: string, of: string): Board {
  const { shape } = board.info(of);
  return board
    .apply(`${name}.negated`, 'scale', [of], { number: -1 })
    .make(`${name}.ones`, 'tril', matrix(shape[0] ?? 1, shape[1] ?? 1), { option: shape[1] ?? 1 })
    .apply(name, 'add', [`${name}.ones`, `${name}.negated`]);
}

/** Equal scores through four ways of reading a mask. `careless` gives the same triangle of ones to them all. */
export function conventions(scene: Scene, { careless }: { careless: boolean }) {
  return scene.withBoard((board) => {
    board.write('scores', SMALL, new Float32Array(16)).make('tril', 'tril', SMALL);
    complement(board, 'above', 'tril').apply('added', 'masked_fill', ['scores', 'tril'], { number: -Infinity });
    const keeping = (name: string, mask: string, fill = -Infinity): Plain =>
      weigh(board, name, 1, fill, 'scores', mask);
    const [hiding, float] = careless ? ['tril', 'tril'] : ['above', 'added'];
    complement(board, 'not_hidden', hiding).apply('sum', 'add', ['scores', float]).apply('float', 'softmax', ['sum']);
    const result = (written: string, weights: Plain) => ({
      written: plain(board.read(written)),
      weights,
      verdict: maskVerdict(scene.core, { ...weights, values: weights.values.map((weight) => weight || 0) }),
    });
    return {
      here: result('tril', keeping('here', 'tril', -1e9)),
      module: result(hiding, keeping('module', 'not_hidden')),
      boolean: result('tril', keeping('boolean', 'tril')),
      float: result(float, plain(board.read('float'))),
    };
  }, 1024);
}

/** Lends `use` a run over the reference with another pattern, and without the reader's painting. */
function withPattern<Result>(scene: Scene, mask: Float32Array, use: (run: Run) => Result): Result {
  const switches = { ...scene.conditions.switches, ...CAUSAL };
  return scene.withRun({ target: referenceOf(scene).target, switches, overrides: [], mask }, use);
}

function outcomeOf(scene: Scene, run: Run, { prefix, head }: HeadOf) {
  const read = (name: string) => run.read(`${prefix}.${name}`, [scene.view.sentence, head]);
  return { tokens: referenceOf(scene).tokens, mask: read('mask'), weights: read('weights') };
}

export function allZeros(scene: Scene, head: HeadOf) {
  return withPattern(scene, new Float32Array(referenceOf(scene).tokens.length ** 2), (run) => {
    const outcome = outcomeOf(scene, run, head);
    const { nonFinite, max } = statistics(scene.core, rowOf(outcome.weights, 0));
    const answer = nonFinite ? 'nan' : max === 0 ? 'zero' : 'equal';
    return { ...outcome, answer: answer as typeof answer };
  });
}

/** `1 - triu(k=-1)`, which is often taken for the causal mask. */
export function flippedTriangle(scene: Scene, head: HeadOf) {
  const size = referenceOf(scene).tokens.length;
  const pattern = scene.withBoard(
    (board) => {
      board.make('triu', 'triu', matrix(size, size), { option: -1 });
      return plain(complement(board, 'pattern', 'triu').read('pattern'));
    },
    4 * size * size,
  );
  const { leaks, emptyRows, hiddenPast } = maskVerdict(scene.core, pattern);
  const answer = leaks ? 'shows' : hiddenPast ? 'hides' : 'causal';
  const outcome = withPattern(scene, pattern.values, (run) => outcomeOf(scene, run, head));
  return { ...outcome, emptyRows, answer: answer as typeof answer };
}
