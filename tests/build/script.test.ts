/** The rules of build.sh, on a machine that has Node and a shell but no compiler and no way to get one. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { repoPath, temporaryFolder } from '../support/paths.ts';

function bareMachine() {
  const [checkout, bin] = [temporaryFolder(), temporaryFolder()];
  for (const path of ['build.sh', 'c', 'assets/core', 'web/build']) {
    cpSync(repoPath(path), join(checkout, path), { recursive: true });
  }
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const tool of ['bash', 'cat', 'dirname', 'find', 'grep', 'mkdir', 'rm', 'sort', 'xargs']) {
    symlinkSync(execFileSync('which', [tool], { encoding: 'utf8' }).trim(), join(bin, tool));
  }
  const build = (command: string, env = {}) =>
    spawnSync('./build.sh', [command], { cwd: checkout, env: { PATH: bin, ...env }, encoding: 'utf8' });
  return { checkout, build };
}

describe('build.sh with no compiler', { skip: process.platform === 'win32' && 'it needs bash' }, () => {
  test('uses the committed core while it matches', () => {
    const { status, stderr } = bareMachine().build('core');
    assert.deepEqual([status, stderr], [0, '']);
  });

  for (const changed of ['c/api/error.c', 'c/api/error.h', 'c/new.c', 'assets/core/plain.wasm']) {
    test(`stops, and says how to get one, once ${changed} has changed`, () => {
      const { checkout, build } = bareMachine();
      appendFileSync(join(checkout, changed), '\n');
      const { status, stderr } = build('core');
      assert.equal(status, 1);
      assert.match(stderr, /not compiled from the present C sources.*emcc 4.*micromamba/s);
    });
  }

  test('reports the check that it skipped, and in CI fails it', () => {
    const { build } = bareMachine();
    const [atHome, inCi] = [build('c'), build('c', { CI: 'true' })];
    assert.deepEqual([atHome.status, inCi.status], [0, 1]);
    assert.match(atHome.stdout, /SKIPPED +C tests.*no C compiler/);
    assert.match(inCi.stdout, /FAILED +C tests/);
  });
});
