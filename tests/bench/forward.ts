import type { Core } from '../../web/engine/core.ts';
import { type Model, Run } from '../../web/engine/model.ts';
import { type Batch, randomBatch, randomModel, SIZES } from './cases.ts';
import { ONNX_SET_UPS, onnxSession } from './onnx.ts';
import { agreement, type Row, timeRow } from './rows.ts';
import { race } from './timing.ts';

const PEER = 'ONNX Runtime Web';
const SHAPES = [
  [2, 4],
  [1, 12],
  [1, 32],
  [2, 60],
];

/** Races `works` against each set-up of the peer on one batch, after checking that each computes what we do. */
async function raceOnnx(model: Model, batch: Batch, seconds: number, works?: Record<string, () => unknown>) {
  const run = new Run(model.core);
  // Like the peer, we hand the output to JavaScript.
  const ours = () => model.run({ source: batch.source, target: batch.target }, run).read('output.probabilities').values;
  const sessions = [];
  let difference = 0;
  for (const setUp of ONNX_SET_UPS) {
    const session = await onnxSession(model, batch, setUp);
    sessions.push({ setUp, ...session });
    // Logarithms, since with thousands of words every probability is within the tolerance of 0.
    difference = Math.max(difference, agreement(setUp, ours().map(Math.log), (await session.run()).map(Math.log)));
  }
  const peers = Object.fromEntries(sessions.map((session) => [session.setUp, session.run]));
  const times = await race({ ...(works ?? { ours }), ...peers }, seconds);
  for (const session of sessions) await session.release();
  run.free();
  const setUps = Object.fromEntries(ONNX_SET_UPS.map((setUp) => [setUp, times[setUp]]));
  return { times, theirs: Math.min(...Object.values(setUps)), setUps, difference };
}

export async function* forward(core: Core, seconds: number): AsyncGenerator<Row> {
  const ratios: number[] = [];
  for (const [name, config] of Object.entries(SIZES)) {
    const model = randomModel(core, config);
    // Not counted: in a page's first seconds the browser is still optimising both sides' code.
    if (ratios.length === 0) await raceOnnx(model, randomBatch(config, 2, 12), seconds);
    for (const [sentences, tokens] of SHAPES) {
      const { times, ...peer } = await raceOnnx(model, randomBatch(config, sentences, tokens), seconds);
      const work = `forward, ${name}, ${sentences}x${tokens}`;
      const row = timeRow({ work, peer: PEER, ours: times.ours, target: 1.5, ...peer });
      ratios.push(row.ratio);
      yield row;
    }
    model.free();
  }
  const ratio = ratios.reduce((product, each) => product * each) ** (1 / ratios.length);
  yield { work: 'forward, geometric mean', peer: PEER, ratio, target: 2 };
}

/** The peer, given the tokens that we generated as a whole, must choose each of them too. */
async function checkGenerated(model: Model, source: number[], tokens: number[]): Promise<void> {
  const start = 1;
  const target = [start, ...tokens].slice(0, source.length);
  const session = await onnxSession(model, { source: [source], target: [target], labels: [] }, 'standard');
  const probabilities = await session.run();
  const words = model.config.targetVocabulary;
  const rows = target.map((_, place) => probabilities.subarray(place * words, (place + 1) * words));
  const choices = rows.map((row) => row.indexOf(Math.max(...row)));
  agreement('cached decoding', tokens.slice(0, source.length), choices);
  await session.release();
}

/** A step is the mean of steps 1 to 32 after a source of 12 tokens; step 0 also pays for the encoder. */
export async function* decoding(core: Core, seconds: number): AsyncGenerator<Row> {
  const steps = 32;
  const model = randomModel(core, SIZES.small);
  const [source] = randomBatch(model.config, 1, 12).source;
  const generate = (maxTokens: number) => model.generate({ source, maxTokens, end: -1 });
  const { tokens, usedCache } = generate(steps + 1);
  if (!usedCache || tokens.length !== steps + 1) throw new Error('Generation did not take its cached steps');
  await checkGenerated(model, source, tokens);

  const works = { first: () => generate(1), all: () => generate(steps + 1) };
  const { times, ...peer } = await raceOnnx(model, randomBatch(model.config, 1, 1), seconds, works);
  const ours = (times.all - times.first) / steps;
  yield timeRow({ work: 'cached decoding step, small', peer: `${PEER}, forward 1x1`, ours, target: 3, ...peer });
  model.free();
}
