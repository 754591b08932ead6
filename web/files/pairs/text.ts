/** From a file's bytes to its lines. */
import { startsWith, ZIP_START } from '../magic.ts';
import { GZIP_START, gunzip } from './gzip.ts';
import { fileTooLarge, tooManyPairs, unknownEncoding, wrongEncoding, zipOrWorkbook } from './problems.ts';
import { MAX_PAIR_FILE_BYTES, MAX_PAIRS, type Progress } from './types.ts';

/** For the page's menu: the label that `TextDecoder` takes, and the name that people know. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  gb18030: 'GB18030 (GBK)',
  'utf-16': 'UTF-16',
  'utf-16be': 'UTF-16 BE',
  big5: 'Big5',
  'windows-1252': 'Windows-1252',
} as const;

const OLD_EXCEL_START = [0xd0, 0xcf, 0x11, 0xe0];
/** Room for titles and a header on top of the most pairs. */
const SPARE_LINES = 100;
const PROGRESS_STEP = 2 ** 13;

/** Refuses a file by its size alone, so that the caller need not read it first. */
export function checkPairFileSize(bytes: number): void {
  if (bytes > MAX_PAIR_FILE_BYTES) throw fileTooLarge();
}

export function readText(file: Uint8Array, encoding: string, onProgress: Progress): string {
  checkPairFileSize(file.length);
  const bytes = startsWith(file, GZIP_START) ? gunzip(file, onProgress) : file;
  if (startsWith(bytes, ZIP_START) || startsWith(bytes, OLD_EXCEL_START)) throw zipOrWorkbook();
  let text: string;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node reads Windows-1252 as Latin-1, which has no curly quotes, œ or €.
    text = decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch (error) {
    throw error instanceof RangeError ? unknownEncoding(encoding) : wrongEncoding(encoding);
  }
  if (text.includes('\0')) throw wrongEncoding(encoding);
  return text;
}

export interface Line {
  number: number;
  text: string;
}

/** The lines that are not blank. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  // Python's csv module on Windows ends lines with \r\r\n.
  const ending = /\r{0,2}\n|\r|$/g;
  for (let from = 0, number = 1; from < text.length; from = ending.lastIndex, number++) {
    const line = text.slice(from, ending.exec(text)?.index);
    if (/\S/.test(line)) lines.push({ number, text: line });
    if (lines.length > MAX_PAIRS + SPARE_LINES) throw tooManyPairs();
  }
  return lines;
}

/** Up to `count` items from all parts of a list, since a sorted file starts with its least typical rows. */
export function sample<Item>(items: readonly Item[], count = 400): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)] as Item);
}

/** The share of the items that pass a test; 0 if there are none. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** Call it for every item of a long loop: it reports now and then. */
export function reportStep(onProgress: Progress, done: number, total: number): void {
  if (done % PROGRESS_STEP === 0) onProgress(done / total);
}

/** A cell on one line, without the spaces around it. */
export const tidy = (cell: string): string => cell.replace(/\p{Cc}+/gu, ' ').trim();

export const filledCount = (cells: readonly string[]): number => cells.filter(Boolean).length;
