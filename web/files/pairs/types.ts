import type { Words } from '../../engine/problem.ts';

export const MAX_PAIRS = 1_000_000;
/** Of the text, after gzip is undone. A million pairs with a credit on each line take about 160 MB. */
export const MAX_PAIR_FILE_BYTES = 256 * 2 ** 20;
/** Far beyond what a model can read. JSON may have longer lines. */
export const MAX_LINE_LENGTH = 100_000;
/** Cells beyond these stay in the last one. */
export const MAX_COLUMNS = 64;

export const SEPARATORS = { tab: '\t', bars: '|||', semicolon: ';', bar: '|', comma: ',' } as const;
export type Separator = keyof typeof SEPARATORS;

export type Pair = readonly [source: string, target: string];
/** Counted from 0. */
export type Columns = readonly [source: number, target: number];

export interface Row {
  /** Counted from 1. In a JSON file, the number of the item. */
  line: number;
  cells: readonly string[];
}

/** A file as rows of cells, before any choice of header or columns. Blank rows are left out. */
export interface Table {
  format: Separator | 'json' | 'json-lines';
  /** A row of JSON that cannot be read has no cells. */
  rows: readonly Row[];
  /** How many cells most rows have. */
  width: number;
  /** JSON names its own columns. */
  names?: readonly string[];
}

export const SKIP_REASONS = {
  title: { en: 'a title above the pairs', zh: '句对上方的标题' },
  repeated_header: { en: 'the header again', zh: '重复的表头' },
  one_side: { en: 'one side is missing', zh: '缺少一侧的句子' },
  extra_cells: {
    en: 'more cells than the other rows, so a sentence may hold the separator',
    zh: '列数比其他行多，句子里可能含有分隔符',
  },
  bad_json: { en: 'not a valid JSON list or object', zh: '不是有效的 JSON 数组或对象' },
} as const satisfies Record<string, Words>;
export type SkipReason = keyof typeof SKIP_REASONS;

export interface SkippedRow {
  line: number;
  reason: SkipReason;
}

export interface Column {
  /** From the header, or empty. */
  name: string;
  /** Its first few cells. */
  examples: string[];
}

export interface PairFile {
  format: Table['format'];
  /** In file order, duplicates included. */
  pairs: Pair[];
  skipped: SkippedRow[];
  /** The line that was taken as the header. */
  headerLine: number | undefined;
  /** Every column of the file. */
  columns: Column[];
  chosen: Columns;
}

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export interface TableOptions {
  /** A label that `TextDecoder` knows; UTF-8 by default. */
  encoding?: string | undefined;
  /** Found from the content by default. */
  separator?: Separator | undefined;
  onProgress?: Progress | undefined;
}

/** Both are found from the content by default. */
export interface PairChoices {
  columns?: Columns | undefined;
  header?: boolean | undefined;
}
