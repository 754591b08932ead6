import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Model } from '../../web/engine/model.ts';
import { taskTokenizers } from '../../web/engine/tasks.ts';
import {
  OpenedModel,
  openModel,
  readModelExtra,
  readModelFile,
  readSafetensors,
  tokenizerVocabulary,
  writeModelFile,
} from '../../web/files/index.ts';
import { loadCore } from '../support/cores.ts';
import { assertAgrees, assertRefuses, edited, fixture, reference } from '../support/files.ts';

const core = loadCore();
const PROVENANCE = { name: '倒序', task: 'reverse', steps: 3, examples: ['3 1 4'], anything: { else: [1] } };

function reverser() {
  const { source, target } = taskTokenizers(core, 'reverse');
  const sizes = { width: 9, heads: 3, feedForward: 7, encoderLayers: 1, decoderLayers: 2, maxLength: 12 };
  const config = { ...sizes, sourceVocabulary: source.size, targetVocabulary: target.size };
  const model = new Model(core, config, { normOrder: 'post', mask: 'triu', maskDiagonal: -1 }).initialise(5);
  return new OpenedModel(
    model,
    { source: tokenizerVocabulary(source), target: tokenizerVocabulary(target) },
    PROVENANCE,
  );
}
const logits = ({ model }) => model.run({ source: [[7, 5, 2]], target: [[1, 5]] }).read('output.logits').values;

test('a saved model opens as the same model', () => {
  const original = reverser();
  const bytes = writeModelFile(original);
  const { opened, notes } = openModel(core, bytes);
  assert.deepEqual(notes, []);
  assert.deepEqual(opened.summary(), original.summary());
  assert.deepEqual(logits(opened), logits(original));
  assert.deepEqual(opened.translate('3 1 4'), original.translate('3 1 4'));
  assert.deepEqual(writeModelFile(opened), bytes);
  opened.free();
});

test('text gets its end token, and the decoder its start token', () => {
  const opened = reverser();
  assert.deepEqual(opened.labels('source', opened.sourceIds('3 1')), ['3', '1', '<end>']);
  assert.deepEqual(opened.labels('target', opened.targetIds('1')), ['<start>', '1']);
  assertRefuses(() => opened.sourceIds('  '), 'empty_input');
  const { text, target } = opened.translate('3 1', { forced: [5, 7, 2] });
  assert.deepEqual([text, target], ['1 3', [1, 5, 7]]);
});

test('half precision keeps the logits to its rounding, and extras exactly', () => {
  const original = reverser();
  const extra = { tensors: { 'adam.mean': Float32Array.of(1e-20, 0.1) }, metadata: { step: '7' } };
  const bytes = writeModelFile(original, { dtype: 'F16', extra });
  assert.equal(readSafetensors(bytes).tensors.get('output.logits.weight').dtype, 'F16');
  assertAgrees(logits(readModelFile(core, bytes)), logits(original), 'logits', 1e-2);
  assert.deepEqual(readModelExtra(core, bytes), extra);
});

test("a positional table is stored only where it is not the formula's", () => {
  const opened = reverser();
  opened.model.write('decoder.position.table', new Float32Array(12 * 9).fill(0.1));
  const bytes = writeModelFile(opened, { dtype: 'F16' });
  const tables = [...readSafetensors(bytes).tensors.keys()].filter((name) => name.includes('position'));
  assert.deepEqual(tables, ['decoder.position.table']);
  assert.equal(readModelFile(core, bytes).model.weights.read(tables[0]).values[5], Math.fround(0.1));
});

test('a word list and its chosen tokens are kept', () => {
  const list = { words: ['<s>', '</s>', 'a', '猫'], start: 0, end: 1, wrap: 'both' };
  const { opened } = openModel(core, reference('saved/tutorial.pt'), { heads: 4, source: list, target: list });
  const again = readModelFile(core, writeModelFile(opened));
  assert.deepEqual([again.sourceIds('A 猫'), again.targetIds('a'), again.end], [[0, 2, 3, 1], [0, 2], 1]);
});

test('a file of format version 1 still opens', () => {
  const opened = readModelFile(core, fixture('version-1.safetensors'));
  assert.equal(opened.translate('3 1 4 1 5').text, '5 1 4 1 3');
});

test('a changed or newer file is refused, and its memory given back', () => {
  const bytes = writeModelFile(reverser());
  const withMetadata = (key, change) => edited(bytes, ({ metadata }) => metadata.set(key, change(metadata.get(key))));
  const cases = [
    [withMetadata('format_version', () => '2'), 'newer_file', /version 2/],
    [withMetadata('config', () => '{'), 'damaged_file', /"config"/],
    [withMetadata('config', (text) => text.replace('"width":9', '"width":9999')), 'out_of_range', /width/],
    [
      withMetadata('config', (text) => text.replace('"feedForward":7', '"feedForward":8')),
      'tensors_do_not_fit',
      /\[7, 9\]/,
    ],
    [withMetadata('switches', () => '{"mask":"upper"}'), 'damaged_file', /switches\.mask/],
    [withMetadata('provenance', () => '{"examples":5}'), 'damaged_file', /provenance\.examples/],
    [withMetadata('target_vocabulary', (text) => text.replace('"pieces":"', '"pieces":"x y ')), 'damaged_file', /rows/],
    [
      edited(bytes, ({ tensors }) => tensors.delete('decoder.norm.gain')),
      'tensors_do_not_fit',
      /Missing: decoder\.norm\.gain/,
    ],
    [reference('tables.safetensors'), 'not_our_model', /not saved by Glassformer/],
  ];
  const before = core.buffer.byteLength;
  for (let round = 0; round < 100; round++) {
    for (const [file, code, cause] of cases) assertRefuses(() => readModelFile(core, file), code, cause);
  }
  assert.equal(core.buffer.byteLength, before);
});
