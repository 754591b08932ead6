/** The mask controls and painting, and silencing a head, as a reader uses them. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { useBrowser } from '../support/browser.ts';
import { bundled, idle, linkTo, STILL } from '../support/page.ts';

const open = useBrowser();
const MASK = '.stage [data-tensor$="self_attention.mask"]';
const WEIGHTS = '.stage [data-tensor$=".weights"]';
/** The decoder reads the start token and these. */
const TARGET = '1 2 3 4 5';
const SIZE = 6;

async function openAt(step: string) {
  const visit = await open({
    hash: linkTo({ step, model: bundled('pocket'), target: TARGET, language: 'en' }),
    prepare: STILL,
  });
  await visit.page.waitForSelector('.stage canvas');
  await idle(visit.page);
  return visit;
}

const verdictOf = (page: Page) => page.$eval('.masks-verdict', (box) => box.getAttribute('data-verdict'));
const textOf = (page: Page, selector: string) => page.$eval(selector, (element) => element.textContent ?? '');
const pictureOf = (page: Page, map: string) => page.$eval(`${map} canvas`, (canvas) => canvas.toDataURL());

async function press(page: Page, label: string) {
  await page.locator(`.stage button::-p-text(${label})`).click();
  await idle(page);
}

async function centreOf(page: Page, row: number, column: number): Promise<[number, number]> {
  const box = await page.$eval(MASK, (map) => map.getBoundingClientRect().toJSON());
  return [box.x + ((column + 0.5) * box.width) / SIZE, box.y + ((row + 0.5) * box.height) / SIZE];
}

test('the triangle and its diagonal change the verdict, the code and the weights', async () => {
  const { page, close } = await openAt('masks/diagonal');
  const type = async (diagonal: string) => {
    await page.focus('.stage input[type="number"]');
    await page.$eval('.stage input[type="number"]', (field) => field.select());
    await page.keyboard.type(diagonal);
    await idle(page);
    return verdictOf(page);
  };
  assert.equal(await verdictOf(page), 'causal');
  const causal = await pictureOf(page, WEIGHTS);
  await page.focus('.stage input[type="range"]');
  await page.keyboard.press('ArrowRight');
  await idle(page);
  assert.equal(await verdictOf(page), 'leaks');
  assert.notEqual(await pictureOf(page, WEIGHTS), causal);
  assert.equal(await type('-1'), 'empty');
  assert.equal(await type('-99999999999'), 'empty');
  assert.equal(await type('1000'), 'leaks');
  assert.equal(await type('0'), 'causal');
  assert.equal(await pictureOf(page, WEIGHTS), causal);
  await press(page, 'triu');
  assert.equal(await verdictOf(page), 'leaks');
  assert.equal(await type('1'), 'leaks empty');
  assert.match(await textOf(page, '.masks-code'), /torch\.triu\(torch\.ones\(6, 6\), diagonal=1\).*k=1/);
  await close();
});

test('clicks, strokes and keys paint the mask, for all heads or for one', async () => {
  const { page, close } = await openAt('masks/paint');
  const causal = await pictureOf(page, WEIGHTS);
  await page.mouse.click(...(await centreOf(page, 1, 4)));
  await idle(page);
  assert.match(await textOf(page, '.masks-verdict'), /Leaks the future: “1” sees “4”/);
  await page.mouse.click(...(await centreOf(page, 1, 4)));
  await idle(page);
  assert.equal(await verdictOf(page), 'causal');

  await page.mouse.move(...(await centreOf(page, 3, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, 3, 3)));
  await page.mouse.up();
  await idle(page);
  assert.match(await textOf(page, '.masks-verdict'), /Empty row: “3”/);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press(' ');
  await idle(page);
  assert.equal(await verdictOf(page), 'partial');
  await press(page, 'Clear the paint');
  assert.equal(await pictureOf(page, WEIGHTS), causal);

  const otherHead = () => pictureOf(page, '.attention-heads [aria-label="Head 1"]');
  const before = await otherHead();
  await press(page, 'Head 0 only');
  await page.mouse.click(...(await centreOf(page, 0, 5)));
  await idle(page);
  assert.equal(await verdictOf(page), 'leaks');
  assert.notEqual(await pictureOf(page, WEIGHTS), causal);
  assert.equal(await otherHead(), before);
  await close();
});

test('silencing a head empties its mixed values, and restoring it brings them back', async () => {
  const { page, close } = await openAt('attention/whole');
  const mixed = () => pictureOf(page, '.stage [data-tensor$=".context"]');
  const before = await mixed();
  await press(page, 'Silence head');
  assert.notEqual(await mixed(), before);
  await press(page, 'Restore head');
  assert.equal(await mixed(), before);
  await close();
});
