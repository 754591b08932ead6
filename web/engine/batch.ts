import { type Scratch, whole } from './core.ts';
import type { RunInput } from './types.ts';

const SENTENCES = { count: 'int', length: 'int', ids: 'pointer', lengths: 'pointer' } as const;
const BATCH = { source: 'pointer', target: 'pointer', labels: 'pointer', maskCells: 'int', mask: 'pointer' } as const;

/** Writes a `GfSentences`, padding each row with id 0. */
export function writeSentences(
  scratch: Scratch,
  subject: string,
  rows: readonly (readonly number[])[],
  padTo = 0,
): number {
  const length = rows.reduce((longest, row) => Math.max(longest, row.length), whole('length', padTo));
  const ids = new Int32Array(rows.length * length);
  rows.forEach((row, sentence) => {
    for (let place = 0; place < row.length; place++)
      ids[sentence * length + place] = whole(subject, row[place] as number);
  });
  const lengths = scratch.ints(rows.map((row) => row.length));
  return scratch.struct(SENTENCES, { count: rows.length, length, ids: scratch.ints(ids), lengths });
}

/** Writes a `GfBatch`. */
export function writeBatch(scratch: Scratch, input: RunInput): number {
  return scratch.struct(BATCH, {
    source: writeSentences(scratch, 'source', input.source, input.padSourceTo),
    target: writeSentences(scratch, 'target', input.target),
    labels: input.labels ? writeSentences(scratch, 'labels', input.labels) : 0,
    maskCells: input.mask?.length ?? 0,
    mask: input.mask ? scratch.floats(input.mask) : 0,
  });
}
