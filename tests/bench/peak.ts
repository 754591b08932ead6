/** How near the forward pass comes to all that the processor can do through 128-bit WebAssembly SIMD. */
import wabt from 'wabt';
import type { Core } from '../../web/engine/core.ts';
import { Run } from '../../web/engine/model.ts';
import { forwardOperations, randomBatch, randomModel, SIZES } from './cases.ts';
import { agreement, type Row } from './rows.ts';
import { race } from './timing.ts';

const LANES = 4;
const UNROLL = 8;
const MULTIPLY_ADDS = 2 ** 26;
/** Too few chains leave the units idle, and too many spill registers. The best count is the peak. */
const CHAINS = [8, 10, 12];

/** A loop that touches no memory: independent chains of `sum += a * b`. */
async function bareLoop(chains: number): Promise<() => number> {
  const each = (line: (sum: string, chain: number) => string) =>
    Array.from({ length: chains }, (_, chain) => line(`$sum${chain}`, chain)).join('\n');
  const step = each(
    (sum) => `(local.set ${sum} (f32x4.relaxed_madd (local.get $a) (local.get $a) (local.get ${sum})))`,
  );
  const text = `(module (func (export "run") (param $rounds i32) (param $factor f32) (result f32)
    (local $a v128) ${each((sum) => `(local ${sum} v128)`)}
    (local.set $a (f32x4.splat (local.get $factor)))
    ${each((sum, chain) => `(local.set ${sum} (f32x4.splat (f32.const ${chain})))`)}
    (loop $again ${step.repeat(UNROLL)}
      (br_if $again (local.tee $rounds (i32.sub (local.get $rounds) (i32.const 1)))))
    (f32.const 0) ${each((sum) => `(f32.add (f32x4.extract_lane 0 (local.get ${sum})))`)}))`;
  const { buffer } = (await wabt()).parseWat('loop.wat', text, { relaxed_simd: true }).toBinary({});
  const run = (await WebAssembly.instantiate(buffer)).instance.exports.run as (
    rounds: number,
    factor: number,
  ) => number;
  agreement('the bare loop', [run(10, 1)], [chains * UNROLL * 10 + (chains * (chains - 1)) / 2]);
  return () => run(MULTIPLY_ADDS / (chains * UNROLL), 0.5);
}

export async function* peak(core: Core, seconds: number): AsyncGenerator<Row> {
  const model = randomModel(core, SIZES.tutorial);
  const { source, target } = randomBatch(model.config, 2, 60);
  const run = new Run(core);
  const loops = await Promise.all(CHAINS.map(async (chains) => [`${chains} chains`, await bareLoop(chains)]));
  const works = { forward: () => model.run({ source, target }, run), ...Object.fromEntries(loops) };
  const { forward, ...loopTimes } = await race<string>(works, 2 * seconds);
  const ours = forwardOperations(model.config, 2, 60) / forward / 1e6;
  const theirs = (2 * LANES * MULTIPLY_ADDS) / Math.min(...Object.values(loopTimes)) / 1e6;
  const work = 'forward, tutorial, 2x60';
  yield { work, peer: 'a bare multiply-add loop', unit: 'GFLOP/s', ours, theirs, ratio: ours / theirs, target: 0.8 };
  run.free();
  model.free();
}
