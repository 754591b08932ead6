import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pytorchLines } from '../../web/course/pytorch-lines.ts';
import { openModel } from '../../web/files/index.ts';
import { loadCore } from '../support/cores.ts';
import { fixture } from '../support/files.ts';

const active = (...given) =>
  pytorchLines(...given)
    ?.lines.filter((line) => line.active)
    .map(({ text }) => text);

test('every weight and activation has one line that makes it', () => {
  const { model } = openModel(loadCore(), fixture('correct.safetensors')).opened;
  for (const switches of [{}, { normOrder: 'post', normFormula: 'pytorch', mask: 'zeros' }, { mask: 'none' }]) {
    const run = model.run({ source: [[1]], target: [[1]], labels: [[2]], dropout: 0.1, switches });
    for (const { name } of [...model.weights.tensors(), ...run.tensors()]) {
      assert.equal(active(name, switches)?.length, 1, name);
    }
  }
  assert.equal(pytorchLines('blackboard.q'), undefined);
});

test('the lines follow the switches, and show the shapes of the run', () => {
  assert.deepEqual(active('encoder.0.feed_forward.result'), ['result = sum']);
  assert.deepEqual(active('encoder.0.feed_forward.result', { normOrder: 'post' }), ['result = self.norm(sum)']);
  assert.match(active('decoder.1.self_attention.mask', { mask: 'triu' })[0], /ones\.triu/);
  assert.match(pytorchLines('decoder.norm', { normFormula: 'pytorch' }).lines[1].text, /1e-5/);
  const shapeOf = (name) => (name === 'decoder.1.cross_attention.weights' ? [1, 2, 3, 4] : undefined);
  assert.deepEqual(active('decoder.1.cross_attention.weights', {}, shapeOf), [
    'weights = masked.softmax(-1)  # [1, 2, 3, 4]',
  ]);
});
