/** The three ways between text and token ids: our own tokenizer, a plain word list, and none. */
import type { Core } from '../engine/core.ts';
import { Problem } from '../engine/problem.ts';
import { END, PAD, START, Tokenizer, UNKNOWN } from '../engine/tokenizer.ts';
import { shownName } from './refusals.ts';

export const NO_TOKEN = -1;

/** What goes around a source sentence on its way into the encoder: nothing, the end token, or start and end. */
export const WRAPS = ['none', 'end', 'both'] as const;
export type Wrap = (typeof WRAPS)[number];

/** Each is an id, or `NO_TOKEN`. */
export interface SpecialTokens {
  start: number;
  end: number;
  padding: number;
  unknown: number;
}

export interface WordList extends Partial<SpecialTokens> {
  words: readonly string[];
  wrap?: Wrap;
}

/** A vocabulary as a model file keeps it. */
export type SavedVocabulary =
  | { kind: 'tokenizer'; tokenizer: unknown }
  | ({ kind: 'words' } & WordList)
  | ({ kind: 'ids' } & Partial<SpecialTokens>);

export interface Vocabulary extends Readonly<SpecialTokens> {
  readonly kind: SavedVocabulary['kind'];
  readonly wrap: Wrap;
  /** The number of tokens, where there is a list of them. */
  readonly size?: number;
  readonly tokenizer?: Tokenizer;
  /** Without start and end tokens. */
  encode(text: string): number[];
  decode(ids: readonly number[]): string;
  /** What to print on an axis or a chip. */
  label(id: number): string;
  save(): SavedVocabulary;
  free(): void;
}

function specialTokens(chosen: Partial<SpecialTokens>): SpecialTokens {
  const { start = NO_TOKEN, end = NO_TOKEN, padding = NO_TOKEN, unknown = NO_TOKEN } = chosen;
  return { start, end, padding, unknown };
}

/** Takes ids as people type or paste them: `1 2 3`, `1, 2, 3` or `[1, 2, 3]`. */
export function parseIds(text: string): number[] {
  const parts = text.normalize('NFKC').match(/[^\s,、[\]]+/g) ?? [];
  const wrong = parts.find((part) => !/^-?\d+$/.test(part));
  if (wrong === undefined) return parts.map(Number);
  throw new Problem('not_an_id', {
    en: `"${shownName(wrong)}" is not a token id. Give whole numbers, such as 1 2 3. To type words, open the model with its vocabulary.`,
    zh: `“${shownName(wrong)}”不是词元编号。请输入整数，例如 1 2 3；如果想输入文字，请在打开模型时提供词表。`,
  });
}

export function idVocabulary(chosen: Partial<SpecialTokens> = {}): Vocabulary {
  const special = specialTokens(chosen);
  return {
    kind: 'ids',
    wrap: 'none',
    ...special,
    encode: parseIds,
    decode: (ids) => ids.join(' '),
    label: String,
    save: () => ({ kind: 'ids', ...special }),
    free: () => {},
  };
}

const HAN = /^\p{Script=Han}/u;
/** A run of Chinese characters, a word, or one other character. */
const PIECES = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+|\S/gu;
const LONGEST_CHINESE_WORD = 8;

/** Splits at spaces. What is not in the list as typed is tried in lower case, then apart from its punctuation. */
export function wordVocabulary({ words, wrap = 'none', ...chosen }: WordList): Vocabulary {
  const special = specialTokens(chosen);
  const ids = new Map<string, number>();
  words.forEach((word, id) => {
    if (!ids.has(word)) ids.set(word, id);
  });
  const find = (word: string): number | undefined => ids.get(word) ?? ids.get(word.toLowerCase());

  function findOrUnknown(word: string): number {
    const id = find(word) ?? special.unknown;
    if (id !== NO_TOKEN) return id;
    throw new Problem('unknown_word', {
      en: `"${shownName(word)}" is not in this model's vocabulary, which has no token for unknown words. Use another word.`,
      zh: `“${shownName(word)}”不在这个模型的词表里，词表中也没有表示未知词的词元。请换一个词。`,
    });
  }

  /** Chinese has no spaces: take the longest listed word each time. */
  function encodeChinese(run: string): number[] {
    const characters = [...run];
    const result: number[] = [];
    for (let at = 0; at < characters.length; ) {
      const word = characters.slice(at, at + LONGEST_CHINESE_WORD);
      while (word.length > 1 && !ids.has(word.join(''))) word.pop();
      result.push(findOrUnknown(word.join('')));
      at += word.length;
    }
    return result;
  }

  const encodeChunk = (chunk: string): number | number[] =>
    find(chunk) ??
    (chunk.match(PIECES) ?? []).flatMap((piece) => (HAN.test(piece) ? encodeChinese(piece) : findOrUnknown(piece)));
  const label = (id: number): string => words[id] || String(id);
  const silent = [special.start, special.end, special.padding];
  return {
    kind: 'words',
    wrap,
    size: words.length,
    ...special,
    encode: (text) => (text.match(/\S+/g) ?? []).flatMap(encodeChunk),
    decode: (tokens) =>
      tokens
        .filter((id) => !silent.includes(id))
        .map(label)
        .join(' ')
        .replace(/(?<=\p{Script=Han}) (?=[\p{Script=Han}，。？！])/gu, ''),
    label,
    save: () => ({ kind: 'words', words, wrap, ...special }),
    free: () => {},
  };
}

/** Takes the tokenizer over: freeing the vocabulary frees it. */
export function tokenizerVocabulary(tokenizer: Tokenizer): Vocabulary {
  return {
    kind: 'tokenizer',
    wrap: 'end',
    size: tokenizer.size,
    tokenizer,
    start: START,
    end: END,
    padding: PAD,
    unknown: UNKNOWN,
    encode: (text) => tokenizer.ids(text),
    decode: (ids) => tokenizer.decode(ids),
    label: (id) => tokenizer.label(id),
    save: () => ({ kind: 'tokenizer', tokenizer: tokenizer.toJSON() }),
    free: () => tokenizer.free(),
  };
}

export function restoreVocabulary(core: Core, saved: SavedVocabulary): Vocabulary {
  if (saved.kind === 'tokenizer') return tokenizerVocabulary(Tokenizer.fromJSON(core, saved.tokenizer));
  return saved.kind === 'words' ? wordVocabulary(saved) : idVocabulary(saved);
}
