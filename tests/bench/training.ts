import { wrap } from 'comlink';
import type { Core } from '../../web/engine/core.ts';
import { Team } from '../../web/engine/team.ts';
import type { Teammate } from '../../web/engine/teammate.ts';
import { Trainer } from '../../web/engine/trainer.ts';
import { randomBatch, randomModel, SIZES } from './cases.ts';
import { agreement, type Row, timeRow } from './rows.ts';
import teammateSource from './teammate.worker.ts?worker';
import { startTensorFlow, tensorFlowTrainer } from './tfjs.ts';
import { race } from './timing.ts';

const PEERS = {
  stock: 'TensorFlow.js wasm',
  tuned: 'TensorFlow.js wasm, with its matrix gradient rewritten',
};
const ADAM = { learningRate: 1e-4, beta1: 0.9, beta2: 0.98, epsilon: 1e-8 };
/** Plain Adam at a constant rate, which is what the peer has. */
const SETTINGS = { ...ADAM, constantRate: true, warmupSteps: 0, weightDecay: 0, clip: 0 };

/** The later losses agree only if the gradients and the updates do. */
async function losses(step: () => number | Promise<number>, count = 3): Promise<number[]> {
  const seen = [];
  while (seen.length < count) seen.push(await step());
  return seen;
}

export async function* training(core: Core, seconds: number): AsyncGenerator<Row> {
  await startTensorFlow();
  for (const [name, target] of Object.entries({ tiny: 12, small: 9 })) {
    const work = `training step, ${name}, 32x12`;
    const model = randomModel(core, SIZES[name]);
    const batch = randomBatch(model.config, 32, 12);
    const [stock, tuned] = [false, true].map((tune) => tensorFlowTrainer(model, batch, ADAM, tune));
    const trainer = new Trainer(model, undefined, SETTINGS);
    const ours = () => trainer.step(batch).loss;
    const expected = await losses(ours);
    const differences = {
      stock: agreement(work, expected, await losses(stock.step)),
      tuned: agreement(work, expected, await losses(tuned.step)),
    };
    const times = await race({ ours, stock: stock.step, tuned: tuned.step }, 2 * seconds);
    for (const [setUp, peer] of Object.entries(PEERS)) {
      yield timeRow({ work, peer, ours: times.ours, theirs: times[setUp], target, difference: differences[setUp] });
    }
    stock.release();
    tuned.release();
    trainer.free();
    model.free();
  }
}

const encode = (rows: number[][]) => ({
  ids: Int32Array.from(rows.flat()),
  offsets: Int32Array.from({ length: rows.length + 1 }, (_, row) => row * rows[0].length),
});

export async function* workers(core: Core, seconds: number): AsyncGenerator<Row> {
  // The helper works one step ahead, so a sample of a single step would leave its time out.
  const stepsPerSample = 5;
  const batchTokens = 1024;
  const work = `training step, small, ${batchTokens} tokens, 2 workers`;
  const { source, target } = randomBatch(SIZES.small, 1024, 15);
  const data = { source: encode(source), target: encode(target) };
  const worker = new Worker(URL.createObjectURL(new Blob([teammateSource])));
  const [pair, alone] = [[wrap<Teammate>(worker)], []].map((mates) => {
    const trainer = new Trainer(randomModel(core, SIZES.small), data, { ...SETTINGS, batchTokens, shards: 2 });
    const team = new Team(trainer, mates);
    return () => losses(async () => (await team.step()).loss, stepsPerSample);
  });
  const difference = agreement(work, await pair(), await alone());
  const times = await race({ pair, alone }, 2 * seconds);
  worker.terminate();
  const [ours, theirs] = [times.pair / stepsPerSample, times.alone / stepsPerSample];
  yield timeRow({ work, peer: '1 worker', ours, theirs, target: 1.6, difference });
}
