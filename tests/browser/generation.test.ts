import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { useBrowser } from '../support/browser.ts';
import { bundled, idle, linkTo, STILL } from '../support/page.ts';

const open = useBrowser();

async function openAt(step: string) {
  const visit = await open({
    hash: linkTo({ step, targetToken: 1, model: bundled('pocket'), text: '3 1 4 5', language: 'en' }),
    prepare: STILL,
  });
  await visit.page.waitForSelector('.layers-outputs');
  await idle(visit.page);
  return visit;
}

const texts = (page: Page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent ?? ''));

async function press(page: Page, selector: string): Promise<void> {
  await page.focus(selector);
  await page.keyboard.press('Enter');
  await idle(page);
}

test('a candidate that is forced joins the output, and can be let go', async () => {
  const { page, close } = await openAt('output/force');
  const taken = () => texts(page, '.output-guess[aria-pressed="true"] b');
  assert.deepEqual(await taken(), ['5', '4', '1', '3', '⟨end⟩']);

  const runnerUp = '.output-grid tbody tr:nth-child(2) td:nth-of-type(2) button';
  const [forced] = await texts(page, `${runnerUp} b`);
  await page.click(runnerUp);
  await idle(page);
  assert.notEqual(forced, '4');
  assert.deepEqual((await taken()).slice(0, 2), ['5', forced]);
  const [own, steered] = await texts(page, '.layers-outputs dd');
  assert.equal(own, '5 4 1 3');
  assert.notEqual(steered, own);

  await press(page, '.stage-body button::-p-text(Let the model choose)');
  assert.deepEqual(await taken(), ['5', '4', '1', '3', '⟨end⟩']);
  await close();
});

test('generation steps, plays to the end, rewinds, and takes a forced bar, all by keyboard', async () => {
  const { page, close } = await openAt('output/generate');
  const line = () => texts(page, '.output-line span');
  await press(page, '[aria-label="Next token"]');
  assert.deepEqual(await line(), ['⟨start⟩', '5', '4', '1']);

  await press(page, '.stage-body button::-p-text(Play)');
  await page.waitForFunction(() => document.querySelector('.output-newest')?.textContent === '⟨end⟩');
  await press(page, '[aria-label="Rewind to the first token"]');
  assert.deepEqual(await line(), ['⟨start⟩', '5']);

  const [, , third] = await texts(page, '.probability-label');
  await press(page, '.probabilities li:nth-child(3) button');
  assert.deepEqual(await line(), ['⟨start⟩', third]);
  await close();
});
