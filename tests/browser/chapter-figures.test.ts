/** What a reader can do with the figures of single steps. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { readLink } from '../../web/app/link.ts';
import { useBrowser } from '../support/browser.ts';
import { bundled, idle, linkTo, STILL } from '../support/page.ts';

const open = useBrowser();

const texts = (page: Page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent ?? ''));

test('a cell of the close-up opens the unit that its column names', async () => {
  const hash = linkTo({ step: 'feed-forward/units', model: bundled('pocket') });
  const { page, close } = await open({ hash, prepare: STILL });
  await idle(page);
  const [unit] = await texts(page, '.stage-body .labels-top .label');
  await page.click('.stage-body .cells', { offset: { x: 3, y: 3 } });
  await page.waitForFunction(() => location.hash.includes('selected='));
  const { selected } = readLink(await page.evaluate(() => location.hash));
  assert.deepEqual(selected, { tensor: 'encoder.0.feed_forward.activated', index: [0, 0, Number(unit)] });
  await close();
});

test('the parts of a long text’s merge tree follow one another', async () => {
  const text = 'My little brother came home from school yesterday.';
  const { page, close } = await open({ hash: linkTo({ step: 'tokens/merges', text }), prepare: STILL });
  const letters = async (): Promise<string> => {
    await idle(page);
    return (await texts(page, '.tokens-tree [data-kind="letter"]')).join('');
  };
  const first = await letters();
  await page.click('.tokens-tally button');
  assert.equal(first + (await letters()), text.replaceAll(' ', ''));
  await close();
});

test('a frame of the strip takes the heads back to its step', async () => {
  const { page, close } = await open({ hash: linkTo({ step: 'training/heads' }), prepare: STILL });
  const lines = (): Promise<string> => page.$eval('.training-fan svg', (svg) => svg.innerHTML);
  await page.waitForSelector('.training-fan');
  const untrained = await lines();
  await page.click('.stage-body .segmented :is(label, button)');
  await page.click('.run-play');
  await page.waitForSelector('.training-film > :nth-child(3):enabled');
  assert.notEqual(await lines(), untrained);
  await page.click('.training-film > :first-child');
  await page.waitForSelector('.training-film > :first-child[aria-pressed="true"]');
  assert.equal(await lines(), untrained);
  await close();
});
