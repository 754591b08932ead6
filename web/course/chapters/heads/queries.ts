import { difference, headMeasures, statistics } from '../../../engine/analysis/index.ts';
import type { Axis } from '../../../engine/types.ts';
import { silencing } from '../../changes/overrides.ts';
import type { AttentionKind } from '../../state.ts';
import type { Scene } from '../../worker/scene.ts';
import { factorOf, type HeadOf } from '../attention/sentence-queries.ts';
import { matrix, plain, put } from '../attention/working.ts';

/** The first rows of a [token, width] tensor, and where `split_heads` sends each of their pieces. */
export function pieces(scene: Scene, { tensor, most }: { tensor: string; most: number }) {
  const { heads } = scene.model.config;
  const rows = scene.read(tensor, [[0, most]]);
  const [tokens = 1] = rows.shape;
  const count = tokens * heads;
  // Splitting the pieces' own numbers tells which piece lands in each place.
  const order = scene.withBoard((board) => {
    const shape = { shape: [1, tokens, heads], axes: ['batch', 'source', 'width'] as Axis[] };
    const settings = { number: heads, option: Number(scene.view.switches.noHeadTranspose) };
    board.write('numbers', shape, [...Array(count).keys()]).apply('split', 'split_heads', ['numbers'], settings);
    return [...board.read('split').values];
  }, 2 * count);
  return { rows, heads, order, tokens: scene.view.source.map(({ label }) => label) };
}

/** What each head's piece of one token's row adds to the sublayer's output. */
export function contributions(scene: Scene, { prefix, row: wanted }: { prefix: string; row: number }) {
  const { heads, width } = scene.model.config;
  const row = Math.min(wanted, scene.view.source.length - 1);
  const merged = scene.read(`${prefix}.merged`, [row]);
  const apart = { shape: [heads, width], values: new Float32Array(heads * width) };
  for (let head = 0, start = 0; head < heads; head++, start += width / heads) {
    apart.values.set(merged.values.subarray(start, start + width / heads), head * width + start);
  }
  const shares = scene.withBoard(
    (board) => {
      put(board, 'apart', apart).write('weight', matrix(width, width), scene.read(`${prefix}.output.weight`).values);
      return plain(board.apply('shares', 'matmul_transposed', ['apart', 'weight']).read('shares'));
    },
    width * (width + 2 * heads),
  );
  return { row, merged, shares, output: scene.read(`${prefix}.output`, [row]) };
}

/** Every head of every layer of one attention, each with its measurements. */
export function all(scene: Scene, { kind }: { kind: AttentionKind }) {
  const { heads, encoderLayers, decoderLayers } = scene.model.config;
  const aligned = kind !== 'decoder.cross_attention';
  const inEncoder = kind === 'encoder.self_attention';
  // Padding asks nothing, so its rows are not measured.
  const queries = (inEncoder ? scene.input.source : scene.input.target)[scene.view.sentence]?.length ?? 1;
  const layers = Array.from({ length: inEncoder ? encoderLayers : decoderLayers }, (_, layer) =>
    Array.from({ length: heads }, (_, head) => {
      const prefix = kind.replace('.', `.${layer}.`);
      const real = (name: string) => scene.read(`${prefix}.${name}`, [head, [0, queries]]);
      const [weights, mask] = [scene.read(`${prefix}.weights`, [head]), scene.read(`${prefix}.mask`, [head])];
      const measures = headMeasures(scene.core, real('weights'), real('mask'), aligned);
      return { prefix, layer, head, weights, mask, measures };
    }),
  );
  return { kind, layers };
}

export function divisor(scene: Scene, { prefix }: { prefix: string }) {
  const { width, heads } = scene.model.config;
  const factor = factorOf(scene, prefix);
  const roots = [
    ['head', width / heads],
    ['model', width],
    ['nothing', 1],
  ] as const;
  return roots.find(([, size]) => Math.abs(factor * Math.sqrt(size) - 1) < 1e-4)?.[0];
}

/** Runs the model again with one head silenced, and counts the columns of the sublayer's output that move. */
export function silenced(scene: Scene, { prefix, head }: HeadOf) {
  const { width, heads } = scene.model.config;
  const own = `${prefix}.context`;
  const sounding = (scene.conditions.overrides ?? []).filter(({ tensor }) => tensor !== own);
  const under = (overrides: typeof sounding) =>
    scene.withRun({ overrides }, (run) =>
      ['merged', 'output'].map((name) => run.read(`${prefix}.${name}`, [scene.view.sentence])),
    );
  const [before, after] = [under(sounding), under([...sounding, silencing(prefix, head)])];
  const [merged, output] = before.map(({ values, shape }, at) => ({
    shape,
    values: difference(scene.core, after[at]?.values ?? values, values),
  }));
  const changed = width - statistics(scene.core, output?.values.subarray(0, width) ?? []).zeros;
  const answer = changed === 0 ? 'none' : changed <= width / heads && heads > 1 ? 'own' : 'all';
  return { answer: answer as typeof answer, changed, merged, output };
}
