/** From a table to sentence pairs: which columns hold them, and which rows to skip. */
import { findTop, meaningOf } from './header.ts';
import { badColumns, noPairs, tooManyPairs } from './problems.ts';
import { sample, share } from './text.ts';
import {
  type Columns,
  MAX_PAIRS,
  type Pair,
  type PairChoices,
  type PairFile,
  type Row,
  type SkippedRow,
  type SkipReason,
  type Table,
} from './types.ts';

const EXAMPLES = 3;

const isCredit = (cell: string): boolean => /^CC[- ]?(BY|0)|attribution:|^https?:\/\/|^©/i.test(cell);
/** 17, s0017, 0.93, 2021-03-03 10:30 */
const isCode = (cell: string): boolean => /^[\w#.:/+-]*\d[\d.:\- ]*$/.test(cell.slice(0, 40));

/** 0 for a column of sentences, and more the less it looks like one. */
function doubt(name: string, cells: readonly string[]): number {
  const filled = cells.filter(Boolean);
  const meaning = meaningOf(name);
  if (filled.length === 0) return 5;
  if (meaning === 'index' || meaning === 'credit' || share(filled, isCredit) > 0.5) return 4;
  if (share(filled, isCode) > 0.9) return 3;
  const isLabel = filled.length >= 3 && new Set(filled).size <= Math.max(filled.length / 10, 1);
  return isLabel || filled.length < cells.length / 2 ? 2 : 0;
}

function findColumns(names: readonly string[], rows: readonly Row[]): Columns {
  const some = sample(rows);
  const ranked = names
    .map((name, column) => {
      const cells = some.map((row) => row.cells[column] ?? '');
      // Of two columns of sentences, one called "French" is likelier than one called "notes".
      return { column, doubt: doubt(name, cells) + (meaningOf(name) ? 0 : 0.5) };
    })
    .sort((a, b) => a.doubt - b.doubt);
  const [first = 0, second = 1] = ranked
    .slice(0, 2)
    .map(({ column }) => column)
    .sort((a, b) => a - b);
  const backwards = meaningOf(names[first] ?? '') === 'target' || meaningOf(names[second] ?? '') === 'source';
  return backwards ? [second, first] : [first, second];
}

function skipReason({ cells }: Row, chosen: Columns, width: number, header: Row | undefined): SkipReason | undefined {
  if (cells.length === 0) return 'bad_json';
  if (chosen.some((column) => !cells[column])) return 'one_side';
  if (header && chosen.every((column) => cells[column] === header.cells[column])) return 'repeated_header';
  if (cells.length > width && cells.slice(width).some((cell) => cell && !isCredit(cell))) return 'extra_cells';
  return undefined;
}

/** Quick enough to call again whenever the user changes or swaps the columns. */
export function choosePairs(table: Table, choices: PairChoices = {}): PairFile {
  const found = table.names ? { top: 0, header: false } : findTop(table.rows);
  const header = !table.names && (choices.header ?? found.header) ? table.rows[found.top] : undefined;
  const body = table.rows.slice(found.top + (header ? 1 : 0));
  const width = Math.max(table.width, header?.cells.length ?? 0);
  const names = Array.from({ length: width }, (_, column) => (table.names ?? header?.cells)?.[column] ?? '');
  // R leaves its column of row names out of the header.
  if (header?.cells.length === width - 1 && body.every(({ cells }) => isCode(cells[0] ?? '')))
    names.unshift(names.pop() ?? '');

  const chosen = choices.columns ?? findColumns(names, body);
  if (chosen[0] === chosen[1] || chosen.some((column) => names[column] === undefined)) throw badColumns(width);

  const pairs: Pair[] = [];
  const skipped = table.rows.slice(0, found.top).map(({ line }): SkippedRow => ({ line, reason: 'title' }));
  for (const row of body) {
    const reason = skipReason(row, chosen, width, header);
    if (reason) skipped.push({ line: row.line, reason });
    else pairs.push([row.cells[chosen[0]] as string, row.cells[chosen[1]] as string]);
  }
  if (pairs.length === 0) throw noPairs(skipped[found.top]);
  if (pairs.length > MAX_PAIRS) throw tooManyPairs();

  const first = body.slice(0, EXAMPLES);
  const columns = names.map((name, column) => ({ name, examples: first.map(({ cells }) => cells[column] ?? '') }));
  return { format: table.format, pairs, skipped, headerLine: header?.line, columns, chosen };
}
