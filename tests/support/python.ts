import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { repoPath } from './paths.ts';

const PINNED = repoPath('.toolchain/python/bin/python');
const PYTHON = process.env.PYTHON || (existsSync(PINNED) ? PINNED : undefined);

/** Options for a test that calls `runPython`: `test('…', NEEDS_PYTHON, …)`. CI skips nothing. */
export const NEEDS_PYTHON = {
  skip: !PYTHON && process.env.CI !== 'true' && 'needs PyTorch: run ./build.sh test once, or set PYTHON',
};

/** Runs a Python that has torch, numpy and safetensors, and returns what it printed. */
export function runPython(words: string[], cwd?: string): string {
  const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' };
  return execFileSync(PYTHON ?? PINNED, words, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
}
