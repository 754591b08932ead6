/** Reads sentence pairs from the files that people really have. See docs/sentence-pairs.md. */
import { choosePairs } from './columns.ts';
import { readDelimited } from './delimited.ts';
import { findSeparator } from './dialect.ts';
import { readJson } from './json.ts';
import { emptyFile, lineTooLong } from './problems.ts';
import { checkPairFileSize, readLines, readText } from './text.ts';
import {
  MAX_LINE_LENGTH,
  type PairChoices,
  type PairFile,
  type Progress,
  type Table,
  type TableOptions,
} from './types.ts';

export { choosePairs } from './columns.ts';
export { describeReading, describeSkipped } from './report.ts';
export { type PairSplit, splitPairs } from './split.ts';
export { checkPairFileSize, ENCODINGS } from './text.ts';
export * from './types.ts';

/** About how much of the time goes to undoing gzip, when there is any. */
const UNPACKING_SHARE = 0.25;

/** The slow half of reading. A string is pasted text. */
export function readTable(input: Uint8Array | string, options: TableOptions = {}): Table {
  const { encoding = 'utf-8', separator, onProgress = () => {} } = options;
  checkPairFileSize(input.length);
  const text =
    typeof input === 'string' ? input : readText(input, encoding, (done) => onProgress(done * UNPACKING_SHARE));
  const onRows: Progress = (done) => onProgress(UNPACKING_SHARE + done * (1 - UNPACKING_SHARE));
  let table = separator ? undefined : readJson(text, onRows);
  if (!table) {
    const lines = readLines(text);
    if (lines.length === 0) throw emptyFile();
    const long = lines.find((line) => line.text.length > MAX_LINE_LENGTH);
    if (long) throw lineTooLong(long.number);
    table = readDelimited(lines, separator ?? findSeparator(lines), onRows);
  }
  onProgress(1);
  return table;
}

export function readPairs(input: Uint8Array | string, options: TableOptions & PairChoices = {}): PairFile {
  return choosePairs(readTable(input, options), options);
}
