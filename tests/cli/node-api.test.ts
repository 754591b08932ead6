import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { repoPath } from '../support/paths.ts';

test('the example in docs/node-api.md prints what its comments say', () => {
  const [, example] = readFileSync(repoPath('docs/node-api.md'), 'utf8').match(/```js\r?\n(.*?)```/s);
  const expected = [...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input: example, cwd: repoPath() });
  assert.deepEqual(String(printed).trim().split('\n'), expected);
});
