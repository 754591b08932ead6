import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Model } from '../../web/engine/model.ts';
import { Team } from '../../web/engine/team.ts';
import { Teammate } from '../../web/engine/teammate.ts';
import { Trainer } from '../../web/engine/trainer.ts';
import { readRunFile, toFloats } from '../../web/files/index.ts';
import { describeBothCores } from '../support/cores.ts';
import { ODD } from '../support/models.ts';
import { repoPath } from '../support/paths.ts';

const PLAIN_ADAM = { learningRate: 1e-3, beta2: 0.999, warmupSteps: 0, constantRate: true, weightDecay: 0, clip: 0 };
const close = (actual, expected, tolerance) =>
  assert.ok(Math.abs(actual - expected) <= tolerance * (1 + Math.abs(expected)), `${actual} is not ${expected}`);

function encoded(sentences) {
  const offsets = [0];
  for (const sentence of sentences) offsets.push(offsets.at(-1) + sentence.length);
  return { ids: Int32Array.from(sentences.flat()), offsets: Int32Array.from(offsets) };
}

// Each is told apart by its first two tokens.
const SENTENCES = Array.from({ length: 49 }, (_, i) => [4 + (i % 7), 4 + Math.floor(i / 7), ...Array(i % 5).fill(3)]);
const PAIRS = { source: encoded(SENTENCES), target: encoded(SENTENCES.map((sentence) => sentence.slice(1))) };

describeBothCores('training', (core) => {
  const trainer = (data, settings, switches) =>
    new Trainer(new Model(core, ODD, switches).initialise(1), data, settings);

  for (const name of readdirSync(repoPath('tests/reference/runs'))) {
    test(`ten Adam losses agree with PyTorch: ${name}`, () => {
      const { model, input, tensors } = readRunFile(core, readFileSync(repoPath('tests/reference/runs', name)));
      const adam = new Trainer(model, undefined, PLAIN_ADAM);
      const losses = toFloats(core, tensors.get('run/losses'));
      assert.equal(losses.length, 10);
      for (const expected of losses) close(adam.step(input).loss, expected, 2e-5);
    });
  }

  test('an epoch shows every pair once, in batches of about one length, and leaves out what is too long', () => {
    const data = { source: encoded([...SENTENCES, Array(14).fill(4)]), target: encoded([...SENTENCES, [4]]) };
    const learner = trainer(data, { batchTokens: 24 });
    assert.equal(learner.epoch.pairs, 49);
    const epoch = () =>
      Array.from({ length: learner.epoch.steps }, () => {
        learner.step();
        const { values, shape } = learner.tape.read('encoder.ids');
        const lengths = learner.tape.read('encoder.lengths');
        assert.ok(values.length <= 24 && lengths.high - lengths.low <= 1);
        return Array.from({ length: shape[0] }, (_, row) => values.slice(row * shape[1], row * shape[1] + 2).join());
      }).flat();
    const [first, second] = [epoch(), epoch()];
    assert.deepEqual(first.toSorted(), SENTENCES.map((sentence) => sentence.slice(0, 2).join()).sort());
    assert.deepEqual(second.toSorted(), first.toSorted());
    assert.notDeepEqual(second, first);
  });

  test('padding adds nothing to the loss or the gradient', () => {
    const short = { source: [[3, 4]], target: [[1, 5]], labels: [[5, 2]] };
    const long = { source: [[3, 4, 5, 6]], target: [[1, 5, 6, 7]], labels: [[5, 6, 7, 2]] };
    const both = Object.fromEntries(Object.keys(short).map((key) => [key, [...short[key], ...long[key]]]));
    const model = new Model(core, ODD).initialise(1);
    const [a, b, mixed] = [short, long, both].map((batch) => {
      const run = model.run(batch);
      return [...run.read('loss.mean').values, ...run.gradient('encoder.embedding.table').values];
    });
    for (const [i, value] of mixed.entries()) close(value, (2 * a[i] + 4 * b[i]) / 6, 1e-5);
  });

  test('the rate climbs and then falls, and one update can be followed term by term', () => {
    const learner = trainer(PAIRS, { steps: 6, warmupSteps: 2, learningRate: 0.04, clip: 0.5, weightDecay: 0.1 });
    const cell = { tensor: 'decoder.1.feed_forward.output.weight', index: [9, 2] };
    for (const expected of [0.02, 0.04, 0.04, 0.03, 0.02, 0.01]) {
      learner.findEveryGradient();
      assert.equal(learner.tape.gradient('encoder.norm').values.length > 0, true);
      const gradient = learner.model.weights.gradient(cell.tensor, cell.index).values[0];
      const { rate, gradientNorm, weight } = learner.updateWatching(cell);
      close(rate, expected, 1e-7);
      close(weight.clipped, gradient * Math.min(1, 0.5 / gradientNorm), 1e-7);
      const change = (-rate * weight.firstCorrected) / (Math.sqrt(weight.secondCorrected) + 1e-8);
      close(
        learner.model.weights.read(cell.tensor, cell.index).values[0],
        weight.before * (1 - rate * 0.1) + change,
        1e-6,
      );
    }
  });

  test('workers that share the steps get what one worker gets', async () => {
    const settings = { shards: 3, batchTokens: 60, dropout: 0.1, labelSmoothing: 0.1, warmupSteps: 1 };
    const [alone, leader] = [trainer(PAIRS, settings), trainer(PAIRS, settings)];
    const team = new Team(leader, [new Teammate(), new Teammate()]);
    for (let step = 0; step < 6; step++) {
      if (step === 3) for (const each of [alone, leader]) each.setLearningRate(1e-3);
      const [expected, actual] = [alone.step(), await team.step()];
      close(actual.loss, expected.loss, 1e-5);
      close(actual.gradientNorm, expected.gradientNorm, 1e-4);
    }
  });

  test('a loss that is not finite leaves the weights as they were', () => {
    const learner = trainer(PAIRS, {}, { mask: 'zeros', maskFill: '-infinity' });
    const before = learner.model.snapshot();
    assert.throws(() => learner.step(), /stopped being finite at step 1.*Lower the learning rate/);
    assert.deepEqual(learner.model.snapshot(), before);
  });
});
