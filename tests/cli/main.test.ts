import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { runCli, startCli } from '../support/cli.ts';
import { repoPath, temporaryFolder } from '../support/paths.ts';

const PAGE = repoPath('web/index.html');
const ON_LINUX = { skip: process.platform !== 'linux' && 'it would open a real browser', timeout: 120_000 };

test('with no display it prints the path of the page', ON_LINUX, () => {
  assert.deepEqual(runCli([], { env: {} }), { status: 0, stdout: `${PAGE}\n`, stderr: '' });
});

test('with a display it hands the page to the desktop', ON_LINUX, async ({ signal }) => {
  const folder = temporaryFolder();
  const opened = join(folder, 'opened');
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$@" > "${opened}"`, { mode: 0o755 });
  assert.equal(runCli([], { env: { DISPLAY: ':0', PATH: folder } }).status, 0);
  while (!existsSync(opened) || readFileSync(opened).length === 0) await setTimeout(20, null, { signal });
  assert.equal(readFileSync(opened, 'utf8'), `${PAGE}\n`);
});

test('with nothing to open it in, it says so', ON_LINUX, () => {
  const { status, stdout, stderr } = runCli([], { env: { DISPLAY: ':0', PATH: temporaryFolder() } });
  assert.deepEqual([status, stdout], [0, `${PAGE}\n`]);
  assert.match(stderr, /No browser could be started/);
});

test('a mistyped command gets a suggestion', () => {
  const { status, stderr } = runCli(['opne']);
  assert.equal(status, 1);
  assert.match(stderr, /Did you mean open/);
});

test('a reader that has gone is no error', async () => {
  const child = startCli(['--help']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  assert.deepEqual([status, stderr], [0, '']);
});
