/** JSON and JSON Lines, to a table. */
import { usualWidth } from './delimited.ts';
import { namesColumns } from './header.ts';
import { brokenJson, jsonWithoutPairs, tooManyPairs } from './problems.ts';
import { type Line, readLines, reportStep, sample, share, tidy } from './text.ts';
import { MAX_COLUMNS, MAX_PAIRS, type Progress, type Row, type Table } from './types.ts';

/** Enough for {"translation": {"en": …}} and for {"messages": [{"content": …}]}. */
const MAX_DEPTH = 3;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Record<string, unknown> => isNested(value) && !Array.isArray(value);
const isPlainList = (value: unknown): value is unknown[] => Array.isArray(value) && !value.some(isNested);
const asCell = (value: unknown): string => tidy(String(value ?? ''));

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

const isParsed = (value: unknown): value is object => isNested(value) && !(value instanceof Error);

/** The rows of a whole JSON document, in whichever usual shape it has them. */
function itemsOf(document: object, depth = 0): unknown[] {
  if (Array.isArray(document)) return isPlainList(document) && document.length === 2 ? [document] : document;
  const entries = Object.entries(document);
  const list = entries.find(([, value]) => Array.isArray(value) && value.some(isNested));
  if (list) return list[1];
  const nested = entries.filter(([, value]) => isNested(value));
  if (nested.length === 0) return namesColumns(Object.keys(document)) ? [document] : entries;
  if (nested.length === 1 && depth < MAX_DEPTH) return itemsOf(nested[0]?.[1], depth + 1);

  // {"en": […], "fr": […]}, or as pandas writes it, {"en": {"0": …}, "fr": {"0": …}}
  const byColumn = nested.every(([, value]) => isRecord(value) && '0' in value);
  const sameLength = new Set(nested.map(([, value]) => value.length)).size === 1;
  const lists = nested.every(([, value]) => Array.isArray(value));
  if (nested.length > MAX_COLUMNS || !(byColumn || lists)) return nested.map(([, value]) => value);
  // Lists of different lengths have slipped against each other somewhere.
  if (!sameLength) throw jsonWithoutPairs();
  return Object.keys(nested[0]?.[1]).map((row) =>
    Object.fromEntries(nested.map(([name, cells]) => [name, cells[row]])),
  );
}

/** Puts each value under the column for its path, such as `translation.en`. */
function flatten(value: unknown, path: string, depth: number, columns: Map<string, number>, cells: string[]): void {
  if (isNested(value)) {
    if (depth === MAX_DEPTH) return;
    for (const [key, inner] of Object.entries(value))
      flatten(inner, depth ? `${path}.${key}` : key, depth + 1, columns, cells);
    return;
  }
  if (!columns.has(path) && columns.size < MAX_COLUMNS) columns.set(path, columns.size);
  const column = columns.get(path);
  if (column === undefined) return;
  while (cells.length < column) cells.push('');
  cells[column] = asCell(value);
}

function tabulate<Item>(
  format: 'json' | 'json-lines',
  items: readonly Item[],
  read: (item: Item, index: number) => [line: number, value: unknown],
  onProgress: Progress,
): Table {
  const columns = new Map<string, number>();
  let named = false;
  const rows = items.map((item, index): Row => {
    reportStep(onProgress, index, items.length);
    const [line, value] = read(item, index);
    if (isPlainList(value)) return { line, cells: value.slice(0, MAX_COLUMNS).map(asCell) };
    const cells: string[] = [];
    if (isParsed(value)) {
      named = true;
      flatten(value, '', 0, columns, cells);
      if (cells.length === 0) cells.push('');
    }
    return { line, cells };
  });
  if (!rows.some(({ cells }) => cells.length >= 2)) throw jsonWithoutPairs();
  if (named) return { format, rows, width: Math.max(columns.size, 2), names: [...columns.keys()] };
  return { format, rows, width: usualWidth(sample(rows).map(({ cells }) => cells)) };
}

/** The fence around code that was copied from a chat or a README, or a comment. */
const WRAPPING = /^(```|\/\/|#).*/gm;

/** Undefined if the text is not JSON. A sentence may start with a bracket too: "[Music]". */
export function readJson(file: string, onProgress: Progress): Table | undefined {
  const text = file.replace(WRAPPING, '');
  const start = text.trimStart();
  if (!/^(\[\s*[[{"\]]|\[\s*\d+\s*,|\{\s*["'}])/.test(start)) return undefined;
  const document = parse(start);
  if (isParsed(document)) {
    const items = itemsOf(document);
    if (items.length > MAX_PAIRS + 1) throw tooManyPairs();
    return tabulate('json', items, (item, index) => [index + 1, item], onProgress);
  }
  const lines = readLines(text);
  const parseLine = (line: Line): unknown => parse(line.text.trim().replace(/,$/, ''));
  const isItem = (line: Line): boolean => isParsed(parseLine(line));
  // A list that was cut short may have an item on each line too, but its first line opens the list.
  const brokenList = start.startsWith('[') && !lines.slice(0, 1).every(isItem);
  if (brokenList || share(sample(lines), isItem) < 0.5) throw brokenJson((document as Error).message);
  return tabulate('json-lines', lines, (line) => [line.number, parseLine(line)], onProgress);
}
