import type { ElementHandle, Page } from 'puppeteer-core';

const SYLLABLES = [
  'ka',
  'lo',
  'mi',
  'nu',
  'pe',
  'ra',
  'si',
  'to',
  'vu',
  'ze',
  'bar',
  'den',
  'fil',
  'gor',
  'hun',
  'jat',
];

/** Tab-separated pairs in two invented languages: the second has the words in reverse order, each with an ending. */
export function madeUpPairs(count: number, words = 20_000): string {
  let state = 1;
  const draw = (): number => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
  // Common words are far commoner than rare ones, as in real text.
  const word = (): string =>
    Array.from(Math.floor(words ** draw()).toString(16), (digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');
  return Array.from({ length: count }, () => {
    const source = Array.from({ length: 4 + Math.floor(6 * draw()) }, word);
    return `${source.join(' ')}.\t${source.toReversed().join('s ')}s.\n`;
  }).join('');
}

/** From the first step of the training chapter. */
export async function openSentences(page: Page): Promise<void> {
  await page.locator('.training-sentences').click();
  await page.waitForSelector('.sentences');
}

/** Returns the time at which the file was handed over. */
export async function choosePairsFile(page: Page, path: string): Promise<number> {
  await openSentences(page);
  const input = (await page.waitForSelector('input[name="pairs"]')) as ElementHandle<HTMLInputElement>;
  const began = performance.now();
  await input.uploadFile(path);
  return began;
}
