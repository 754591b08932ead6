import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { BROWSER, HOSTED, PHONE, useBrowser, type VisitOptions } from '../support/browser.ts';
import { allSteps, bundled, faultsOf, follow, idle, linkTo, STILL, show, violationsOf } from '../support/page.ts';
import { repoPath, temporaryFolder } from '../support/paths.ts';

const browse = useBrowser();
const POCKET = { model: bundled('pocket'), step: 'tokens' };

async function open(options: VisitOptions = {}) {
  const visit = await browse({ hash: linkTo(POCKET), prepare: STILL, ...options });
  await idle(visit.page);
  return visit;
}

const textOf = (page: Page, selector: string) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent).join(' '));
const output = (page: Page) => textOf(page, '.output-chips button');
const typed = (page: Page) => page.$eval('.sentence-box input', (input) => input.value);
const step = (page: Page) => page.$eval('.stage', (stage) => stage.getAttribute('data-step') ?? '');

async function type(page: Page, text: string, selector = '.sentence-box input') {
  await page.focus(selector);
  await page.$eval(selector, (input) => (input as HTMLInputElement).select());
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  await idle(page);
}

async function press(page: Page, key: Parameters<Page['keyboard']['press']>[0]) {
  await page.keyboard.press(key);
  await idle(page);
}

async function click(page: Page, selector: string) {
  await page.locator(selector).click();
  await idle(page);
}

function paste(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
  }, text);
}

test('typing drives the model; bad input is explained while the last good view stays', async () => {
  const { page, close } = await open();
  await type(page, '9 0 2 1 7');
  assert.equal(await output(page), '7 1 2 0 9 ⟨end⟩');

  await type(page, '');
  assert.match(await textOf(page, '.notice'), /empty/);
  assert.equal(await typed(page), '');
  assert.equal(await output(page), '7 1 2 0 9 ⟨end⟩');
  await click(page, '.language');
  assert.match(await textOf(page, '.notice'), /空/);

  await type(page, '9 0 2 1 7');
  assert.equal(await textOf(page, '.notice'), '');
  await type(page, '1 2 <b> 4');
  assert.match(await textOf(page, '.notice'), /< b >/);
  await close();
});

test('sizes that do not fit are refused, and sizes that do are built', async () => {
  const { page, close } = await open();
  await click(page, '.model-button');
  await click(page, '.model-card::-p-text(Random weights)');
  const before = await textOf(page, '.facts');
  await type(page, '5', '.random-sizes label:nth-child(2) input');
  await press(page, 'Enter');
  assert.match(await textOf(page, 'dialog .notice'), /5 heads cannot share a width of 32/);
  assert.equal(await textOf(page, '.facts'), before);
  await type(page, '25', '.random-sizes input');
  await press(page, 'Enter');
  assert.equal(await textOf(page, 'dialog .notice'), '');
  assert.notEqual(await textOf(page, '.facts'), before);

  await click(page, '.model-card::-p-text(Full size)');
  assert.equal(await output(page), '2 3 4 ?');
  await click(page, '.sentence-output .segmented button:last-child');
  assert.equal(await output(page), '6 7 8 ?');
  await close();
});

test('keys step through the course, but not while typing or composing', async () => {
  const { page, close } = await open({ hash: linkTo({ ...POCKET, step: 'overview', tour: false }) });
  const steps = await allSteps(page);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  const walk = [
    ['ArrowRight', 1],
    [' ', 2],
    ['PageDown', 3],
    ['PageUp', 2],
    ['ArrowLeft', 1],
    ['Home', 0],
  ] as const;
  for (const [key, place] of walk) {
    await press(page, key);
    assert.equal(await step(page), steps[place], key);
  }
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', isComposing: true })));
  await press(page, '/');
  for (const key of ['ArrowRight', ' ', 'PageDown'] as const) await press(page, key);
  assert.equal(await step(page), steps[0]);
  await press(page, 'Enter');
  await press(page, 'PageDown');
  assert.equal(await step(page), steps[1]);

  await click(page, '.language');
  await press(page, ' ');
  assert.equal(await step(page), steps[2]);
  assert.equal(await page.$eval('html', (root) => root.lang), 'zh-Hans');
  await press(page, '?');
  assert.match(await textOf(page, 'dialog'), /PageDown/);
  await close();
});

test('presenting shows only the stage, in larger type', async () => {
  const { page, close } = await open({ viewport: { width: 1920, height: 1080 } });
  const size = () => page.$eval('.stage h1', (title) => Number.parseFloat(getComputedStyle(title).fontSize));
  const before = await size();
  await show(page, { ...POCKET, presenting: true });
  assert.ok((await size()) > 1.3 * before);
  assert.equal(await page.$('.side, .map-column'), null);
  await press(page, 'Escape');
  assert.equal(await size(), before);
  await close();
});

test('every part of the map leads to a step', async () => {
  const { page, close } = await open();
  const chapters = new Set<string | undefined>();
  for (const part of await page.$$eval('.map-node', (all) => all.map((node) => node.getAttribute('data-part')))) {
    await click(page, `.map-node[data-part="${part}"]`);
    chapters.add((await step(page)).split('/')[0]);
  }
  assert.deepEqual([...chapters].sort(), [
    'attention',
    'decoder',
    'embedding',
    'feed-forward',
    'norm',
    'output',
    'position',
    'tokens',
  ]);
  await close();
});

test('back, forward and reload restore the state', async () => {
  const { page, close } = await open();
  const first = await step(page);
  await type(page, '8 6 7 5');
  await click(page, '.onward');
  const second = await step(page);
  await type(page, '1 2 3 4');
  await page.waitForFunction(() => location.hash.includes('1+2+3+4'));
  const arrive = async (direction: number, path: string) => {
    await page.evaluate((by) => history.go(by), direction);
    await page.waitForSelector(`[data-step="${path}"]`);
    await idle(page);
  };
  await arrive(-1, first);
  assert.deepEqual([await typed(page), await output(page)], ['8 6 7 5', '5 7 6 8 ⟨end⟩']);
  await arrive(1, second);
  await page.reload();
  await idle(page);
  assert.deepEqual([await step(page), await typed(page), await output(page)], [second, '1 2 3 4', '4 3 2 1 ⟨end⟩']);
  await close();
});

test('a link from another computer can be pasted, and shared again', async () => {
  const { page, close } = await open();
  const hash = linkTo({ model: bundled('pocket'), text: '2 4 6 8', step: 'masks', theme: 'dark' });
  await paste(page, `file:///D:/课件/my talk/glassformer.html${hash}`);
  await idle(page);
  assert.equal(await output(page), '8 6 4 2 ⟨end⟩');
  assert.equal(await page.$eval('html', (root) => root.dataset.theme), 'dark');
  await click(page, '.top-tools [title="Share"]');
  assert.equal(new URL(await page.$eval('.link-row input', (input) => input.value)).hash, hash);
  assert.equal((await page.$('.qr-code')) !== null, HOSTED);
  assert.equal(/works only on your computer/.test(await textOf(page, '.dialog')), HOSTED);
  await close();
});

test('a link that is damaged, or needs a missing model, says so over a working page', async () => {
  const model = { kind: 'held', id: '00', name: '<img src=x onerror=alert(1)>' } as const;
  const { page, close } = await open({ hash: linkTo({ model, text: '1 2' }) });
  assert.match(await textOf(page, '.notice'), /needs the model "<img src=x/);
  assert.notEqual(await output(page), '');
  assert.match(await typed(page), /^She/);
  for (const hash of ['#v=1&step=masks&switches={"ma', '#v=1&step=nowhere']) {
    await follow(page, hash);
    assert.match(await textOf(page, '.notice'), /^This link is damaged/);
    assert.match(await step(page), /^overview/);
  }
  await close();
});

test('the browser’s language picks the first, and a choice outlasts it', async () => {
  const prepare = `Object.defineProperty(navigator, 'languages', { value: ['fr', 'zh-TW', 'en'] })`;
  const { page, close } = await open({ prepare });
  assert.match(await textOf(page, '.onward'), /下一步/);
  await click(page, '.language');
  await follow(page, linkTo(POCKET));
  assert.match(await textOf(page, '.onward'), /Next/);
  await close();
});

test('a term opens its definition, and the glossary can be searched in either language', async () => {
  const { page, close } = await open();
  await click(page, '.prose-term');
  assert.ok((await textOf(page, '.term-card p')).length > 30);
  assert.deepEqual(await violationsOf(page), []);
  await click(page, '.term-card .button');
  await type(page, '束搜索', '[data-panel="glossary"] input');
  assert.equal(await textOf(page, '.glossary dt'), 'beam search');
  await close();
});

test('a chapter prints with every one of its steps', async () => {
  const { page, close } = await open();
  const own = (await allSteps(page)).filter((path) => path.startsWith('tokens/'));
  await page.evaluate(() => {
    window.print = () =>
      document.body.setAttribute('data-sheets', `${document.querySelectorAll('.printed > section').length}`);
  });
  await click(page, '.menu > button');
  await click(page, '.menu-list ::-p-text(Print)');
  await page.waitForSelector(`[data-sheets="${own.length}"]`);
  assert.deepEqual(await faultsOf(page), []);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.waitForSelector('.stage');
  await close();
});

const CHROMIUM_ONLY = { skip: BROWSER !== 'chromium' && 'only Chromium imitates paper and phones' };

test('figures have the same room on paper as they measured on the screen', CHROMIUM_ONLY, async () => {
  for (const [step, viewport] of [
    ['attention', { width: 1440, height: 900 }],
    ['masks', { ...PHONE, isMobile: true }],
  ] as const) {
    const { page, close } = await open({ hash: linkTo({ ...POCKET, step }), viewport });
    await idle(page);
    await page.evaluate(() => {
      window.print = () => document.body.setAttribute('data-printed', '');
    });
    await click(page, '.menu > button');
    await click(page, '.menu-list ::-p-text(Print)');
    await page.waitForSelector('[data-printed]');
    const rooms = () => page.$$eval('.fit', (all) => all.map((one) => `${one.clientWidth} × ${one.clientHeight}`));
    const measured = await rooms();
    await page.emulateMediaType('print');
    await page.setViewport({ ...viewport, width: 688, height: 1016 });
    assert.ok(measured.length > 10);
    assert.deepEqual(await rooms(), measured, step);
    await close();
  }
});

test('the browser’s own print command scales the stage to the paper', CHROMIUM_ONLY, async () => {
  const { page, close } = await open({ hash: linkTo(POCKET) });
  await idle(page);
  const box = () => page.$eval('.stage', (stage) => stage.getBoundingClientRect().toJSON());
  const screen = await box();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMediaType('print');
  await page.setViewport({ width: 688, height: 1016 });
  const paper = await box();
  assert.ok(paper.right <= 688 && Math.abs(paper.width / paper.height - screen.width / screen.height) < 0.01);
  await close();
});

test('the frame’s menus pass axe in both themes, and fit a phone and a zoomed window', async () => {
  for (const [theme, viewport] of [
    ['light', { width: 720, height: 450 }],
    ['dark', PHONE],
  ] as const) {
    const { page, close } = await open({ hash: linkTo({ ...POCKET, theme }), viewport });
    for (const clicks of [
      ['.model-button'],
      ['.pace'],
      ['.menu > button'],
      ['.menu > button', '::-p-text(Share)'],
      ['.map-column summary'],
    ]) {
      for (const selector of clicks) await click(page, selector);
      // Anywhere else the step bar covers part of some button, as any bar that stays in view must.
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      assert.deepEqual([...(await violationsOf(page)), ...(await faultsOf(page))], [], `${theme} ${clicks}`);
      await press(page, 'Escape');
    }
    await close();
  }
});

test('a browser without SIMD gets a sentence', async () => {
  const { page, close } = await browse({ prepare: 'WebAssembly.validate = () => false' });
  await page.waitForSelector('.splash ::-p-text(cannot run WebAssembly SIMD)');
  await close();
});

test('an unbuilt checkout gets a sentence', async () => {
  const copy = join(temporaryFolder(), 'index.html');
  copyFileSync(repoPath('web/index.html'), copy);
  const { page } = await browse({ url: pathToFileURL(copy).href });
  await page.waitForSelector('#unbuilt ::-p-text(npm start)', { visible: true });
});

test('work that takes too long can be cancelled, and the page goes on from its last result', async () => {
  const { page, close } = await open();
  const before = await output(page);
  // A leaking mask runs the whole prefix again for each of 8 x 60 tokens: minutes of work.
  const model = { kind: 'random', width: 768, heads: 8, layers: 8, feedForward: 2048, seed: 0 };
  const text = Array(8).fill('a '.repeat(58)).join('|');
  await page.evaluate((hash) => location.assign(hash), linkTo({ model, text, switches: { mask: 'triu' } }));
  await click(page, '.notice-slow button');
  assert.equal(await output(page), before);
  assert.equal(await typed(page), '3 1 4 1 5');
  assert.deepEqual(await faultsOf(page), []);
  await type(page, '9 0 2 1 7');
  assert.equal(await output(page), '7 1 2 0 9 ⟨end⟩');
  await close();
});

test('a figure with an example of its own offers no layer, and its export does not name the reader’s model', async () => {
  const { page, close } = await open({ viewport: PHONE });
  const shownAt = async (step: string) => {
    await show(page, { step, text: 'I like tea.' });
    const layers = (await page.$('.stage-head > fieldset')) !== null;
    return { layers, named: (await textOf(page, '.export-caption')).includes('en-fr · I like tea.') };
  };
  assert.deepEqual(await shownAt('attention/weights'), { layers: true, named: true });
  assert.deepEqual(await shownAt('attention/softmax'), { layers: false, named: false });
  await close();
});
