/** The mistakes that need no training, each made on the current model and sentence, without the reader's changes. */
import { largestDifference, rowStatistics } from '../../../engine/analysis/index.ts';
import type { Override, Slice } from '../../../engine/types.ts';
import { probabilitiesUnder } from '../../changes/queries.ts';
import { NO_CHANGES, type SceneInputs } from '../../state.ts';
import type { Scene } from '../../worker/scene.ts';
import { type Plain, plain } from '../attention/working.ts';
import { DROPOUT_RATE, ODD_WIDTH, type Outcome, TOO_LONG } from './cards.ts';

export interface Picture {
  caption: 'weights' | 'result' | 'pads' | 'dropped' | 'head';
  /** For the caption. */
  number?: number;
  data: Slice | Plain;
  mask?: Plain;
  rows?: string[];
  columns?: string[];
  /** What each row adds up to. */
  sums?: number[];
}

/** What a line adds to the positional table, or writes into it. */
export interface Misfit {
  line: 'addition' | 'assignment';
  offered: Plain;
  table: Plain;
  /** Of the rows of `offered`, where they are tokens. */
  labels: string[];
}

export interface Exhibit {
  outcome: Outcome;
  pictures: Picture[];
  outputs: { label: 'writes' | 'pads' | 'run' | 'alone' | 'inBatch'; number: number; text: string; wrong: boolean }[];
  misfit?: Misfit;
  /** As PyTorch words it. */
  error?: string;
}

type Inputs = Partial<Omit<SceneInputs, 'model'>>;

/** Rounding alone moves a probability by less than this. */
const SAME_PROBABILITY = 1e-4;
const PAD_COUNTS = [0, 2, 4, 8, 16];
const DROPOUT_RUNS = [0, 1, 2, 3];
const PICTURED_HEADS = 4;
const BASE = 10000;

const labels = (tokens: readonly { label: string }[]): string[] => tokens.map(({ label }) => label);

/** Lends `use` the shown sentence alone, on the model as saved, decoded greedily. */
export function withSound<Result>(scene: Scene, use: (sound: Scene) => Result): Result {
  const alone = { text: scene.sourceIds.join(' '), ids: true };
  return scene.withScene({ ...NO_CHANGES, ...alone, decoding: {} }, use);
}

/** The sentence under each of `variants`: what the model writes, and how likely it finds the sound output's tokens. */
function trials(sound: Scene, variants: readonly Inputs[]) {
  const { tokens } = sound.generation;
  const usual = probabilitiesUnder(sound, tokens);
  const all = variants.map((inputs) =>
    sound.withScene(inputs, (scene) => ({
      text: scene.view.outputText,
      wrong: scene.view.outputText !== sound.view.outputText,
      probabilities: probabilitiesUnder(scene, tokens),
    })),
  );
  const moved = all.some(
    ({ wrong, probabilities }) => wrong || largestDifference(sound.core, probabilities, usual).value > SAME_PROBABILITY,
  );
  const values = Float32Array.from(all.flatMap(({ probabilities }) => probabilities));
  return {
    outcome: moved ? ('varies' as const) : ('harmless' as const),
    written: all.map(({ text, wrong }) => ({ text, wrong })),
    table: { data: { values, shape: [all.length, tokens.length] }, columns: labels(sound.view.output) },
  };
}

function attentionOf(scene: Scene, prefix: string, head: number): Pick<Picture, 'data' | 'mask'> {
  const dropped = `${prefix}.weights_dropped`;
  return {
    data: plain(scene.read(scene.run.has(dropped) ? dropped : `${prefix}.weights`, [head])),
    mask: plain(scene.read(`${prefix}.mask`, [head])),
  };
}

function infinity(sound: Scene, fixed: boolean): Exhibit {
  const switches = { mask: 'tril', maskDiagonal: fixed ? 0 : -1, maskFill: '-infinity' } as const;
  const last = sound.model.config.decoderLayers - 1;
  const rows = labels(sound.view.decoderInput);
  const written = trials(sound, [{ switches }]).written;
  return sound.withRun({ switches }, (run) => {
    const weights = (layer: number) => ({
      number: layer,
      data: plain(run.read(`decoder.${layer}.self_attention.weights`, [0, 0])),
      mask: plain(run.read(`decoder.${layer}.self_attention.mask`, [0, 0])),
      rows: [],
      columns: [],
    });
    const spoiled = rowStatistics(sound.core, run.read('output.probabilities', [0])).filter((row) => row.nonFinite > 0);
    const pictures: Picture[] = [
      { caption: 'weights', ...weights(0), rows },
      {
        caption: 'result',
        number: 0,
        data: plain(run.read('decoder.0.feed_forward.result', [0])),
        rows: [],
        columns: [],
      },
      { caption: 'weights', ...weights(Math.min(1, last)) },
    ];
    return {
      outcome: spoiled.length > 1 ? 'spreads' : spoiled.length === 1 ? 'oneRow' : 'harmless',
      pictures: pictures.slice(0, last > 0 ? 3 : 2),
      outputs: written.map((one) => ({ label: 'writes', number: 0, ...one })),
    };
  });
}

function padding(sound: Scene, fixed: boolean): Exhibit {
  const room = sound.model.config.maxLength - sound.sourceIds.length;
  const counts = [...new Set(PAD_COUNTS.map((count) => Math.min(count, room)))];
  const variants = counts.map((count) => ({ padding: count, switches: { noPaddingMask: !fixed } }));
  const { outcome, written, table } = trials(sound, variants);
  return {
    outcome,
    pictures: [{ caption: 'pads', ...table, rows: counts.map(String) }],
    outputs: written
      .map((one, place) => ({ label: 'pads' as const, number: counts[place] as number, ...one }))
      .filter((_, place) => place % 2 === 0),
  };
}

function dropout(sound: Scene, fixed: boolean): Exhibit {
  const variants = DROPOUT_RUNS.map((dropoutSeed) => ({ dropout: fixed ? 0 : DROPOUT_RATE, dropoutSeed }));
  const { outcome, written } = trials(sound, variants);
  const tokens = labels(sound.view.source);
  const pictures = variants.slice(0, 2).map((inputs, number): Picture => {
    const { data } = sound.withScene(inputs, (scene) => attentionOf(scene, 'encoder.0.self_attention', 0));
    const sums = rowStatistics(sound.core, data).map(({ sum }) => sum);
    return { caption: 'dropped', number, data, columns: tokens, sums };
  });
  return { outcome, pictures, outputs: written.slice(0, 3).map((one, number) => ({ label: 'run', number, ...one })) };
}

/**
 * The sentence heads a batch of as many sentences as there are heads, each shorter than the last. Broadcasting then
 * gives its head h the mask of sentence h, and nothing else of the others reaches it.
 */
function batchMask(sound: Scene, fixed: boolean): Exhibit {
  const { heads } = sound.model.config;
  const tokens = labels(sound.view.source);
  const lengths = Array.from({ length: heads }, (_, place) => Math.ceil((tokens.length * (heads - place)) / heads));
  const tensor = 'encoder.*.self_attention.mask';
  const overrides = (fixed ? [] : lengths).flatMap((length, head) =>
    tokens
      .slice(length)
      .map((_, past): Override => ({ tensor, index: [null, head, null, length + past], action: 'set', value: 0 })),
  );
  const { outcome, written } = trials(sound, [{}, { overrides }]);
  const pictures = sound.withScene({ overrides }, (scene) =>
    lengths.slice(0, PICTURED_HEADS).map(
      (_, head): Picture => ({
        caption: 'head',
        number: head,
        ...attentionOf(scene, 'encoder.0.self_attention', head),
        rows: [],
        columns: tokens,
      }),
    ),
  );
  // A very sure model may hardly notice, but its heads have the wrong masks all the same.
  const misread = pictures.some(({ mask }) => mask?.values.includes(0));
  return {
    outcome: misread ? 'varies' : outcome,
    pictures,
    outputs: written.map((one, at) => ({ label: at ? 'inBatch' : 'alone', number: heads, ...one })),
  };
}

const sinusoids = (scene: Scene, shape: [positions: number, width: number], base = BASE): Plain =>
  scene.withBoard((board) =>
    plain(board.make('table', 'sinusoid', { shape, axes: ['position', 'width'] }, { number: base }).read('table')),
  );

const gathered = (rows: number, columns: number, cell: (row: number, column: number) => number | undefined): Plain => ({
  shape: [rows, columns],
  values: Float32Array.from({ length: rows * columns }, (_, at) => cell(Math.floor(at / columns), at % columns) ?? 0),
});

/** PyTorch cannot run in the page, so its two messages are quoted. A test runs the cards' lines and compares. */
const judged = (misfit: Misfit, fits: boolean, error: string): Exhibit => ({
  pictures: [],
  outputs: [],
  misfit,
  ...(fits ? { outcome: 'harmless' } : { outcome: 'error', error }),
});

/** The sentence is cut or repeated to the card's length. */
function tooLong(sound: Scene, fixed: boolean): Exhibit {
  const { tokens, maxLength } = TOO_LONG;
  const { width } = sound.model.config;
  const [own, { values }] = [labels(sound.view.source), sound.read('encoder.embedding.scaled')];
  const offered = gathered(tokens, width, (row, column) => values[(row % own.length) * width + column]);
  const names = Array.from({ length: tokens }, (_, row) => own[row % own.length] as string);
  const rows = fixed ? tokens : maxLength;
  return judged(
    { line: 'addition', offered, table: sinusoids(sound, [rows, width]), labels: names },
    rows === tokens,
    `The size of tensor a (${tokens}) must match the size of tensor b (${rows}) at non-singleton dimension 1`,
  );
}

/** Twice the width at the square of the base has the same angles, and room for every cosine. */
function oddWidth(sound: Scene, fixed: boolean): Exhibit {
  const { positions, width } = ODD_WIDTH;
  const places = Math.floor(width / 2);
  const cosines = fixed ? places : Math.ceil(width / 2);
  const wider = sinusoids(sound, [positions, 2 * width], BASE ** 2);
  const offered = gathered(positions, cosines, (row, angle) => wider.values[row * 2 * width + 2 * angle + 1]);
  return judged(
    { line: 'assignment', offered, table: sinusoids(sound, [positions, width]), labels: [] },
    cosines === places,
    `The expanded size of the tensor (${places}) must match the existing size (${cosines}) at non-singleton dimension 1.  Target sizes: [${positions}, ${places}].  Tensor sizes: [${positions}, ${cosines}]`,
  );
}

export const EXHIBITS = {
  infinity,
  padding,
  'batch-mask': batchMask,
  'too-long': tooLong,
  'odd-width': oddWidth,
  dropout,
};
export type ExhibitId = keyof typeof EXHIBITS;
