/** From what the reader typed to rows of token ids, and from ids to tokens that can be drawn. */
import { Problem } from '../../engine/problem.ts';
import type { OpenedModel, Side } from '../../files/opened-model.ts';
import { parseIds } from '../../files/vocabulary.ts';

export interface Token {
  /** -1 where nothing is known to follow the target's last token. */
  id: number;
  label: string;
  special?: 'start' | 'end' | 'pad' | 'unknown';
}

const MOST_SENTENCES = 8;
/** Far more than 512 tokens can hold, so that a pasted book is refused before it is read. */
const MOST_CHARACTERS = 50_000;

export const PAD: Token = { id: 0, label: '⟨pad⟩', special: 'pad' };
export const NOTHING: Token = { id: -1, label: '?' };

export function tokenOf(opened: OpenedModel, side: Side, id: number): Token {
  const vocabulary = opened[side];
  if (vocabulary.kind === 'ids') return { id, label: vocabulary.label(id) };
  const { start, end, padding: pad, unknown } = vocabulary;
  const ids = { start, end, pad, unknown };
  const special = (Object.keys(ids) as (keyof typeof ids)[]).find((name) => ids[name] === id);
  if (!special) return { id, label: vocabulary.label(id) };
  return { id, label: vocabulary.kind === 'tokenizer' ? `⟨${special}⟩` : vocabulary.label(id), special };
}

export const readsIds = (opened: OpenedModel, side: Side, ids: boolean): boolean => ids || opened[side].kind === 'ids';

/** `|` ends a sentence. Ids may also be written as Python prints them: `[[1, 2], [3, 4]]`. */
export function splitSentences(text: string, asIds: boolean): string[] {
  if (text.length > MOST_CHARACTERS) {
    throw new Problem('text_too_long', {
      en: `This text has ${text.length} characters, far more than the model reads at once. Type a single sentence.`,
      zh: `这段文字有 ${text.length} 个字符，远远超过模型一次能读的长度。请只输入一句话。`,
    });
  }
  const plain = asIds ? text.replace(/\]\s*,?\s*\[/g, '|').replace(/[[\]]/g, ' ') : text;
  const sentences = plain.split(/[|｜]/).filter((sentence) => sentence.trim());
  if (sentences.length <= MOST_SENTENCES) return sentences.length > 0 ? sentences : [''];
  throw new Problem('batch_too_large', {
    en: `This is a batch of ${sentences.length} sentences, and the page shows at most ${MOST_SENTENCES}. Remove some, or the | between them.`,
    zh: `这一批有 ${sentences.length} 个句子，页面最多显示 ${MOST_SENTENCES} 个。请删去一些句子，或去掉句子之间的 |。`,
  });
}

export function idsOf(opened: OpenedModel, side: Side, sentence: string, asIds: boolean): number[] {
  if (asIds) return parseIds(sentence);
  return side === 'source' ? opened.sourceIds(sentence) : opened.targetIds(sentence);
}

/** The different characters (or, with a word list, words) of a text that the source vocabulary lacks. */
export function unknownPieces(opened: OpenedModel, text: string): string[] {
  const { source } = opened;
  const pieces = source.kind === 'words' ? text.split(/\s+/) : [...text];
  return [...new Set(pieces)].filter((piece) => piece.trim() && source.encode(piece).includes(source.unknown));
}
