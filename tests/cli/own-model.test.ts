import assert from 'node:assert/strict';
import { closeSync, ftruncateSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readSafetensors } from '../../web/files/index.ts';
import { runCli } from '../support/cli.ts';
import { assertAgrees, cellsOf, fixturePath, reference, referencePath } from '../support/files.ts';
import { repoPath, temporaryFolder } from '../support/paths.ts';

const TUTORIAL = ['--model', referencePath('saved/tutorial.pt'), '--heads', '4'];
const { tensors } = readSafetensors(reference('saved/tutorial.expected.safetensors'));
const idsOf = (key) => [...new BigInt64Array(tensors.get(key).bytes.slice().buffer)];
const INPUT = ['--source', idsOf('run/source').join(' '), '--target', idsOf('run/target').join(' ')];

function assertExpectedLogits({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  const rows = JSON.parse(stdout);
  assert.deepEqual([rows.length, rows[0].length], [4, 13]);
  assertAgrees(rows.flat(), cellsOf(tensors.get('logits')), 'logits');
}

function assertFails({ status, stdout, stderr }, cause) {
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, cause);
  assert.doesNotMatch(stderr, /\n\s+at /);
}

test('check exits with 0 on agreement, warnings or not', () => {
  const { status, stdout } = runCli(['check', referencePath('runs/triu.safetensors')]);
  assert.equal(status, 0);
  assert.match(stdout, /^All 86 activations agree.*\nwarning: The decoder's mask leaks the future/);
});

test('check exits with 1, naming the first difference and its cause', () => {
  const { status, stdout } = runCli(['check', fixturePath('attention-scale.safetensors')]);
  assert.equal(status, 1);
  assert.match(stdout, /^First difference: activation\/encoder\.encoder_layer_list\.0\.multi_head_self_attn\.weight\n/);
  assert.match(stdout, /Likely cause: The attention scores are not scaled/);
  assert.equal(runCli(['check', fixturePath('correct.safetensors'), '--tolerance', '1e-9']).status, 1);
});

test('check refuses bad input, and hands out its helper', () => {
  const huge = join(temporaryFolder(), 'huge.safetensors');
  const file = openSync(huge, 'w');
  ftruncateSync(file, 2 ** 31);
  closeSync(file);
  assertFails(runCli(['check', huge]), /2048 MB, and the limit is 1 GB/);
  assertFails(runCli(['check', 'absent.safetensors']), /no file "absent\.safetensors"/);
  assertFails(runCli(['check', huge, '--tolerance', '-1']), /not negative/);
  assert.equal(runCli(['check', '--helper']).stdout, readFileSync(repoPath('assets/record.py'), 'utf8'));
});

test('run prints the logits alone on standard output, and what it assumed beside them', () => {
  const result = runCli(['run', ...TUTORIAL, ...INPUT]);
  assertExpectedLogits(result);
  assert.match(result.stderr, /4 heads, pre-norm/);
  assertFails(runCli(['run', ...TUTORIAL.slice(0, 2), ...INPUT]), /--heads/);
  assertFails(runCli(['run', ...TUTORIAL, '--source', '1 11', '--target', '1']), /id 11.*0 to 10/);
});

test('export saves a model that needs no more options, and never overwrites unasked', () => {
  const cwd = temporaryFolder();
  assert.equal(runCli(['export', ...TUTORIAL, '--out', 'ours.safetensors'], { cwd }).status, 0);
  assertExpectedLogits(runCli(['run', '--model', 'ours.safetensors', ...INPUT], { cwd }));
  assert.equal(runCli(['export', '--model', 'ours.safetensors', '--out', 'back.pt'], { cwd }).status, 0);
  assertExpectedLogits(runCli(['run', '--model', 'back.pt', '--heads', '4', ...INPUT], { cwd }));
  assertFails(runCli(['export', ...TUTORIAL, '--out', 'back.pt'], { cwd }), /--force/);
  assertFails(runCli(['export', ...TUTORIAL, '--out', 'x.csv'], { cwd }), /--tensor/);
});

test('with a vocabulary, input is words, and they label an exported tensor', () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'words.txt'), 'go\nstop\n=1+1\ncat\n');
  const words = ['--vocabulary', 'words.txt', '--start', 'go', '--end', 'stop', '--wrap', 'end'];
  const tensor = ['--tensor', 'decoder.0.cross_attention.weights', '--source', 'Cat =1+1', '--target', 'cat'];
  const { status, stderr } = runCli(['export', ...TUTORIAL, ...words, ...tensor, '--out', 'w.csv'], { cwd });
  assert.equal(status, 0, stderr);
  const [header, row] = readFileSync(join(cwd, 'w.csv'), 'utf8').split('\r\n');
  assert.equal(header, `\uFEFFbatch,head,target,target token,cat,"'=1+1",stop`);
  assert.match(row, /^0,0,0,go,0\.\d+,/);
});
