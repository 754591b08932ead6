/**
 * The two builds of the core are nearly the same, but deflate looks back only 32 KB for a repeat. So the page carries
 * them as one archive of alternating pieces, where the second costs almost nothing.
 */
import { deflateSync, inflateSync } from 'fflate';
import { CORE_BUILDS, type CoreBuild } from '../engine/load.ts';

const PIECE = 8192;
const HEADER = CORE_BUILDS.length * Uint32Array.BYTES_PER_ELEMENT;

/** Where the piece that starts at byte `start` of a build lies in the archive. */
const placeOf = (build: CoreBuild, start: number): number =>
  HEADER + start * CORE_BUILDS.length + CORE_BUILDS.indexOf(build) * PIECE;

export function packCores(cores: Record<CoreBuild, Uint8Array>): Uint8Array {
  const lengths = CORE_BUILDS.map((build) => cores[build].length);
  const archive = new Uint8Array(HEADER + CORE_BUILDS.length * (Math.max(...lengths) + PIECE));
  new Uint32Array(archive.buffer, 0, lengths.length).set(lengths);
  for (const build of CORE_BUILDS) {
    for (let start = 0; start < cores[build].length; start += PIECE) {
      archive.set(cores[build].subarray(start, start + PIECE), placeOf(build, start));
    }
  }
  return deflateSync(archive, { level: 9, mem: 8 });
}

export function unpackCore(packed: Uint8Array, build: CoreBuild): Uint8Array<ArrayBuffer> {
  const archive = inflateSync(packed);
  const core = new Uint8Array(new Uint32Array(archive.slice(0, HEADER).buffer)[CORE_BUILDS.indexOf(build)] as number);
  for (let start = 0; start < core.length; start += PIECE) {
    const place = placeOf(build, start);
    core.set(archive.subarray(place, place + Math.min(PIECE, core.length - start)), start);
  }
  return core;
}
