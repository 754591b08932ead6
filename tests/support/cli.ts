import { type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { repoPath } from './paths.ts';

export const CLI = repoPath('web/dist/node/cli.js');

/** Runs `glassformer` to its end. `options` may give `input`, `cwd` and `env`. */
export function runCli(words: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [CLI, ...words], {
    maxBuffer: 2 ** 28,
    ...options,
    encoding: 'utf8',
  });
  if (error && status === null) throw error;
  return { status, stdout, stderr };
}

/** Starts `glassformer`, for tests that signal it or talk to it while it runs. */
export const startCli = (words: string[], cwd?: string) => spawn(process.execPath, [CLI, ...words], { cwd });
