/** Clicks, types, drags and resizes at random. RESTLESS_ACTIONS and RESTLESS_SEED make a longer or another run. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import type { KeyInput, Page } from 'puppeteer-core';
import { BROWSER, useBrowser } from '../support/browser.ts';
import { type Footprint, footprintOf } from '../support/memory.ts';
import { allSteps, faultsOf, follow, idle, linkTo, STILL, show } from '../support/page.ts';

const ACTIONS = Number(process.env.RESTLESS_ACTIONS ?? 200);
const SEED = Number(process.env.RESTLESS_SEED ?? 1);
const CHECK_EVERY = 10;

const KEYS: KeyInput[] = ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'PageDown', 'Escape', 'h', 'l', 't', 'z', 'c'];
const TEXTS = [
  '',
  'Hi.',
  '3 1 4 1 5',
  '我是学生',
  '🙂',
  'Is Tom 42? | No.',
  'a '.repeat(45),
  'word '.repeat(300),
  '-7',
  '1e9',
];
const SIZES = [
  [1440, 900],
  [1024, 768],
  [390, 844],
  [1920, 1080],
] as const;
/** These leave the page for a window of the browser's own. */
const AVOIDED = 'Print|打印|Present|演示|Download|下载|Copy|复制|Choose|选择文件|Export|导出';

const pick = <Item>(items: readonly Item[], chance: number) => items[Math.floor(chance * items.length)] as Item;

/** A point inside one of the visible elements that match, preferring an open dialog's. */
function aim(page: Page, selector: string, [which, x, y]: number[]) {
  return page.evaluate(
    (wanted, avoided, chance = 0, across = 0, down = 0) => {
      const all = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(wanted)];
      const safe = (one: Element) => !new RegExp(avoided).test(`${one.textContent} ${one.getAttribute('aria-label')}`);
      const shown = all.filter((one) => one.getClientRects().length > 0 && safe(one));
      const one = shown[Math.floor(chance * shown.length)];
      if (!one) return undefined;
      one.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { left, top, width, height } = one.getBoundingClientRect();
      const at = { x: left + width * (0.1 + 0.8 * across), y: top + height * (0.1 + 0.8 * down) };
      const reachable = one.contains(document.elementFromPoint(at.x, at.y));
      return reachable ? { ...at, name: one.getAttribute('aria-label') ?? one.textContent?.slice(0, 30) } : undefined;
    },
    selector,
    AVOIDED,
    which,
    x,
    y,
  );
}

async function clickOn(page: Page, selector: string, chances: number[]) {
  const at = await aim(page, selector, chances);
  if (at) await page.mouse.click(at.x, at.y);
  return at && `click ${at.name}`;
}

type Action = (page: Page, chances: number[], steps: string[]) => Promise<string | undefined>;

const inStage: Action = (page, chances) =>
  clickOn(page, '.stage-body :is(button, [data-figure]), .side button', chances);
const anywhere: Action = (page, chances) => clickOn(page, 'button', chances);
const GESTURES: Action[] = [
  inStage,
  inStage,
  inStage,
  anywhere,
  anywhere,
  async (page, [chance = 0]) => {
    await page.keyboard.press(pick(KEYS, chance));
    return `press ${pick(KEYS, chance)}`;
  },
  async (page, chances) => {
    const text = pick(TEXTS, chances[3] ?? 0);
    const clicked = await clickOn(page, 'input:is([type=text], [type=number])', chances);
    await page.evaluate((value) => {
      const input = document.activeElement;
      if (!(input instanceof HTMLInputElement) || input.readOnly || input.type === 'file') return;
      Object.assign(input, { value }).dispatchEvent(new Event('input', { bubbles: true }));
      input.blur();
    }, text);
    return `${clicked}, type ${text.slice(0, 20)}`;
  },
  async (page, chances) => {
    const at = await aim(page, '.stage-body :is([type=range], [data-figure])', chances);
    if (!at) return undefined;
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(Math.max(1, at.x - 60), Math.max(1, at.y - 20), { steps: 3 });
    await page.mouse.up();
    return `drag ${at.name}`;
  },
  async (page, [chance = 0]) => {
    const [width, height] = pick(SIZES, chance);
    await page.setViewport({ width, height });
    return `resize to ${width}`;
  },
  async (page, [chance = 0], steps) => {
    await page.evaluate(
      (step) => {
        location.hash = `${location.hash.replace(/&step=[^&]*/, '')}&step=${step}`;
      },
      pick(steps, chance),
    );
    return `go to ${pick(steps, chance)}`;
  },
];

/**
 * What may be added in a run of any length: the page's caches fill, and the browser keeps the last field that was typed
 * in, with the step around it.
 */
const ALLOWED: Footprint = { heapBytes: 1.5e6, nodes: 1500, listeners: 150, workers: 0 };

/** Ends any training by choosing other tasks, goes back to the first screen, and measures there. */
async function footprintAtRest(page: Page): Promise<Footprint | undefined> {
  if (BROWSER !== 'chromium') return undefined;
  await page.setViewport({ width: 1440, height: 900 });
  await page.keyboard.press('Escape');
  for (const task of ['copy', 'sort'])
    await show(page, { step: 'training/learn', settings: { 'training.task': task } });
  await show(page, { tour: false });
  // The page remembers the last thing that was clicked, and so the step around it.
  await page.mouse.click(1, 1);
  // A worker that is in the middle of a call takes a moment to stop.
  for (let wait = 0; wait < 200 && page.workers().length > 1; wait++) await setTimeout(50);
  return footprintOf(page);
}

const open = useBrowser();

test('a restless user meets no error, no blank figure, no stale output and no growth in memory', async (t) => {
  const { page, errors, close } = await open({ hash: linkTo({ tour: false }), prepare: STILL });
  const steps = await allSteps(page);
  const before = await footprintAtRest(page);
  const chance = fc.noBias(fc.nat(9999)).map((number) => number / 10_000);
  const script = fc.sample(fc.array(chance, { minLength: 5, maxLength: 5 }), { seed: SEED, numRuns: ACTIONS });
  const done: string[] = [];
  const story = () => `${page.url()} after: ${done.slice(-2 * CHECK_EVERY).join('; ')}`;

  for (const [count, [kind = 0, ...chances]] of script.entries()) {
    done.push((await pick(GESTURES, kind)(page, chances, steps)) ?? 'nothing');
    if ((count + 1) % CHECK_EVERY > 0) continue;
    await idle(page);
    // Refusing what was typed is right. A figure that fails or is blank is not.
    const faults = [...errors, ...(await faultsOf(page)).filter((fault) => !fault.startsWith('problem shown'))];
    assert.ok(faults.length === 0, `${faults.join('\n')}\nat ${story()}`);
  }

  await idle(page);
  const { link, seen } = await page.evaluate(() => {
    dispatchEvent(new Event('beforeunload'));
    return { link: location.hash, seen: document.querySelector('.output-chips')?.textContent };
  });

  const after = await footprintAtRest(page);
  for (const [kind, allowed] of after ? Object.entries(ALLOWED) : []) {
    const growth = `${kind}: ${before[kind]} → ${after[kind]}`;
    t.diagnostic(growth);
    assert.ok(after[kind] - before[kind] <= allowed, growth);
  }

  // What was on screen must be what a fresh page shows for the same state.
  await follow(page, link);
  await page.reload();
  await idle(page);
  assert.equal(await page.$eval('.output-chips', (chips) => chips.textContent), seen, story());
  await close();
});
