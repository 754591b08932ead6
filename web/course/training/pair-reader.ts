/** Reads the reader's own sentence pairs in a worker. The page gets a preview, and never the pairs themselves. */
import type { Words } from '../../engine/problem.ts';
import {
  type Column,
  type Columns,
  checkPairFileSize,
  choosePairs,
  describeReading,
  describeSkipped,
  type Pair,
  type PairChoices,
  readTable,
  splitPairs,
  type Table,
} from '../../files/pairs/index.ts';
import type { Stage } from './plan.ts';

const PAIRS_SHOWN = 5;
const CHARACTERS_SHOWN = 200;

export interface PairsPreview {
  first: Pair[];
  columns: Column[];
  chosen: Columns;
  hasHeader: boolean;
  reading: Words;
  skipped: Words[];
  counts: { train: number; validation: number; duplicates: number };
  /** For `OwnPairs`. */
  split: Blob;
}

export async function tableOf(input: Blob | string, encoding: string, report: (stage: Stage) => void): Promise<Table> {
  report({ name: 'reading' });
  if (typeof input !== 'string') checkPairFileSize(input.size);
  const content = typeof input === 'string' ? input : new Uint8Array(await input.arrayBuffer());
  return readTable(content, { encoding, onProgress: (share) => report({ name: 'reading', share }) });
}

const shorten = (text: string): string =>
  text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN)}…` : text;

export function previewOf(table: Table, choices: PairChoices): PairsPreview {
  const file = choosePairs(table, choices);
  const split = splitPairs(file.pairs);
  return {
    first: file.pairs.slice(0, PAIRS_SHOWN).map(([source, target]) => [shorten(source), shorten(target)]),
    columns: file.columns,
    chosen: file.chosen,
    hasHeader: file.headerLine !== undefined,
    reading: describeReading(file),
    skipped: describeSkipped(file),
    counts: { train: split.train.length, validation: split.validation.length, duplicates: split.duplicates },
    split: new Blob([JSON.stringify(split)]),
  };
}
