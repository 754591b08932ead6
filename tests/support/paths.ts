import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../web/node/paths.ts';

/** A path in the checkout: `repoPath('tests/reference/tables.safetensors')`. */
export const repoPath = packagePath;

let scratch: string | undefined;

/** A new empty folder, removed when the process ends. */
export function temporaryFolder(): string {
  if (!scratch) {
    const folder = mkdtempSync(join(tmpdir(), 'glassformer-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    scratch = folder;
  }
  return mkdtempSync(join(scratch, 'test-'));
}
