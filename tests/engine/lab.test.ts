import assert from 'node:assert/strict';
import { test } from 'node:test';
import { previewOf, tableOf } from '../../web/course/training/pair-reader.ts';
import type { Moment, TrainingPlan } from '../../web/course/training/plan.ts';
import { TrainingRun } from '../../web/course/training/run.ts';
import type { Model } from '../../web/engine/model.ts';
import { SIZES_BY_WIDTH, taskRecipe } from '../../web/engine/recipes.ts';
import { Trainer } from '../../web/engine/trainer.ts';
import { readModelFile } from '../../web/files/model-file.ts';
import { modelForTask } from '../../web/files/untrained.ts';
import { loadCore } from '../support/cores.ts';
import { madeUpPairs } from '../support/lab.ts';

const core = loadCore();
const sizes = SIZES_BY_WIDTH[16];
const SHORT: TrainingPlan = {
  material: 'sort',
  sizes,
  settings: { steps: 30, warmupSteps: 5, seed: 4 },
  snapshots: true,
};

function runTo(run: TrainingRun, step: number, from = run.start()): Moment[] {
  const moments = [from];
  while (moments.at(-1).step < step) moments.push(run.advance());
  return moments;
}

/** By name: a file does not hold the filler between the rows of a weight. */
const weightsIn = ({ weights }: Model) => weights.tensors().map(({ name }) => [name, weights.read(name).values]);
const weightsOf = (run: TrainingRun, step = Infinity) => weightsIn(readModelFile(core, run.modelFile('x', step)).model);

function close(actual: number, expected: number): void {
  assert.ok(Math.abs(actual - expected) <= 1e-4 * Math.abs(expected) + 1e-8, `${actual} is not ${expected}`);
}

async function ownPlan(text: string): Promise<TrainingPlan> {
  const { counts, split } = previewOf(await tableOf(text, 'utf-8', () => {}), {});
  const settings = { steps: 100, warmupSteps: 10, learningRate: 0.01, dropout: 0 };
  return { material: { id: 1, name: 'own', count: counts.train, split }, sizes: { ...sizes, maxLength: 40 }, settings };
}

test('reverse passes 95% within 800 steps of its recipe, and the clearest head reads the source backwards', async () => {
  const run = await TrainingRun.prepare(core, { material: 'reverse', ...taskRecipe('reverse', 32) });
  let moment = run.start();
  assert.equal(moment.accuracy, 0);
  while (moment.step < 800 && !(moment.accuracy >= 0.95)) moment = run.advance();
  assert.ok(moment.accuracy >= 0.95, `${moment.accuracy} at step ${moment.step}`);
  const { values, shape } = moment.heads[moment.clearest].weights;
  const digits = shape[1] - 1;
  let nearMirror = 0;
  for (let row = 0; row < digits; row++) {
    for (let key = 0; key < digits; key++)
      if (Math.abs(row + key - (digits - 1)) <= 1) nearMirror += values[row * shape[1] + key];
  }
  assert.ok(nearMirror / digits > 0.7, `${nearMirror / digits} of its weight is near the mirrored place`);
  for (const { right, output, target } of moment.samples) {
    assert.equal(right, output.map(({ label }) => label).join(' ') === target);
  }
});

test("watching, opening and saving leave the weights bit for bit a plain trainer's, also after a reset", async () => {
  const plain = modelForTask(core, 'sort', { sizes, seed: 4 });
  const trainer = new Trainer(plain.model, { task: 'sort' }, SHORT.settings);
  const run = await TrainingRun.prepare(core, SHORT);
  runTo(run, 7);
  const halfway = runTo(run, 18).at(-1);
  for (const step of [0, 8, 18]) run.open(step);
  for (let step = 0; step < 8; step++) trainer.step();
  assert.deepEqual(weightsOf(run, 9), weightsIn(plain.model), 'the last snapshot not after step 9 is that of step 8');
  runTo(run, 30, halfway);
  for (let step = 8; step < 30; step++) trainer.step();
  assert.deepEqual(weightsOf(run), weightsIn(plain.model));
});

test('an opened step is the step that the run then takes, and its numbers add up', async () => {
  const run = await TrainingRun.prepare(core, SHORT);
  runTo(run, 10);
  run.setLearningRate(0.02);
  const { report, loss, parts, layers, update: u, cell, path } = run.open(10, { sentence: 33 });
  assert.equal(loss.sentence, 1);
  loss.tokens.forEach(({ row, label, probability, loss: cost }, position) => {
    close(cost, -Math.log(probability));
    assert.equal(loss.vocabulary[row], label);
    assert.equal(loss.probabilities.values[row * loss.tokens.length + position], probability);
  });
  for (const shares of [parts, layers]) close(Math.hypot(...shares.map(({ weights }) => weights)), report.gradientNorm);
  assert.deepEqual([parts[0].name, parts.at(-1).name, parts.length], ['output', 'encoder.embedding', 10]);
  close(report.rate, (0.02 * 20) / 25);
  close(u.first, 0.9 * u.firstBefore + 0.1 * u.gradient * report.clipFactor);
  close(u.change, (-report.rate * u.firstCorrected) / Math.sqrt(u.secondCorrected));
  assert.deepEqual([path.x, path.y.at(-1)], [[0, 4, 8, 10], u.before]);

  assert.equal(run.advance(1).loss, report.loss);
  const { weights } = readModelFile(core, run.modelFile('x', 11)).model;
  assert.equal(weights.read(cell.tensor, cell.index).values[0], u.after);
});

test('history and snapshots are bounded, and resets take no more memory', async () => {
  const core = loadCore();
  const run = await TrainingRun.prepare(core, { ...SHORT, settings: { steps: 1001, batchSentences: 1 } });
  const moments = runTo(run, 1001);
  assert.ok(moments.length <= 121 && moments.filter(({ snapshot }) => snapshot).length <= 30);
  assert.notEqual(moments.at(-1).accuracy, undefined);
  // A block too large for any gap lands at the end of the heap. That wanders by some 100 KB as gaps come and go,
  // while 50 leaked trainers would move it by megabytes.
  const endOfHeap = () => core.scratch((scratch) => scratch.room(2 ** 25));
  const before = endOfHeap();
  for (let round = 0; round < 50; round++) runTo(run, 1);
  assert.ok(endOfHeap() - before < 500_000, `the heap grew by ${endOfHeap() - before} bytes`);
});

test('a few own pairs are learned by heart, and those too long are counted', async () => {
  const text = `${madeUpPairs(6, 16)}${'ka lo '.repeat(40)}\tmi\n`;
  const run = await TrainingRun.prepare(core, await ownPlan(text));
  assert.deepEqual([run.facts.unseen, run.facts.tooLong], [0, 1]);
  const last = runTo(run, 100).at(-1);
  assert.deepEqual([last.accuracy, last.seenAccuracy], [undefined, 1]);
  const { source, target } = last.samples[0];
  assert.equal(readModelFile(core, run.modelFile('own', 100)).translate(source).text.toLowerCase(), target);
});

test('pairs that are all too long are refused with the reason', async () => {
  const plan = await ownPlan(`${'ka lo '.repeat(40)}\tmi\n${'lo ka '.repeat(40)}\tnu\n`);
  await assert.rejects(TrainingRun.prepare(core, plan), { name: 'Problem', message: /tokens/ });
});
