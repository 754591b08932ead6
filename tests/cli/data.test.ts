import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runCli } from '../support/cli.ts';
import { temporaryFolder } from '../support/paths.ts';

const folder = temporaryFolder();

function data(content, ...options) {
  const path = join(folder, 'pairs.csv');
  writeFileSync(path, content);
  return runCli(['data', path, ...options]);
}

test('data prints the pairs with their duplicates, and reports on standard error', () => {
  const { status, stdout, stderr } = data('en,fr\r\n"Yes, now.",Oui.\r\nAlone.\r\n"Yes, now.",Oui.\r\n');
  assert.equal(status, 0);
  assert.equal(stdout, 'Yes, now.\tOui.\n'.repeat(2));
  assert.match(stderr, /^2 pairs, comma-separated.*\nSkipped 1 row \(line 3\): one side is missing/);
});

test('data takes standard input, and the choices that override what it finds', () => {
  const { stdout } = runCli(['data', '-', '--columns', '2,1', '--no-header', '--separator', 'comma'], {
    input: 'en,fr\na;b,c;d',
  });
  assert.equal(stdout, 'fr\ten\nc;d\ta;b\n');
});

test('data asks for another encoding, and then reads it', () => {
  const utf16 = Buffer.from('\ufeffcat\t猫', 'utf16le');
  const refused = data(utf16);
  assert.deepEqual([refused.status, refused.stdout], [1, '']);
  assert.match(refused.stderr, /not UTF-8 text.*--encoding/s);
  assert.equal(data(utf16, '--encoding', 'utf-16').stdout, 'cat\t猫\n');
});

test('data names a file that it cannot open', () => {
  for (const path of [join(folder, 'absent.tsv'), folder]) {
    const { status, stderr } = runCli(['data', path]);
    assert.equal(status, 1);
    assert.ok(stderr.startsWith('error: ') && stderr.includes(path), stderr);
  }
});
