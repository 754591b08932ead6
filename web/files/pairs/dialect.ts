/** Finds out from the content how a file separates and quotes its cells. */
import { type Dialect, type Split, splitCells } from './cells.ts';
import { noSeparator } from './problems.ts';
import { filledCount, type Line, sample, share } from './text.ts';
import { SEPARATORS, type Separator } from './types.ts';

/** The rarer a separator is inside sentences, the more a line that holds it counts. */
const WEIGHTS: Readonly<Record<Separator, number>> = { tab: 4, bars: 4, semicolon: 1.5, bar: 1.5, comma: 1 };

const occursInProse = (format: Separator): boolean => format === 'comma' || format === 'semicolon';

const csv = (format: Separator, tight = false): Dialect => ({ separator: SEPARATORS[format], unwrap: 'all', tight });

const hasTwoSides = (line: Line, dialect: Dialect): boolean => filledCount(splitCells(line.text, dialect).cells) >= 2;

function evidence(line: Line, format: Separator): number {
  const { cells, bareQuote } = splitCells(line.text, csv(format));
  if (filledCount(cells) < 2) return 0;
  // A split that cuts through another separator's quotes leaves bare ones, and one at ", " may cut a sentence.
  const doubts = Number(bareQuote) + Number(occursInProse(format) && !hasTwoSides(line, csv(format, true)));
  return WEIGHTS[format] / 2 ** doubts;
}

export function findSeparator(lines: readonly Line[]): Separator {
  const some = sample(lines);
  let best: Separator | undefined;
  let bestScore = 0;
  for (const format of Object.keys(SEPARATORS) as Separator[]) {
    const score = some.reduce((sum, line) => sum + evidence(line, format), 0);
    if (score > bestScore) [best, bestScore] = [format, score];
  }
  if (!best) throw noSeparator();
  // Plain prose has commas too, but not on most lines. Titles and empty rows do not count.
  const dialect = csv(best);
  const rows = some.filter((line) => splitCells(line.text, dialect).cells.some(Boolean));
  const first = rows.findIndex((line) => hasTwoSides(line, dialect));
  const body = rows.slice(Math.min(first, 3));
  if (occursInProse(best) && share(body, (line) => hasTwoSides(line, dialect)) < 0.5) throw noSeparator();
  return best;
}

const hasWrapped = ({ cells, wrapped }: Split, test: (cell: string) => boolean): boolean =>
  cells.some((cell, i) => wrapped[i] && test(cell));

/** `"Run!"` is a quoted sentence in one file and CSV packaging in another. The rest of the file tells which. */
function findUnwrap(lines: readonly Line[], format: Separator): Dialect['unwrap'] {
  const split = (line: Line): Split => splitCells(line.text, csv(format));
  const everyRow = sample(lines).map(split);
  const rows = everyRow.filter(({ cells }) => filledCount(cells) >= 2);
  const wrapsAllText = ({ cells, wrapped }: Split): boolean =>
    wrapped.includes(true) && cells.every((cell, i) => wrapped[i] || !/\p{L}/u.test(cell));
  // The header may be left bare.
  if (rows.length > 1 && share(rows.slice(1), wrapsAllText) >= 0.9 && rows.filter(wrapsAllText).length > 1)
    return 'all';

  const quoted = sample(lines.filter(({ text }) => text.includes('"'))).map(split);
  const count = (test: (row: Split) => boolean): number => quoted.filter(test).length;
  const bare = count((row) => row.bareQuote && !row.open);
  const escaped = count((row) => hasWrapped(row, (cell) => cell.includes('"')));
  if (occursInProse(format)) return bare > escaped ? 'needed' : 'all';

  const needless = count((row) => hasWrapped(row, (cell) => !/[",]/.test(cell)));
  if (escaped > bare + needless) return 'all';
  // Excel wraps every cell that holds a comma, even between tabs.
  const bareComma = everyRow.some(({ cells, wrapped }) => cells.some((cell, i) => !wrapped[i] && cell.includes(',')));
  return bare + needless === 0 && !bareComma && count((row) => row.wrapped.includes(true)) > 1 ? 'all' : 'none';
}

export function findDialect(lines: readonly Line[], format: Separator): Dialect {
  const rows = sample(lines).filter((line) => hasTwoSides(line, csv(format)));
  const tight = occursInProse(format) && share(rows, (line) => hasTwoSides(line, csv(format, true))) >= 0.5;
  return { separator: SEPARATORS[format], unwrap: findUnwrap(lines, format), tight };
}
