/** The queries behind the chapters on attention, masks and heads. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as attention from '../../web/course/chapters/attention/queries.ts';
import * as heads from '../../web/course/chapters/heads/queries.ts';
import { paint, painted } from '../../web/course/chapters/masks/painting.ts';
import * as masks from '../../web/course/chapters/masks/queries.ts';
import { sceneFor } from '../support/scene.ts';

const ENCODER = { prefix: 'encoder.0.self_attention', head: 1 };
const DECODER = { prefix: 'decoder.0.self_attention', head: 1 };
const RANDOM = { kind: 'random', width: 24, heads: 3, layers: 2, feedForward: 16, seed: 3 } as const;
const SCENES = {
  'en-fr': {},
  pocket: { model: { kind: 'bundled', name: 'pocket' } },
  'random weights, post-norm and dropout': { model: RANDOM, switches: { normOrder: 'post' }, dropout: 0.2 },
  'the shorter sentence of a batch': { model: RANDOM, text: 'I like it very much. | I ran.', sentence: 1 },
} as const;

function assertClose(actual, expected, tolerance = 1e-4) {
  assert.equal(actual.length, expected.length);
  for (const [at, value] of [...expected].entries()) {
    assert.ok(Math.abs(actual[at] - value) <= tolerance * (1 + Math.abs(value)), `${actual[at]} is not ${value}`);
  }
}

for (const [name, inputs] of Object.entries(SCENES)) {
  test(`the questions have their answers on ${name}`, async () => {
    const scene = await sceneFor(inputs);
    assert.equal(attention.doubling(scene, ENCODER).answer, 'other');
    assert.equal(attention.erasedValue(scene, { ...ENCODER, row: 1 }).answer, 'same');
    assert.equal(masks.allZeros(scene, DECODER).answer, 'equal');
    assert.equal(masks.flippedTriangle(scene, DECODER).answer, 'hides');
    assert.equal(heads.divisor(scene, ENCODER), 'head');
    assert.equal(heads.silenced(scene, ENCODER).answer, 'all');
    scene.free();
  });

  test(`the sums that figures work out end at the run's own numbers on ${name}`, async () => {
    const scene = await sceneFor(inputs);
    const read = (tensor, ...selection) => scene.read(`${ENCODER.prefix}.${tensor}`, selection).values;
    const { width, heads: count } = scene.model.config;
    const score = attention.products(scene, { ...ENCODER, row: 1, column: 2 }).totals.slice(-1);
    assertClose(score, read('scores', 1, 1, 2));
    assertClose(
      attention.mixture(scene, { ...ENCODER, row: 1 }).totals.values.slice(-width / count),
      read('context', 1, 1),
    );
    assertClose(attention.scaling(scene, { ...ENCODER, row: 1 }).divided.weights.values, read('weights', 1));
    const { shares } = heads.contributions(scene, { ...ENCODER, row: 1 });
    const output = read('output.bias');
    for (const [at, share] of shares.values.entries()) output[at % width] += share;
    assertClose(output, read('output', 1));
    scene.free();
  });
}

test('the answers follow the switches and overrides', async () => {
  const zeroed = { tensor: `${ENCODER.prefix}.v_heads`, action: 'set', value: 0 } as const;
  const scene = await sceneFor({
    model: RANDOM,
    switches: { maskFill: '-infinity', noAttentionScale: true },
    overrides: [zeroed],
  });
  assert.equal(masks.allZeros(scene, DECODER).answer, 'nan');
  assert.equal(heads.divisor(scene, ENCODER), 'nothing');
  assert.equal(attention.doubling(scene, ENCODER).answer, 'same');
  assert.equal(heads.silenced(scene, ENCODER).answer, 'none');
  scene.free();
});

test('the pieces go where split_heads sends them, with the transpose and without', async () => {
  for (const noHeadTranspose of [false, true]) {
    const scene = await sceneFor({ model: RANDOM, switches: { noHeadTranspose } });
    const { rows, order } = heads.pieces(scene, { tensor: `${ENCODER.prefix}.q`, most: 60 });
    const moved = order.flatMap((piece) => [...rows.values.subarray(piece * 8, (piece + 1) * 8)]);
    assert.deepEqual(moved, [...scene.read(`${ENCODER.prefix}.q_heads`).values]);
    scene.free();
  }
});

test('the blackboard agrees with the sum by hand, and dropout keeps the mean', async () => {
  const scene = await sceneFor({ model: RANDOM });
  const rows = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0];
  const chalk = { numbers: { q: rows, k: rows, v: rows }, row: 1 };
  const total = Math.exp(2) + 2;
  const weights = [1 / total, Math.exp(2) / total, 1 / total];
  const board = attention.blackboard(scene, chalk);
  assertClose([board.total], [total]);
  assertClose(board.mixture.context.values, [...weights.map((weight) => 2 * weight), 0]);
  const dropout = attention.blackboardDropout(scene, { ...chalk, rate: 0.5, seed: 0 });
  assertClose(dropout.mean.shares, weights, 0.01);
  for (const { shares } of dropout.draws)
    assertClose(
      shares,
      weights.map((weight, at) => (shares[at] ? 2 * weight : 0)),
    );
  scene.free();
});

test('a broken mask is drawn on the sentence that the sound one writes', async () => {
  const [sound, broken] = [await sceneFor(), await sceneFor({ switches: { mask: 'zeros', maskFill: '-infinity' } })];
  assert.notDeepEqual(broken.input.target, sound.input.target);
  const drawn = masks.masked(broken, DECODER);
  assert.deepEqual(
    drawn.tokens,
    sound.view.decoderInput.map(({ label }) => label),
  );
  assert.equal(drawn.inspectable, false);
  assert.equal(drawn.verdict.emptyRows, drawn.tokens.length * sound.model.config.heads);
  sound.free();
  broken.free();
});

test('only a fill of 0, unmasked padding and the wrong conventions leak', async () => {
  const scene = await sceneFor({ model: RANDOM });
  const { cases } = masks.fills(scene, { ...DECODER, row: 2 });
  assert.deepEqual(
    cases.map(({ leaked }) => leaked > 0),
    [false, true, false],
  );
  assert.deepEqual(
    cases.map(({ empty }) => Number.isNaN(empty.weights.values[0])),
    [false, false, true],
  );
  const { hidden, shown } = masks.padding(scene, { ...ENCODER, pads: 3 });
  assert.deepEqual([hidden.share, shown.share > 0], [0, true]);
  const leaking = (careless) =>
    Object.values(masks.conventions(scene, { careless })).map(({ verdict }) => verdict.leaks > 0);
  assert.deepEqual(leaking(false), [false, false, false, false]);
  assert.deepEqual(leaking(true), [false, true, false, true]);
  scene.free();
});

test('painting keeps only the overrides that change something', () => {
  const cell = { row: 1, column: 0 };
  const ones = new Float32Array(4).fill(1);
  const everywhere = paint([], { ...cell, head: null, value: 0 }, 1);
  const butOne = paint(everywhere, { ...cell, head: 2, value: 1 }, 1);
  assert.deepEqual([...painted(ones, 2, 0, butOne)], [1, 1, 0, 1]);
  assert.deepEqual([...painted(ones, 2, 2, butOne)], [1, 1, 1, 1]);
  assert.deepEqual(paint(butOne, { ...cell, head: 2, value: 0 }, 1), everywhere);
  assert.deepEqual(paint(butOne, { ...cell, head: null, value: 1 }, 1), []);
});
