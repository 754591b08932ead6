/** Tells a row of column names from a pair of sentences. */
import { filledCount, sample, share } from './text.ts';
import type { Row } from './types.ts';

/** How far down a header is looked for. */
const MAX_TITLE_ROWS = 10;

/** What columns are called, by what the name means. */
const NAMES = {
  source: 'source src input original from front 原文 源 源句 源语言 源文本 输入',
  target: 'target tgt trg output to back reference ref 译文 目标 目标句 目标语言 目标文本 输出',
  translation: 'translation translated traduction 翻译',
  question: 'question prompt 问题',
  answer: 'answer response 答案 回答',
  index: 'id index idx no number row unnamed # 序号 编号',
  credit: 'credit attribution license licence author url 来源 出处 作者',
  text: 'text texts sentence sentences word words phrase phrases column col lang language 句子 文本 单词',
  en: 'eng',
  fr: 'fra fre francais',
  zh: 'chn cn cmn zho chi zhs mandarin simplified 汉语 中文句子',
  de: 'deu ger',
  es: 'spa',
  ja: 'jp jpn 日文',
};
const LANGUAGES = 'en fr zh de es it pt ru ja ko ar hi nl pl tr vi th uk el sv'.split(' ');

let meanings: Map<string, string> | undefined;

function knownNames(): Map<string, string> {
  const known = new Map<string, string>();
  for (const code of LANGUAGES) {
    known.set(code, code);
    for (const locale of ['en', 'zh', 'fr', code]) {
      const name = new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code;
      known.set(name.toLowerCase(), code).set(name.toLowerCase().replace(/语$/, '文'), code);
    }
  }
  for (const [meaning, names] of Object.entries(NAMES)) for (const name of names.split(' ')) known.set(name, meaning);
  return known;
}

const endsLikeSentence = (cell: string): boolean => /[.?!。？！…]["”»']?$/.test(cell);

/** What a cell such as "English words/sentences" or "src_text" names, if it consists of known names alone. */
export function meaningOf(cell: string): string | undefined {
  if (cell.length > 60 || endsLikeSentence(cell.replace(/^no\.$/i, 'no'))) return undefined;
  meanings ??= knownNames();
  const words =
    cell
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|^#$/gu) ?? [];
  const found = words.map((word) => meanings?.get(word.replace(/(?<=.)句子$/, '')));
  if (found.includes(undefined)) return undefined;
  // The last word says most: translation.en. Numbers tell sentence1 from sentence2.
  const telling = found.filter((meaning) => meaning !== 'text').at(-1);
  return found.includes('index') ? 'index' : (telling ?? (found[0] && `text${cell.replace(/\D/g, '')}`));
}

/** "French, français" is a pair from a word list: both cells mean the same. */
export function namesColumns(cells: readonly string[]): boolean {
  const found = new Set(cells.map(meaningOf));
  found.delete(undefined);
  return found.size >= 2 && !cells.some((cell) => endsLikeSentence(cell) && !meaningOf(cell));
}

const namesSide = (cell: string): boolean => ['source', 'target', ...LANGUAGES].includes(meaningOf(cell) ?? '');
const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
const hasHan = (cell: string): boolean => /\p{sc=Han}/u.test(cell);

/** For names that are not known: the row must be unlike the rows below in a way that no pair would be. */
function standsOut(cells: readonly string[], below: readonly Row[]): boolean {
  const always = (column: number, test: (cell: string) => boolean): boolean =>
    share(below, (row) => test(row.cells[column] ?? '')) >= 0.9;
  // Above a column of numbers, a full stop ends an abbreviation: "Nr."
  const isSentence = (cell: string, column: number): boolean =>
    cell.length > 40 || (endsLikeSentence(cell) && !always(column, isNumber));
  if (below.length < 2 || cells.some(isSentence)) return false;
  const [first, second] = cells.map(meaningOf);
  if (first && first === second) return false;
  if (cells.every((cell, column) => cell === String(column))) return always(0, (cell) => !isNumber(cell)); // pandas
  return cells.some(
    (cell, column) =>
      (!/\d/.test(cell) && always(column, isNumber)) ||
      (/^[a-z][\w ]*$/i.test(cell) && always(column, hasHan)) ||
      ((/^[a-z]+_\w+$/i.test(cell) || meaningOf(cell) !== undefined) && always(column, endsLikeSentence)),
  );
}

/** A lone cell, or a comment. */
function isTitle({ cells }: Row): boolean {
  return cells.length > 0 && (filledCount(cells) < 2 || /^(#+|\/\/) /.test(cells[0] ?? ''));
}

/** The index of the first row below any title, and whether that row is a header. */
export function findTop(rows: readonly Row[]): { top: number; header: boolean } {
  const head = rows.slice(0, MAX_TITLE_ROWS + 1);
  const top = Math.max(
    head.findIndex((row) => !isTitle(row)),
    0,
  );
  for (const [index, { cells }] of head.entries()) {
    // A title may have two cells as well, but only a header beyond doubt turns such rows above it into titles.
    if (namesColumns(cells) && (index <= top || cells.filter(namesSide).length >= 2))
      return { top: index, header: true };
    if (cells.filter(endsLikeSentence).length >= 2) break;
  }
  const below = sample(rows.slice(top + 1)).filter(({ cells }) => filledCount(cells) >= 2);
  return { top, header: standsOut(rows[top]?.cells ?? [], below) };
}
