/** The core against what PyTorch computed in float64. */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Board, Model } from '../../web/engine/index.ts';
import { readRunFile, readSafetensors, toFloats } from '../../web/files/index.ts';
import { tutorialLayout, weightKey } from '../../web/files/pytorch/layouts.ts';
import { pairUp } from '../../web/files/runs/entries.ts';
import { describeBothCores } from '../support/cores.ts';
import { assertAgrees, reference, referencePath } from '../support/files.ts';

const keysUnder = (tensors, prefix) => [...tensors.keys()].filter((key) => key.startsWith(prefix)).sort();

function assertActivations(file, run) {
  const pairs = pairUp(file, run);
  assert.deepEqual(pairs.map(({ key }) => key).sort(), keysUnder(file.tensors, 'activation/'));
  for (const { key, tensor, stored } of pairs) {
    const { values, shape } = run.read(tensor);
    assert.deepEqual(shape, stored.shape, key);
    assertAgrees(values, toFloats(run.core, stored), key);
  }
}

function crc32(text) {
  let crc = ~0;
  for (const byte of Buffer.from(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** The full-size model is too large to keep, so its weights come from their names. */
function formulaWeights(key, count) {
  const values = new Float32Array(count);
  const [seed, offset] = [crc32(key), key.endsWith('.k') ? 1 : 0];
  for (let i = 0; i < count; i++) {
    let h = (i + seed) | 0;
    h = Math.imul(h ^ (h >>> 16), 0x45d9f3b);
    h = Math.imul(h ^ (h >>> 16), 0x45d9f3b);
    values[i] = (((h ^ (h >>> 16)) >>> 8) / 2 ** 24 - 0.5) * 0.125 + offset;
  }
  return values;
}

describeBothCores('the reference values', (core) => {
  for (const name of readdirSync(referencePath('runs'))) {
    test(`every activation and gradient of ${name}`, () => {
      const file = readRunFile(core, reference(`runs/${name}`));
      const run = file.model.run(file.input);
      assertActivations(file, run);
      const parameters = file.plan.weights.filter(({ info }) => info.kind === 'parameter');
      assert.deepEqual(parameters.map(({ key }) => `grad/${key}`).sort(), keysUnder(file.tensors, 'grad/'));
      for (const { info, key } of parameters) {
        assertAgrees(run.gradient(info.name).values, toFloats(core, file.tensors.get(`grad/${key}`)), `grad/${key}`);
      }
      run.free();
      file.model.free();
    });
  }

  test('the full-size model', () => {
    const { tensors } = readSafetensors(reference('full-size.safetensors'));
    const config = {
      width: 512,
      heads: 8,
      feedForward: 1024,
      encoderLayers: 6,
      decoderLayers: 6,
      sourceVocabulary: 1000,
      targetVocabulary: 4345,
      maxLength: 60,
    };
    assert.equal(Model.countParameters(core, config), 36_510_969);
    const model = new Model(core, config);
    const layout = tutorialLayout();
    for (const { name, kind, shape } of model.weights.tensors()) {
      const count = shape.reduce((a, b) => a * b);
      if (kind === 'parameter') model.write(name, formulaWeights(weightKey(layout, name).key, count));
    }
    const values = (key) => [...toFloats(core, tensors.get(key))];
    assertAgrees(
      model.weights.read('output.logits.bias', [[0, 8]]).values,
      values('sample/output.linear.bias'),
      'bias',
    );
    const rows = (key) => [values(key).slice(0, 4), values(key).slice(4)];
    const run = model.run({ source: rows('run/source'), target: rows('run/target'), mask: values('run/mask') });
    assertActivations({ tensors, plan: { layout, prefix: '' } }, run);
    run.free();
    model.free();
  });

  test('every positional table and triangle', () => {
    const { tensors } = readSafetensors(reference('tables.safetensors'));
    assert.equal(tensors.size, 56);
    const board = new Board(core);
    for (const [key, stored] of tensors) {
      const [kind, , diagonal] = key.split('/');
      const { shape } = stored;
      if (kind === 'pe') board.make(key, 'sinusoid', { shape, axes: ['position', 'width'] }, { number: 10000 });
      else board.make(key, kind, { shape, axes: ['target', 'target'] }, { option: Number(diagonal) });
      assertAgrees(board.read(key).values, toFloats(core, stored), key, kind === 'pe' ? 2e-5 : 0);
    }
    board.free();
  });
});
