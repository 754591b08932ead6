import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import type { State } from '../../web/course/state.ts';
import { BROWSER, useBrowser } from '../support/browser.ts';
import { choosePairsFile, madeUpPairs, openSentences } from '../support/lab.ts';
import { bundled, faultsOf, idle, linkTo, STILL, show, violationsOf } from '../support/page.ts';
import { temporaryFolder } from '../support/paths.ts';

const open = useBrowser();
const LEARN = 'training/learn';
const COPY = { 'training.task': 'copy' };

/** The engine's own worker is among those counted. */
const COUNT_WORKERS = `{
  globalThis.workers = 0;
  const alive = new WeakSet();
  globalThis.Worker = class extends Worker {
    constructor(...args) { super(...args); alive.add(this); workers++; }
    terminate() { super.terminate(); if (alive.delete(this)) workers--; }
  };
}`;

async function openLab(state: Partial<State> = {}, prepare = '') {
  const visit = await open({ hash: linkTo({ step: LEARN, ...state }), prepare: STILL + COUNT_WORKERS + prepare });
  await status(visit.page, 'paused');
  return visit;
}

const press = (page: Page, button: string) => page.$eval(button, (element) => (element as HTMLElement).click());
const status = (page: Page, wanted: string) => page.waitForSelector(`.training-learn[data-status="${wanted}"]`);
const textOf = (page: Page, selector: string) => page.$eval(selector, (element) => element.textContent);
const saying = (page: Page, selector: string, text: string) =>
  page.waitForFunction((at, words) => document.querySelector(at)?.textContent.includes(words), {}, selector, text);
const workersOf = (page: Page) => page.evaluate('workers');
const pastStep = (page: Page, step: number) =>
  page.waitForFunction(
    (least) => document.querySelector<HTMLInputElement>('.training-timeline input')?.valueAsNumber > least,
    {},
    step,
  );

test('a finished run can be scrubbed by key, becomes the current model and survives a reload', async () => {
  const { page, close } = await openLab({ settings: COPY });
  await press(page, '.training-once');
  await saying(page, '.training-timeline', 'Step 1 of 600');
  await press(page, '.run-play');
  await page.waitForSelector('.training-use[aria-pressed="true"]', { timeout: 600_000 });
  assert.ok(Number.parseInt(await textOf(page, '[data-measure="accuracy"]'), 10) >= 90);

  await page.focus('.training-timeline input');
  await page.keyboard.press('ArrowLeft');
  await saying(page, '.training-timeline', 'Step 595 of');
  await page.keyboard.press('Home');
  await saying(page, '.training-timeline', 'Step 0 of');
  assert.equal(await textOf(page, '[data-measure="accuracy"]'), '0%');

  await page.waitForFunction(() => location.hash.includes('copy-600'));
  await page.reload();
  await status(page, 'paused');
  await saying(page, '.frame-top', 'copy-600');
  assert.deepEqual(await faultsOf(page), []);
  await close();
});

test('where storage is refused, the page says so and offers the download', async () => {
  const refuse = `IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };`;
  const { page, close } = await openLab({}, refuse);
  await press(page, '.training-use');
  await saying(page, '.callout', 'would not store');
  assert.equal(await textOf(page, '.callout button'), 'Download the model');
  await close();
});

test('a new learning rate takes hold in the middle of a run', async () => {
  const { page, close } = await openLab();
  await press(page, '.training-once');
  await pastStep(page, 0);
  await show(page, { step: 'training/adam', settings: { 'training.rate': 0.3 } });
  // The second of 100 warm-up steps.
  await saying(page, '.training-working', '−0.006 ×');
  await close();
});

test('training goes on through changes of chapter, model and language, and leaves no worker behind', async () => {
  const settings = { 'training.task': 'add', 'training.slow': true };
  const { page, close } = await openLab({ settings });
  await press(page, '.run-play');
  await pastStep(page, 0);
  await show(page, { step: 'tokens', model: bundled('pocket'), language: 'zh', settings });
  await saying(page, '.training-strip', '训练“add”');
  assert.equal(await workersOf(page), 2);
  await show(page, { step: 'training/race', settings });
  await press(page, '.stage .run-play');
  assert.equal(await workersOf(page), 4);
  await show(page, { step: LEARN, settings });
  await status(page, 'playing');
  await press(page, '.run-reset');
  await status(page, 'paused');
  await show(page, { step: 'tokens' });
  assert.equal(await workersOf(page), 1);
  await close();
});

test('50 starts and resets, with changes of task, leave one training worker and no more memory', async () => {
  const { page, close } = await openLab();
  const rounds = async (count: number): Promise<number> => {
    for (let round = 0; round < count; round++) {
      await press(page, '.run-play');
      await pastStep(page, 0);
      if (round % 5 === 4) await page.select('.training-choices select', round % 2 ? 'sort' : 'copy');
      else await press(page, '.run-reset');
      await saying(page, '.training-timeline', 'Step 0 of');
      await status(page, 'paused');
    }
    if (BROWSER !== 'chromium') return 0;
    const devtools = await page.createCDPSession();
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  };
  const [warm, after] = [await rounds(10), await rounds(50)];
  assert.equal(await workersOf(page), 2);
  // Compiled code accounts for some. One worker's script, kept each time, would be over this.
  assert.ok(after - warm < 1e6, `the heap grew by ${after - warm} bytes`);
  await close();
});

test('a file is refused in the wrong encoding, previewed in the right one, swapped, and trained on by two workers', async () => {
  const path = join(temporaryFolder(), 'mine.tsv');
  const lines = `<img src=x onerror=alert(1)>\t=1+1\nhalf a pair\n${madeUpPairs(60, 16)}café\tcoffee\n`;
  writeFileSync(path, Buffer.from(lines, 'latin1'));
  const { page, close } = await openLab({}, `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });`);
  await choosePairsFile(page, path);
  await saying(page, '.sentences [data-tone="bad"]', 'encoding');
  await page.select('.sentences-file select', 'windows-1252');
  await saying(page, '.sentences-counts', '62 pairs');
  await saying(page, '.sentences [data-tone="warn"]', 'line 2');
  assert.equal(await textOf(page, '.sentences-table td'), '<img src=x onerror=alert(1)>');
  await press(page, '.sentences-swap');
  await saying(page, '.sentences-table td', '=1+1');
  assert.deepEqual(await violationsOf(page), []);

  await page.locator('.sentences-train').click();
  await page.waitForSelector('[data-sentences="true"]');
  await pastStep(page, 8);
  await press(page, '.run-play');
  assert.equal(await workersOf(page), 3);
  await press(page, '.training-use');
  await saying(page, '.frame-top', 'mine-');
  for (const step of ['learn', 'heads', 'loss', 'gradients', 'adam']) {
    await show(page, { step: `training/${step}` });
    assert.deepEqual(await faultsOf(page), [], step);
  }
  await show(page, { step: LEARN });
  await press(page, '.run-reset');
  await status(page, 'paused');
  await page.select('.training-choices select', 'copy');
  await idle(page);
  assert.equal(await workersOf(page), 2);
  await close();
});

test('pairs can be pasted or dropped, and closing the panel ends its worker but keeps them', async () => {
  const { page, close } = await openLab();
  await openSentences(page);
  await page.locator('.sentences textarea').fill('Good morning. ||| 早上好。\nThank you. ||| 谢谢。');
  await saying(page, '.sentences-counts', '2 pairs');
  await page.keyboard.press('Escape');
  await idle(page);
  assert.equal(await workersOf(page), 2);
  await openSentences(page);
  await saying(page, '.sentences-table', '谢谢。');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['[["one","un"],["two","deux"],["six","six"]]'], 'numbers.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await saying(page, '.sentences-counts', '3 pairs, JSON');
  await close();
});
