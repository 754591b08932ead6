import { largestDifference, rowStatistics, statistics, topK } from '../../../engine/analysis/index.ts';
import type { Board } from '../../../engine/board.ts';
import { NORM_FORMULAS, NORM_ORDERS, type Slice, type Switches } from '../../../engine/types.ts';
import {
  afterDropout,
  cosine,
  labelsIn,
  locate,
  overriding,
  type Spot,
  streamOf,
  sublayersOf,
  textOf,
} from '../../layers/stream.ts';
import type { Stack } from '../../parts.ts';
import type { Scene } from '../../worker/scene.ts';
import { plain } from '../attention/working.ts';

/** What a sublayer's norm reads. */
const normInput = (scene: Scene, prefix: string): string =>
  `${prefix}.${scene.view.switches.normOrder === 'pre' ? 'input' : 'sum'}`;

/** Lends a board that holds `x`, and the `gain` and `bias` that leave a norm's result alone. */
function onBoard<Result>(scene: Scene, x: Slice, use: (board: Board) => Result): Result {
  const width = x.shape.at(-1) as number;
  const vector = { shape: [width], axes: ['width'] } as const;
  return scene.withBoard((board) => {
    board.write('x', { shape: [x.values.length / width, width], axes: ['source', 'width'] }, x.values);
    board.write('gain', vector, new Float32Array(width).fill(1)).write('bias', vector, new Float32Array(width));
    return use(board);
  });
}

function standardise(board: Board, name: string, input: string, formula: Switches['normFormula']): Slice {
  return board.apply(name, 'norm', [input, 'gain', 'bias'], { option: NORM_FORMULAS.indexOf(formula) }).read(name);
}

/** The four tensors of one sublayer, for one token or for all. */
export function sublayer(scene: Scene, asked: Spot & { whole: boolean }) {
  const { prefix, token, label, labels } = locate(scene, asked);
  const read = (name: string) => scene.read(name, asked.whole ? [] : [token]);
  const sum = read(`${prefix}.sum`);
  return {
    label,
    labels,
    whole: asked.whole,
    sublayer: asked.sublayer,
    order: scene.view.switches.normOrder,
    hasResidual: !scene.view.switches.noResiduals,
    input: read(`${prefix}.input`),
    norm: read(`${prefix}.norm`),
    branch: read(afterDropout(scene, `${prefix}.output`)),
    sum,
  };
}

/** One token's vector as it arrives at a norm, centred, divided by its spread, and with the gain and bias. */
export function stages(scene: Scene, spot: Spot) {
  const { prefix, token, label } = locate(scene, spot);
  const x = scene.read(normInput(scene, prefix), [token]);
  const { mean } = statistics(scene.core, x.values);
  const between = onBoard(scene, x, (board) => {
    const shift = x.values.map(() => -mean);
    board.write('shift', { shape: [1, shift.length], axes: ['source', 'width'] }, shift);
    const centred = board.apply('centred', 'add', ['x', 'shift']).read('centred');
    return [centred, standardise(board, 'standard', 'x', scene.view.switches.normFormula)].map(plain);
  });
  const vectors = [x, ...between, scene.read(`${prefix}.norm`, [token])];
  return { label, stages: vectors.map((vector) => ({ vector, ...statistics(scene.core, vector.values) })) };
}

/** Every token's mean, spread and range: before the norm, once standardised, and after the gain and bias. */
export function spreads(scene: Scene, spot: Spot) {
  const { prefix, labels } = locate(scene, spot);
  const x = scene.read(normInput(scene, prefix));
  const standard = onBoard(scene, x, (board) => standardise(board, 'standard', 'x', scene.view.switches.normFormula));
  return { labels, panels: [x, standard, scene.read(`${prefix}.norm`)].map((one) => rowStatistics(scene.core, one)) };
}

const POWERS = Array.from({ length: 33 }, (_, place) => place / 4 - 7);

/** Both formulas on one token's vector times 10 to the `power`, and how the result's spread depends on that power. */
export function formulas(scene: Scene, asked: Spot & { power: number }) {
  const { prefix, token, label } = locate(scene, asked);
  const x = scene.read(normInput(scene, prefix), [token]);
  const dimension = topK(scene.core, x.values, 1, 'magnitude')[0]?.index ?? 0;
  return onBoard(scene, x, (board) => {
    const powers = [asked.power, ...POWERS];
    for (const [at, power] of powers.entries()) board.apply(`scaled${at}`, 'scale', ['x'], { number: 10 ** power });
    const both = NORM_FORMULAS.map((formula) => {
      const [own, ...curve] = powers.map(
        (_, at) => standardise(board, `${formula}${at}`, `scaled${at}`, formula).values,
      );
      const { facts, value } = board.explain({ tensor: `${formula}0`, index: [0, dimension] });
      const fact = (name: string): number => facts[name]?.value as number;
      return {
        formula,
        squares: fact('squares'),
        count: fact('count'),
        divisor: fact('divisor'),
        value,
        values: own as Float32Array,
        spreads: curve.map((values) => statistics(scene.core, values).spread),
      };
    });
    const [a, b] = both.map(({ values }) => values) as [Float32Array, Float32Array];
    return { label, dimension, powers: POWERS, both, gap: largestDifference(scene.core, a, b).value };
  });
}

/** The same weights wired both ways: the size of the encoder's stream after each sublayer, and the output. */
export function orders(scene: Scene) {
  const stream = streamOf(scene, 'encoder');
  const both = NORM_ORDERS.map((order) => {
    const switches = { ...scene.conditions.switches, normOrder: order };
    const sizes = scene.withRun({ switches }, (run) =>
      stream.map(({ tensor }) => statistics(scene.core, run.read(tensor, [scene.view.sentence]).values).rms),
    );
    return { order, sizes, text: textOf(scene, scene.generate({ switches })) };
  });
  return { stream, both, own: scene.model.switches.normOrder };
}

/** For one token, the length of the stream around each sublayer of a stack, and of what each branch adds. */
export function branches(scene: Scene, { stack, token }: { stack: Stack; token: number }) {
  const labels = labelsIn(scene, stack);
  const place = Math.min(token, labels.length - 1);
  const length = (name: string): number => statistics(scene.core, scene.read(name, [place]).values).length;
  const rows = sublayersOf(scene, stack).map((stage) => ({
    ...stage,
    before: length(`${stage.prefix}.input`),
    branch: length(afterDropout(scene, `${stage.prefix}.output`)),
    after: length(stage.tensor),
  }));
  return { label: labels[place] as string, rows, text: textOf(scene, scene.generation) };
}

/** What a norm makes of a token's vector, and of ten times that vector. */
export function tenfold(scene: Scene, spot: Spot) {
  const { prefix, token, label } = locate(scene, spot);
  const x = scene.read(normInput(scene, prefix), [token]);
  return onBoard(scene, x, (board) => {
    const larger = board.apply('larger', 'scale', ['x'], { number: 10 }).read('larger');
    const result = (input: string) =>
      plain(standardise(board, `${input}.norm`, input, scene.view.switches.normFormula));
    const [before, after] = [result('x'), result('larger')];
    const [from, to] = [statistics(scene.core, before.values).length, statistics(scene.core, after.values).length];
    const grown = to > 5 * from ? 'tenfold' : 'between';
    const answer = to > 1.05 * from ? grown : 'same';
    const gap = largestDifference(scene.core, before.values, after.values).value;
    return { label, inputs: [plain(x), plain(larger)], outputs: [before, after], gap, answer } as const;
  });
}

/** Drops either side of one residual sum, and measures how like its old self the encoder's result remains. */
export function cuts(scene: Scene, spot: Spot) {
  const { prefix } = locate(scene, spot);
  const intact = scene.read('encoder.norm').values;
  const keeping = (side: number) => {
    const changes = overriding(scene, { tensor: `${prefix}.sum`, action: 'bypass', value: side });
    const result = scene.withRun(changes, (run) => run.read('encoder.norm', [scene.view.sentence]).values);
    return { likeness: cosine(scene, intact, result), text: textOf(scene, scene.generate(changes)) };
  };
  // Without residuals the sum has only the branch: there is no second side to keep.
  const [branch, residual] = [keeping(0), keeping(scene.view.switches.noResiduals ? 0 : 1)];
  const worse = residual.likeness < branch.likeness ? 'residual' : 'branch';
  const answer = Math.abs(residual.likeness - branch.likeness) >= 0.01 ? worse : 'same';
  return { text: textOf(scene, scene.generation), branch, residual, answer } as const;
}
