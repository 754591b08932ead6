/** Undoes gzip. `DecompressionStream` will not do: browsers refuse joined files (`cat a.gz b.gz`), which are valid. */
import { Gunzip, ZipPassThrough } from 'fflate';
import { Problem } from '../../engine/problem.ts';
import { brokenGzip, fileTooLarge } from './problems.ts';
import { MAX_PAIR_FILE_BYTES, type Progress } from './types.ts';

export const GZIP_START = [0x1f, 0x8b];
/** Deflate grows at most a thousandfold, so one step overshoots the limit by little. */
const STEP = 2 ** 15;

/** fflate checks no checksum, and offers its CRC-32 only as part of a zip entry. */
const newChecksum = (): ZipPassThrough => Object.assign(new ZipPassThrough(''), { ondata() {} });

/** In steps, since the size that a gzip file states may be false. */
export function gunzip(bytes: Uint8Array, onProgress: Progress): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Uint8Array[] = [];
  let size = 0;
  let member = newChecksum();

  /** Each member of the file ends with the CRC-32 and the size of what it holds. */
  function endMember(end: number): void {
    member.push(new Uint8Array(), true);
    if (view.getInt32(end - 8, true) !== member.crc || view.getUint32(end - 4, true) !== member.size)
      throw brokenGzip();
    member = newChecksum();
  }

  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    if (size > MAX_PAIR_FILE_BYTES) throw fileTooLarge();
    member.push(chunk);
    chunks.push(chunk);
  });
  stream.onmember = endMember;
  try {
    for (let at = 0; at < bytes.length; at += STEP) {
      stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
      onProgress(at / bytes.length);
    }
    endMember(bytes.length);
  } catch (error) {
    throw error instanceof Problem ? error : brokenGzip();
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
