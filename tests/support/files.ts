import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Problem } from '../../web/engine/problem.ts';
import { readSafetensors, writeSafetensors } from '../../web/files/index.ts';
import { repoPath } from './paths.ts';

export const referencePath = (name: string) => repoPath('tests/reference', name);
export const fixturePath = (name: string) => repoPath('tests/files/fixtures', name);
export const reference = (name: string) => new Uint8Array(readFileSync(referencePath(name)));
export const fixture = (name: string) => new Uint8Array(readFileSync(fixturePath(name)));

/** Every value within tolerance x (1 + |expected|). */
export function assertAgrees(got: ArrayLike<number>, expected: ArrayLike<number>, what: string, tolerance = 2e-5) {
  assert.equal(got.length, expected.length, `${what}: the number of values`);
  for (let i = 0; i < got.length; i++) {
    if (!(Math.abs(got[i] - expected[i]) <= tolerance * (1 + Math.abs(expected[i])))) {
      assert.fail(`${what}[${i}] is ${got[i]}, not ${expected[i]}`);
    }
  }
}

/** The call throws a Problem with this code, worded in both languages, whose English matches every pattern. */
export function assertRefuses(call: () => unknown, code: string, ...patterns: RegExp[]) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Problem, String(error));
    assert.equal(error.code, code, error.message);
    assert.match(error.words.zh, /\p{Script=Han}/u);
    for (const pattern of patterns) assert.match(error.message, pattern);
    return true;
  });
}

/** A copy of a safetensors file after `change` has had its way with the tensors and the metadata. */
export function edited(bytes: Uint8Array, change: (file: ReturnType<typeof readSafetensors>) => unknown) {
  const file = readSafetensors(bytes.slice());
  change(file);
  return writeSafetensors(file.tensors, Object.fromEntries(file.metadata));
}

/** An F32 tensor's values, to change in place. */
export const cellsOf = ({ bytes }: { bytes: Uint8Array }) =>
  new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
