/** The queries of the chapters from feed-forward to output: their answers follow the model, sound or broken. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as decoder from '../../web/course/chapters/decoder/queries.ts';
import * as encoder from '../../web/course/chapters/encoder/queries.ts';
import * as feedForward from '../../web/course/chapters/feed-forward/queries.ts';
import * as norm from '../../web/course/chapters/norm/queries.ts';
import * as output from '../../web/course/chapters/output/queries.ts';
import type { SceneInputs } from '../../web/course/state.ts';
import type { Override } from '../../web/engine/types.ts';
import { sceneFor } from '../support/scene.ts';

const SPOT = { sublayer: 'encoder.feed_forward', layer: 0, token: 1 } as const;
const RANDOM = { kind: 'random', width: 24, heads: 3, layers: 2, feedForward: 40, seed: 5 } as const;

const pocket = (inputs: Partial<SceneInputs> = {}) =>
  sceneFor({ model: { kind: 'bundled', name: 'pocket' }, text: '3 1 4 5 9', ...inputs });
const setting = (tensor: string, value: number): { overrides: Override[] } => ({
  overrides: [{ tensor, action: 'set', value }],
});
const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

function assertClose(actual: number | undefined, expected: number | undefined, tolerance = 1e-5): void {
  assert.ok(Math.abs(Number(actual) - Number(expected)) <= tolerance, `${actual} is not ${expected}`);
}

test('a change to one token stays in its row in the feed-forward, and spreads in attention', async () => {
  for (const normOrder of ['pre', 'post'] as const) {
    const { answer, attention } = feedForward.reach(await pocket({ switches: { normOrder } }), SPOT);
    assert.equal(answer, 'own');
    assert.ok(attention.moved.filter(Boolean).length > 1);
  }
  assert.equal(feedForward.reach(await pocket(setting('encoder.0.feed_forward.activated', 0)), SPOT).answer, 'none');
});

test('the units that fire are those above zero, and the close-up leaves out only zeros', async () => {
  const scene = await pocket();
  const above = scene.read('encoder.0.feed_forward.hidden', [1]).values.filter((value) => value > 0).length;
  assert.equal(feedForward.sparsity(scene, SPOT).firing, above);
  assert.equal(feedForward.units(scene, SPOT).firing[1], above);
  const { awake, silent, closeUp, activated } = feedForward.units(await sceneFor(), SPOT);
  const [tokens = 0, count = 0] = activated.shape;
  assert.ok(silent > 0);
  assert.equal(new Set(awake).size + silent, count);
  const rebuilt = new Float32Array(tokens * count);
  for (const [cell, value] of closeUp.values.entries()) {
    rebuilt[Math.floor(cell / awake.length) * count + Number(awake[cell % awake.length])] = value;
  }
  assert.deepEqual(rebuilt, activated.values);
  for (const [bias, answer] of [
    [-100, 'few'],
    [100, 'most'],
  ] as const) {
    assert.equal(
      feedForward.sparsity(await pocket(setting('encoder.0.feed_forward.hidden.bias', bias)), SPOT).answer,
      answer,
    );
  }
});

test('a token that fires no unit has no writers, and gets the bias', async () => {
  const scene = await pocket(setting('encoder.0.feed_forward.hidden.bias', -100));
  const { loudest, others, bias, output } = feedForward.writers(scene, SPOT);
  assert.deepEqual([loudest, others], [[], 0]);
  assert.deepEqual(output.values, bias.values);
});

test('the stages of a norm lead to the model’s own result', async () => {
  for (const switches of [{}, { normOrder: 'post', normFormula: 'pytorch' }] as const) {
    const scene = await pocket({ switches });
    const [raw, centred, standard, result] = norm.stages(scene, SPOT).stages;
    assertClose(centred?.mean, 0);
    assertClose(centred?.spread, raw?.spread);
    const [gain, bias] = ['gain', 'bias'].map((name) => scene.read(`encoder.0.feed_forward.norm.${name}`).values);
    for (const [at, value] of standard?.vector.values.entries() ?? []) {
      assertClose(value * Number(gain?.[at]) + Number(bias?.[at]), result?.vector.values[at]);
    }
  }
});

test('the two norm formulas divide by what the figure says', async () => {
  const scene = await pocket();
  const [sample, pytorch] = norm.formulas(scene, { ...SPOT, power: -3 }).both;
  const { width } = scene.view.config;
  assertClose(sample?.divisor, Math.sqrt(Number(sample?.squares) / (width - 1)) + 1e-6, 1e-8);
  assertClose(pytorch?.divisor, Math.sqrt(Number(pytorch?.squares) / width + 1e-5), 1e-8);
});

test('a norm cancels a factor of ten, unless the vector is smaller than its epsilon', async () => {
  assert.equal(norm.tenfold(await pocket(), SPOT).answer, 'same');
  const { overrides } = setting('encoder.0.feed_forward.input', 0);
  overrides.push({ tensor: 'encoder.0.feed_forward.input', index: [0, 1, 0], action: 'set', value: 1e-8 });
  assert.equal(norm.tenfold(await pocket({ overrides }), SPOT).answer, 'tenfold');
});

test('removing a branch that adds nothing costs nothing, and removing its residual costs much', async () => {
  const { answer, branch } = norm.cuts(await pocket(setting('encoder.0.feed_forward.output', 0)), SPOT);
  assertClose(branch.likeness, 1);
  assert.equal(answer, 'residual');
  assert.equal(norm.cuts(await pocket(setting('encoder.0.feed_forward.input', 0)), SPOT).answer, 'branch');
});

test('a change travels backwards in the encoder, unless the encoder is made causal', async () => {
  assert.equal(encoder.ripple(await pocket()).answer, 'attention');
  const overrides: Override[] = [{ tensor: 'encoder.*.self_attention.mask', action: 'tril', value: 0 }];
  assert.equal(encoder.ripple(await pocket({ overrides })).answer, 'never');
});

test('every token stays itself when no branch adds anything, and not when the stream is wiped', async () => {
  assert.equal(encoder.identity(await sceneFor({ model: RANDOM, ...setting('encoder.*.*.output', 0) })).answer, 'all');
  assert.equal(encoder.identity(await pocket(setting('encoder.0.feed_forward.result', 0))).answer, 'few');
});

test('a token in two sentences is the same until attention, and a bad second sentence is only reported', async () => {
  const scene = await pocket();
  const [embedding, input, attended] = encoder.context(scene, { first: '', second: '7 1 2', token: 1 }).drift;
  assertClose(embedding?.likeness, 1);
  assertClose(input?.likeness, 1);
  assert.ok(Number(attended?.likeness) < 0.9999);
  assert.deepEqual(encoder.context(scene, { first: '', second: '7 7', token: 1 }).drift, []);
  assert.ok(encoder.context(scene, { first: '', second: '1 '.repeat(600), token: 1 }).refusal?.en);
});

test('only a leaking mask lets earlier positions notice a changed token', async () => {
  assert.equal(decoder.tamper(await pocket()).answer, 'onward');
  assert.equal(decoder.tamper(await pocket({ switches: { mask: 'none' }, target: '9 5 4 1 3' })).answer, 'all');
  assert.equal(decoder.tamper(await pocket(setting('decoder.*.self_attention.output', 0))).answer, 'own');
});

test('without cross-attention two sources give one output', async () => {
  const { answer, pairs, intact } = decoder.blind(await pocket());
  assert.equal(answer, 'same');
  assert.notEqual(pairs[0]?.source, pairs[1]?.source);
  assert.notEqual(pairs[0]?.text, intact);
});

test('a slip is read back only when running free', async () => {
  const { taught, free, wrong, right } = decoder.slip(await pocket(), { position: 1 });
  assert.notEqual(wrong, right[1]);
  assert.deepEqual([taught[1]?.writes, taught[2]?.reads], [wrong, right[1]]);
  assert.deepEqual([free[1]?.writes, free[2]?.reads], [wrong, wrong]);
  const broken = await pocket(setting('output.logits.bias', Number.NaN));
  assert.equal(decoder.slip(broken, { position: 1 }).right.length, broken.view.output.length);
});

test('the alignment is the mean over every head of every layer', async () => {
  const scene = await sceneFor({ model: RANDOM });
  const { weights, source } = decoder.alignment(scene, { scope: 'all', layer: 0, head: 0 });
  const cells = [0, 1].flatMap((layer) => [
    ...scene.read(`decoder.${layer}.cross_attention.weights`, [null, 2, 3]).values,
  ]);
  assertClose(weights.values[2 * source.length + 3], sum(cells) / 6);
});

test('the cache changes no probability, and is reported as off under dropout', async () => {
  assertClose(decoder.cache(await pocket()).gap, 0);
  assert.equal(decoder.cache(await pocket({ dropout: 0.1 })).gap, undefined);
});

test('each layer’s guess is what the model says with the later sublayers skipped', async () => {
  for (const inputs of [{}, { switches: { normFormula: 'pytorch' } }, setting('output.logits.bias', 0)] as const) {
    const scene = await sceneFor({ model: RANDOM, ...inputs });
    const skip: Override = { tensor: 'decoder.1.*.sum', action: 'bypass', value: 0 };
    const overrides = [...scene.view.inputs.overrides, skip];
    const early = scene.withRun({ overrides }, (run) => run.read('output.probabilities', [0, 2]).values);
    const [, first, last] = output.lens(scene, { fine: false }).guesses.map((column) => column[2]);
    assert.equal(first?.token, early.indexOf(Math.max(...early)));
    assertClose(first?.probability, Math.max(...early), 1e-7);
    assertClose(last?.probability, Math.max(...scene.read('output.probabilities', [2]).values), 1e-7);
  }
});

test('chances follow the temperature and the cut, and the favourite keeps its lead', async () => {
  const scene = await sceneFor({ model: RANDOM });
  const roots = scene.read('output.probabilities', [1]).values.map(Math.sqrt);
  const [warm] = output.chances(scene, { step: 1, temperature: 2 }).listed;
  assertClose(warm?.chance, Math.max(...roots) / sum(roots), 1e-7);
  const { listed, rest, inPlay } = output.chances(scene, { step: 1, topK: 8 });
  assert.equal(inPlay, 8);
  assertClose(sum(listed.map(({ chance }) => chance)) + rest.chance, 1);
  assert.equal(output.warmer(scene).answer, 'shrinks');
});

test('the beam’s verdict compares the probabilities that a run gives the two outputs', async () => {
  const scene = await sceneFor({ model: RANDOM });
  const scoreOf = (tokens: number[]): number =>
    scene.withRun({ target: [[scene.opened.start, ...tokens.slice(0, -1)]] }, (run) =>
      sum(
        tokens.map((token, place) => Math.log(Number(run.read('output.probabilities', [0, place, token]).values[0]))),
      ),
    );
  const { nodes, found, greedy, answer } = output.beam(scene, { beams: 4, dropped: 0 });
  const searched = scoreOf(nodes.filter(({ onPath }) => onPath).map(({ token }) => token));
  assertClose(found.score, searched, 1e-3);
  assertClose(greedy.score, scoreOf(scene.generation.tokens), 1e-3);
  assert.equal(answer === 'likelier', searched > scoreOf(scene.generation.tokens));
  assert.equal(output.beam(scene, { beams: 1, dropped: 0 }).answer, 'same');
});

test('a forced token is listed even when it is no favourite', async () => {
  const plain = await pocket();
  const probabilities = plain.read('output.probabilities', [0]).values;
  const worst = probabilities.indexOf(Math.min(...probabilities));
  const { steps, unforced } = output.choices(await pocket({ forced: [worst] }), { count: 3 });
  assert.deepEqual(
    steps[0]?.map(({ kept }) => kept),
    [false, false, true],
  );
  assert.equal(steps[0]?.[2]?.token, worst);
  assert.equal(unforced, plain.view.outputText);
});
