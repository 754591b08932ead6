/** The first bytes by which a kind of file is known. */

export const ZIP_START = [0x50, 0x4b, 3, 4];

export const startsWith = (bytes: Uint8Array, start: readonly number[]): boolean =>
  start.every((byte, place) => bytes[place] === byte);
