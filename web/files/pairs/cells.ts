/**
 * Splits one line into cells. A CSV library trusts every opening quote, but in sentence files most quotes are part of
 * the sentence. Here a quote wraps a cell only if it closes exactly where the cell ends.
 */
import { tidy } from './text.ts';
import { MAX_COLUMNS } from './types.ts';

export interface Dialect {
  separator: string;
  /** Which quotes around a cell are packaging: all, those around a cell that holds the separator, or none. */
  unwrap: 'all' | 'needed' | 'none';
  /** Whether a separator with a space after it belongs to the sentence, as the commas in `Hi, Tom.,Salut, Tom.` */
  tight: boolean;
}

export interface Split {
  cells: string[];
  /** Beside `cells`: whether it was wrapped in quotes. */
  wrapped: boolean[];
  /** A cell starts with a quote that this text does not close. */
  open: boolean;
  /** A cell has a quote that a CSV writer would have escaped. */
  bareQuote: boolean;
}

function cellEnd(text: string, from: number, { separator, tight }: Dialect): number {
  let end = text.indexOf(separator, from);
  while (tight && end >= 0 && text[end + separator.length] === ' ') end = text.indexOf(separator, end + 1);
  return end < 0 ? text.length : end;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ' || text[at] === '\ufeff') at++;
  return at;
}

/** The first quote that is not escaped, as "" or \", or -1. */
function closingQuote(text: string, from: number, separator: string): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    const endsCell = at + 1 === text.length || text.startsWith(separator, at + 1);
    if (text[at - 1] === '\\' && !(endsCell && text[at + separator.length + 1] !== ' ')) continue;
    if (text[at + 1] !== '"') return at;
    at++;
  }
  return -1;
}

export function splitCells(text: string, dialect: Dialect): Split {
  const { separator, unwrap } = dialect;
  const split: Split = { cells: [], wrapped: [], open: false, bareQuote: false };
  for (let from = 0; from <= text.length; ) {
    let end = split.cells.length + 1 < MAX_COLUMNS ? cellEnd(text, from, dialect) : text.length;
    let cell = text.slice(from, end);
    let wrapped = false;
    const start = skipSpaces(text, from);
    if (text[start] === '"' && unwrap !== 'none' && split.cells.length + 1 < MAX_COLUMNS) {
      const close = closingQuote(text, start + 1, separator);
      const after = skipSpaces(text, close + 1);
      const inside = text.slice(start + 1, close);
      split.open ||= close < 0;
      wrapped = close >= 0 && (after === text.length || text.startsWith(separator, after));
      wrapped &&= unwrap === 'all' || inside.includes(separator) || inside.includes('""');
      if (wrapped) [cell, end] = [inside.replace(/["\\]"/g, '"'), after];
    }
    split.bareQuote ||= !wrapped && cell.includes('"');
    split.cells.push(tidy(cell));
    split.wrapped.push(wrapped);
    from = end + separator.length;
  }
  return split;
}
