import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Problem } from '../engine/problem.ts';
import { checkFileSize } from '../files/refusals.ts';

/** Refuses a file that is too large before reading any of it. */
export function readInputFile(path: string): Uint8Array {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status || status.isDirectory()) {
    throw new Problem('no_such_file', {
      en: `${status ? `"${path}" is a folder, not a file` : `There is no file "${path}"`}. Check the path.`,
      zh: `${status ? `“${path}”是文件夹，不是文件` : `找不到文件“${path}”`}，请检查路径。`,
    });
  }
  if (status.isFile()) checkFileSize(status.size);
  return readFileSync(path);
}

/** A crash leaves the old file or the new one, never half of either. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, bytes, { flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
