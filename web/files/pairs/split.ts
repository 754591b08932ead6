import type { Pair } from './types.ts';

/** One source sentence in this many is held out, up to a number that is still quick to evaluate. */
const HELD_OUT_ONE_IN = 20;
const MAX_HELD_OUT = 1000;

export interface PairSplit {
  train: Pair[];
  /** Empty when there are under 20 different source sentences. */
  validation: Pair[];
  /** How many pairs were dropped for repeating an earlier one. */
  duplicates: number;
}

/** Equal for spellings that a model cannot tell apart: case, curly quotes, full-width forms, spare spaces. */
function comparable(sentence: string): string {
  return sentence
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replaceAll('。', '.')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/ (?![a-z\d])|(?<![a-z\d]) /g, '');
}

/** FNV-1a, with its high bits stirred so that sorting by it shuffles. */
function hash(text: string, seed: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return Math.imul(bits ^ (bits >>> 15), 0x735a2d97) >>> 0;
}

/**
 * Drops duplicates, then holds out some source sentences with all their translations, so that validation never asks
 * for a sentence that training has shown. The order of the pairs is kept, and does not affect which are held out.
 */
export function splitPairs(pairs: readonly Pair[], seed = 0): PairSplit {
  const seen = new Set<string>();
  const distinct: Pair[] = [];
  const lots: number[] = [];
  for (const pair of pairs) {
    const source = comparable(pair[0]);
    if (seen.size === seen.add(`${source}\t${comparable(pair[1])}`).size) continue;
    distinct.push(pair);
    lots.push(hash(source, seed));
  }
  const sources = Uint32Array.from(new Set(lots)).sort();
  const firstKept = sources[Math.min(Math.floor(sources.length / HELD_OUT_ONE_IN), MAX_HELD_OUT)] ?? 0;
  const heldOut = (index: number): boolean => (lots[index] as number) < firstKept;
  return {
    train: distinct.filter((_, index) => !heldOut(index)),
    validation: distinct.filter((_, index) => heldOut(index)),
    duplicates: pairs.length - distinct.length,
  };
}
