/** Lines with a separator between their cells, to a table. */
import { type Dialect, splitCells } from './cells.ts';
import { findDialect } from './dialect.ts';
import { filledCount, type Line, reportStep, sample } from './text.ts';
import type { Progress, Row, Separator, Table } from './types.ts';

/** How many lines a spreadsheet's row may take up when its cells have line breaks. */
const MAX_LINES_IN_ROW = 12;

/** The most common number of cells, and of two equally common numbers the smaller. */
export function usualWidth(rows: readonly (readonly string[])[]): number {
  const votes = new Map<number, number>();
  for (const cells of rows) if (filledCount(cells) >= 2) votes.set(cells.length, (votes.get(cells.length) ?? 0) + 1);
  return [...votes].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 2;
}

/**
 * The row that starts at `first`, if its line ends inside a quoted cell that a later line closes. Two lines that could
 * each stand as a row are never joined: a stray quote must not swallow one.
 */
function rowAcrossLines(
  lines: readonly Line[],
  first: number,
  dialect: Dialect,
  width: number,
): { cells: string[]; last: number } | undefined {
  const csv: Dialect = { ...dialect, unwrap: 'all' };
  let text = '';
  let wholeRows = 0;
  for (const [i, line] of lines.slice(first, first + MAX_LINES_IN_ROW).entries()) {
    const alone = splitCells(line.text, dialect).cells;
    if (alone.length >= width && filledCount(alone) >= 2 && ++wholeRows > 1) break;
    text += i > 0 ? `\n${line.text}` : line.text;
    const { cells, open, bareQuote } = splitCells(text, csv);
    if (!open) return i > 0 && !bareQuote && cells.length === width ? { cells, last: first + i } : undefined;
  }
  return undefined;
}

export function readDelimited(lines: readonly Line[], format: Separator, onProgress: Progress): Table {
  const dialect = findDialect(lines, format);
  const some = sample(lines).map(({ text }) => splitCells(text, dialect).cells);
  // People line up two columns with as many tabs as it takes.
  const gaps = new Set(some.filter((cells) => filledCount(cells) === 2).map((cells) => cells.length));
  const aligned = format === 'tab' && gaps.size > 1 && some.every((cells) => filledCount(cells) <= 2);
  const width = aligned ? 2 : usualWidth(some);

  const rows: Row[] = [];
  let pastTitle = false;
  for (let i = 0; i < lines.length; i++) {
    reportStep(onProgress, i, lines.length);
    const { text, number } = lines[i] as Line;
    let { cells } = splitCells(text, dialect);
    const joined = text.includes('"') ? rowAcrossLines(lines, i, dialect, width) : undefined;
    if (joined) [cells, i] = [joined.cells, joined.last];
    else if (aligned) cells = cells.filter(Boolean);
    else if (dialect.tight && pastTitle && cells.length < width) {
      const loose = splitCells(text, { ...dialect, tight: false }).cells;
      if (loose.length === width) cells = loose;
    }
    pastTitle ||= filledCount(cells) >= 2;
    if (cells.some(Boolean)) rows.push({ line: number, cells });
  }
  return { format, rows, width };
}
