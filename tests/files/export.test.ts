import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { Board } from '../../web/engine/board.ts';
import { floatText } from '../../web/files/export/tensor.ts';
import { openModel, stateDictNotes, tensorCsv, writeStateDict } from '../../web/files/index.ts';
import { loadCore } from '../support/cores.ts';
import { assertAgrees, fixture, reference } from '../support/files.ts';

const core = loadCore();

test('a number in a CSV reads back as the same float32', () => {
  const property = fc.property(fc.float({ noNaN: true }), (value) => Math.fround(Number(floatText(value))) === value);
  fc.assert(property, { seed: 4, numRuns: 2000 });
  assert.deepEqual([Math.fround(0.1), -1e9, NaN].map(floatText), ['0.1', '-1000000000', 'NaN']);
});

test('in a CSV, tokens stay text and negative numbers stay numbers', () => {
  const tokens = ['=1+1', '-2', '@a\n=b', '"a,b" <img onerror=x>'];
  const values = Array.from({ length: 32 }, (_, cell) => -cell / 2);
  const board = new Board(core).write('x', { shape: [2, 4, 4], axes: ['head', 'target', 'source'] }, values);
  const csv = tensorCsv(board.read('x', [null, [0, 2], [1, 4]]), (axis) => (axis > 0 ? tokens : undefined));
  assert.ok(csv.startsWith('\uFEFF'));
  assert.deepEqual(Papa.parse(csv.trimEnd()).data, [
    ['head', 'target', 'target token', "'-2", "'@a\n=b", tokens[3]],
    ['0', '0', "'=1+1", '-0.5', '-1', '-1.5'],
    ['0', '1', "'-2", '-2.5', '-3', '-3.5'],
    ['1', '0', "'=1+1", '-8.5', '-9', '-9.5'],
    ['1', '1', "'-2", '-10.5', '-11', '-11.5'],
  ]);
  assert.equal(tensorCsv(board.read('x', [0, 0])), '\uFEFF0,1,2,3\r\n0,-0.5,-1,-1.5\r\n');
});

test('an exported state_dict is the file that PyTorch loaded strictly, and gives the logits that it did', () => {
  const { model } = openModel(core, fixture('correct.safetensors')).opened;
  assert.deepEqual(writeStateDict(model), fixture('exported.pt'));
  const { source, target, logits } = JSON.parse(Buffer.from(fixture('exported.json')).toString());
  assertAgrees(model.run({ source, target }).read('output.logits').values, logits, 'logits');
  assert.equal(stateDictNotes(model).length, 1);
});

test('exporting says where the classes must be changed to match', () => {
  const { model } = openModel(core, reference('saved/nn-transformer.pt'), { heads: 4 }).opened;
  assert.match(stateDictNotes(model)[1].en, /normOrder=post, normFormula=pytorch/);
});
