/** Vocabulary files as people keep them beside a PyTorch model. */
import * as v from 'valibot';
import { Problem, type Words } from '../engine/problem.ts';
import type { Side } from './opened-model.ts';
import { checkFileSize, shownName } from './refusals.ts';
import { NO_TOKEN, type SpecialTokens, type WordList, type Wrap } from './vocabulary.ts';

const MAX_WORDS = 1_000_000;
const Id = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_WORDS));
const IdText = v.pipe(v.string(), v.digits(), v.transform(Number), Id);

function unreadable(cause: Words): Problem {
  return new Problem('bad_word_list', {
    en: `The vocabulary cannot be read: ${cause.en}. Save it in UTF-8 as a JSON map from token to id, a JSON list, or one token a line.`,
    zh: `无法读取词表：${cause.zh}。请用 UTF-8 编码保存为“词元到编号”的 JSON 字典、JSON 列表，或每行一个词元。`,
  });
}

/** A map in either direction. An id that it leaves out gets an empty word. */
function wordsOfMap(map: object): string[] {
  const words: string[] = [];
  for (const [key, value] of Object.entries(map)) {
    const [word, id] = typeof value === 'string' ? [value, v.safeParse(IdText, key)] : [key, v.safeParse(Id, value)];
    if (!id.success) {
      throw unreadable({ en: `"${shownName(key)}" has no valid id`, zh: `“${shownName(key)}”没有有效的编号` });
    }
    if (words[id.output] !== undefined) {
      throw unreadable({ en: `two tokens have the id ${id.output}`, zh: `有两个词元的编号都是 ${id.output}` });
    }
    words[id.output] = word;
  }
  return Array.from(words, (word) => word ?? '');
}

function wordsOfText(text: string): string[] {
  // Not every bracket starts JSON: many lists begin with [PAD].
  if (!/^\s*(\{\s*["}']|\[\s*["\]'])/.test(text))
    return text
      .trimEnd()
      .split(/\r\n?|\n/)
      .map(firstColumn);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw unreadable({ en: 'it is not valid JSON', zh: '它不是合法的 JSON' });
  if (!Array.isArray(json.output)) return wordsOfMap(json.output as object);
  if (v.is(v.array(v.string()), json.output)) return json.output;
  throw unreadable({ en: 'its list holds something that is not text', zh: '列表里有不是字符串的项' });
}

/** Some tools write a count or a score after a tab. */
const firstColumn = (line: string): string => (line.split('\t')[0] as string).trim();

/** The tokens in the order of their ids. */
export function readWordList(bytes: Uint8Array): string[] {
  checkFileSize(bytes.length);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw unreadable({ en: 'it is not UTF-8 text', zh: '它不是 UTF-8 文本' });
  }
  const words = wordsOfText(text);
  if (!words.some(Boolean)) throw unreadable({ en: 'it holds no tokens', zh: '里面没有词元' });
  return words;
}

const USUAL_NAMES: Readonly<Record<keyof SpecialTokens, RegExp>> = {
  start: /^([<[](s|sos|bos|start|go|cls)[>\]]|(sos|bos)(_token)?)$/i,
  end: /^([<[](\/s|eos|end|sep)[>\]]|eos(_token)?)$/i,
  padding: /^([<[](pad|PAD|Pad|blank)[>\]]|PAD)$/,
  unknown: /^([<[](unk|UNK|Unk|unknown)[>\]]|UNK)$/,
};

/** A first choice, from the names that such tokens usually have. Show it to the user. */
export function usualSpecialTokens(words: readonly string[]): SpecialTokens {
  const find = (role: keyof SpecialTokens): number => words.findIndex((word) => USUAL_NAMES[role].test(word));
  return { start: find('start'), end: find('end'), padding: find('padding'), unknown: find('unknown') };
}

/** The id of a token that the user named, by its text or else by its number. */
function findToken(words: readonly string[] | undefined, token: string): number {
  const id = words?.indexOf(token) ?? NO_TOKEN;
  if (id !== NO_TOKEN) return id;
  if (/^\d+$/.test(token)) return Number(token);
  throw new Problem('unknown_word', {
    en: `"${shownName(token)}" is not in the vocabulary. Give a token exactly as it is listed, or its id.`,
    zh: `词表里没有“${shownName(token)}”。请按词表中的写法给出词元，或直接给出它的编号。`,
  });
}

export const CHOSEN_ROLES = ['start', 'end', 'padding'] as const;

/** As the user typed them. An empty one means none, and a missing one the token that is usual. */
export interface ChosenTokens extends Partial<Record<(typeof CHOSEN_ROLES)[number], string>> {
  wrap?: Wrap;
}

/** One side's vocabulary with the user's choices. Without `words`, its input is token ids. */
export function wordListWith(
  side: Side,
  words: readonly string[] | undefined,
  chosen: ChosenTokens,
): Partial<WordList> {
  const list = { words, wrap: chosen.wrap, ...usualSpecialTokens(words ?? []) };
  for (const role of CHOSEN_ROLES) {
    const token = chosen[role]?.trim();
    // The choices are the target's. The source shares one that it also lists, and needs those that wrap it.
    const wraps = words && role !== 'padding' && (chosen.wrap === 'both' || chosen.wrap === role);
    const applies = side === 'target' || words?.includes(token ?? '') || (wraps && list[role] === NO_TOKEN);
    if (token !== undefined && applies) list[role] = token ? findToken(words, token) : NO_TOKEN;
  }
  return list;
}
