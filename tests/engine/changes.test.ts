import assert from 'node:assert/strict';
import { test } from 'node:test';
import { silencing, skipping, toggled } from '../../web/course/changes/overrides.ts';
import { comparison, damage, tellingInput } from '../../web/course/changes/queries.ts';
import type { SceneInputs } from '../../web/course/state.ts';
import { sceneFor } from '../support/scene.ts';

const pocket = (inputs: Partial<SceneInputs> = {}) =>
  sceneFor({ model: { kind: 'bundled', name: 'pocket' }, ...inputs });
const CROSS = 'decoder.0.cross_attention';

function finish<Result>(job: Generator<unknown, Result>): Result {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

test('skipping a sublayer and skipping its residual replace each other, and a second press takes a change back', () => {
  const [sublayer, residual, head] = [skipping(CROSS, 'sublayer'), skipping(CROSS, 'residual'), silencing(CROSS, 1)];
  assert.deepEqual(toggled([sublayer, head], residual), [head, residual]);
  assert.deepEqual(toggled([head, residual], silencing(CROSS, 1)), [residual]);
});

test('a skipped sublayer passes the stream on, and a skipped residual the branch', async () => {
  for (const [what, kept] of [
    ['sublayer', 'input'],
    ['residual', 'output'],
  ] as const) {
    const scene = await pocket({ overrides: [skipping(CROSS, what)] });
    assert.deepEqual(scene.read(`${CROSS}.sum`).values, scene.read(`${CROSS}.${kept}`).values);
  }
});

test('the comparison gives the saved output, and its probabilities under both models', async () => {
  const overrides = [skipping(CROSS, 'sublayer')];
  const [saved, forced] = [await pocket(), await pocket({ overrides, target: '5 1 4 1 3' })];
  const { same, before, tokens } = comparison(await pocket({ overrides, text: '2 7 | 3 1 4 1 5', sentence: 1 }));
  assert.deepEqual([same, before], [false, '5 1 4 1 3']);
  for (const [place, id] of saved.generation.tokens.entries()) {
    const [was = 0, is = 0] = [saved, forced].map((scene) => scene.read('output.probabilities', [place]).values[id]);
    const token = tokens[place];
    assert.ok(token && Math.abs(token.before - was) + Math.abs(token.after - is) < 1e-5);
    assert.ok(Math.abs(token.change - (is - was)) < 1e-5);
  }
});

test('where the output stays the same, the input on offer is one that changes', async () => {
  // The sentence has no 7, so a ban on writing one does nothing to it.
  const seven = (await pocket()).opened.target.encode('7')[0] ?? 0;
  const overrides = [{ tensor: 'output.logits.bias', index: [seven], action: 'set', value: -100 }] as const;
  const scene = await pocket({ overrides });
  assert.equal(comparison(scene).same, true);
  const { text = '' } = finish(tellingInput(scene));
  assert.match(text, /7/);
  assert.equal(comparison(await pocket({ overrides, text })).same, false);
});

test('masked padding changes no input, and the search says how many it tried', async () => {
  const { text, tried } = finish(tellingInput(await pocket({ padding: 3 })));
  assert.equal(text, undefined);
  assert.ok(tried >= 40);
});

test('a head’s damage is the largest fall that silencing it causes, and a silent head can do none', async () => {
  const rows = finish(damage(await pocket()));
  assert.deepEqual(Object.keys(rows), ['encoder.0.self_attention', 'decoder.0.self_attention', CROSS]);
  for (const [prefix, heads] of Object.entries(rows)) {
    for (const [head, measured] of heads.entries()) {
      const scene = await pocket({ overrides: [silencing(prefix, head)] });
      assert.equal(measured, Math.max(0, ...comparison(scene).tokens.map(({ change }) => -change)));
      assert.equal(finish(damage(scene))[prefix]?.[head], 0);
    }
  }
  assert.ok(Math.max(...(rows[CROSS] ?? [])) > 0.1);
});
