/** The joins by which the core gets from letters to tokens, found by letting it encode with a growing vocabulary. */
import type { Core } from '../../../engine/core.ts';
import { type Token, Tokenizer, UNKNOWN, WORD_START } from '../../../engine/tokenizer.ts';

export interface Piece {
  id: number;
  /** As it was typed. */
  text: string;
  label: string;
  startsWord: boolean;
  /** The letters that it covers, counted from the first of the page. */
  from: number;
  to: number;
  /** The places of the pieces that it joins, in the letters followed by the joins. */
  parts: number[];
  /** 0 for a letter, and otherwise one more than that of its deepest part. */
  depth: number;
}

export interface MergeTree {
  /** Whether the vocabulary has any joined pieces. */
  learned: boolean;
  letters: Piece[];
  /** In the order in which they were learned. */
  joins: Piece[];
  page: number;
  pages: number;
}

export interface Paging {
  page: number;
  /** How many letters a page holds. A longer token has a page to itself. */
  room: number;
}

const FIRST_PIECE = UNKNOWN + 1;
const lengthOf = (piece: string): number => [...piece.replace(WORD_START, '')].length;

/** Each token with the letters that it covers. */
function spanned(tokens: readonly Token[]) {
  let to = 0;
  return tokens.map((token) => {
    const from = to;
    to += token.id === UNKNOWN ? 1 : lengthOf(token.piece);
    return { ...token, from, to };
  });
}

/** The items of one page. Past the last page it is the last. */
export function pageOf<Item extends { from: number; to: number }>(items: readonly Item[], { page, room }: Paging) {
  const pages: Item[][] = [];
  for (const item of items) {
    const last = pages.at(-1);
    if (last?.[0] && item.to - last[0].from <= room) last.push(item);
    else pages.push([item]);
  }
  const shown = Math.min(page, pages.length - 1);
  return { items: pages[shown] ?? [], page: shown, pages: pages.length };
}

export function mergeTree(core: Core, tokenizer: Tokenizer, text: string, paging: Paging): MergeTree {
  const saved = tokenizer.toJSON();
  const all = saved.pieces.split(' ');
  const alphabet = all.slice(0, all.findLastIndex((piece) => lengthOf(piece) === 1) + 1);
  const tokens = spanned(tokenizer.encode(text));
  const { items: shown, ...place } = pageOf(tokens, paging);
  const [first, last] = [shown[0]?.from ?? 0, shown.at(-1)?.to ?? 0];

  // A piece that is in none of the tokens is never made, so the vocabulary can do without it.
  const spelling = (some: readonly Token[]): string => some.map(({ piece }) => piece.toLowerCase()).join(' ');
  const [inText, onPage] = [spelling(tokens), spelling(shown)];
  const useful = all.slice(alphabet.length).filter((piece) => inText.includes(piece.toLowerCase()));
  const counts = useful.flatMap((piece, at) => (onPage.includes(piece.toLowerCase()) ? [at + 1] : []));

  const pieces: Piece[] = [];
  let standing: number[] = [];
  for (const count of [0, ...counts]) {
    const smaller = Tokenizer.fromJSON(core, { ...saved, pieces: [...alphabet, ...useful.slice(0, count)].join(' ') });
    const cut = spanned(smaller.encode(text)).filter(({ from, to }) => from >= first && to <= last);
    smaller.free();
    standing = cut.map((token) => {
      const [from, to] = [token.from - first, token.to - first];
      const parts = standing.filter((at) => (pieces[at] as Piece).from >= from && (pieces[at] as Piece).to <= to);
      if (parts.length === 1) return parts[0] as number;
      const id = token.id === UNKNOWN ? UNKNOWN : FIRST_PIECE + all.indexOf(token.piece);
      const label = id === UNKNOWN ? token.text : tokenizer.label(id);
      const depth = Math.max(0, ...parts.map((at) => (pieces[at] as Piece).depth + 1));
      const startsWord = token.piece.startsWith(WORD_START);
      return pieces.push({ id, text: token.text, label, startsWord, from, to, parts, depth }) - 1;
    });
  }
  return {
    ...place,
    learned: alphabet.length < all.length,
    letters: pieces.filter(({ depth }) => depth === 0),
    joins: pieces.filter(({ depth }) => depth > 0),
  };
}
