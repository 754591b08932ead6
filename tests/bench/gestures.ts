/** Times what the reader feels in the built page, opened from disk: from an event to the painted frame that answers it. */
import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import type { State } from '../../web/course/state.ts';
import { pageUrl, visit } from '../support/browser.ts';
import { launch } from '../support/launch.ts';
import { allSteps, idle, linkTo, STILL, show } from '../support/page.ts';
import { type Row, timeRow } from './rows.ts';

/** Chromium is busy with a new window's own controls for about this long. */
const NEW_WINDOW_MS = 1500;
const GESTURES = ['step', 'key press', 'slider', 'selection'] as const;
const LONG = `When my little brother came home from school yesterday, he told me that he had lost his new red bag in the park, so we went back there together and looked for it until it got dark.`;

/** `every` thins out the steps, where each takes long. */
const CASES: { name: string; state: Partial<State>; slowed: number; limit: number; every: number }[] = [
  { name: 'en-fr', state: {}, slowed: 1, limit: 16, every: 1 },
  { name: 'en-fr, CPU slowed 4x', state: {}, slowed: 4, limit: 50, every: 4 },
  { name: 'en-fr, 42 tokens', state: { text: LONG }, slowed: 1, limit: 16, every: 4 },
  { name: 'full size', state: { model: { kind: 'full-size' } }, slowed: 1, limit: 100, every: 4 },
];

/** Runs in the page. Gives nothing where the step has no such control. */
export async function timeGesture(gesture: (typeof GESTURES)[number]): Promise<number | undefined> {
  const press = (target: EventTarget, key: string) =>
    target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  const enter = (field: HTMLInputElement, value: string) => {
    field.value = value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const box = document.querySelector<HTMLInputElement>('.sentence-box input');
  const slider = document.querySelector<HTMLInputElement>('.stage-body input[type=range]');
  const cells = document.querySelector<HTMLElement>('.stage-body .cells[data-tensor]');
  if ((gesture === 'slider' && !slider) || (gesture === 'selection' && !cells)) return undefined;

  const began = performance.now();
  if (gesture === 'step') press(document.body, 'ArrowRight');
  if (gesture === 'key press') enter(box, box.value.slice(0, -1));
  if (gesture === 'slider') enter(slider, slider.value === slider.max ? slider.min : slider.max);
  if (gesture === 'selection') press(cells, 'ArrowDown');

  // A figure may ask again once it knows its size, so the answer is the first of three frames with nothing outstanding.
  let painted = 0;
  for (let quiet = 0; quiet < 3; ) {
    await new Promise(requestAnimationFrame);
    quiet = document.documentElement.dataset.busy === 'false' ? quiet + 1 : 0;
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    if (quiet === 1) painted = performance.now();
  }
  return painted - began;
}

async function timeSteps(page: Page, steps: string[], state: Partial<State>) {
  const samples: { gesture: string; step: string; time: number }[] = [];
  for (const step of steps) {
    const [, ...onThisStep] = GESTURES;
    await show(page, { ...state, step, tour: false });
    for (const gesture of [...onThisStep, 'step'] as const) {
      const time = await page.evaluate(timeGesture, gesture);
      if (time !== undefined) samples.push({ gesture, step: gesture === 'step' ? `after ${step}` : step, time });
    }
  }
  return samples.sort((a, b) => b.time - a.time);
}

async function firstTranslation(browser: Browser, slowed: number): Promise<number> {
  const { page, close } = await visit(browser, { url: 'about:blank' });
  await setTimeout(NEW_WINDOW_MS);
  await page.emulateCPUThrottling(slowed);
  await page.goto(await pageUrl(), { waitUntil: [] });
  const shown = await page.waitForFunction(() => document.querySelector('.output-chips button') && performance.now());
  const time = await shown.jsonValue();
  await close();
  return time;
}

export async function* gestures(): AsyncGenerator<Row> {
  // A frame is drawn as soon as it is wanted, so the times hold no wait for the display.
  const browser = await launch('chromium', ['--disable-frame-rate-limit']);
  try {
    for (const [slowed, theirs] of [
      [1, 700],
      [4, 2500],
    ]) {
      const times = [];
      for (let run = 0; run < 3; run++) times.push(await firstTranslation(browser, slowed));
      const work = `first translation${slowed > 1 ? `, CPU slowed ${slowed}x` : ''}`;
      yield timeRow({ work, peer: 'the limit', ours: times.sort((a, b) => a - b)[1], theirs, target: 1 });
    }
    for (const { name, state, slowed, limit, every } of CASES) {
      const { page, close } = await visit(browser, { hash: linkTo(state), prepare: STILL });
      const steps = (await allSteps(page)).filter(
        (step, place) => place % every === 0 && !/^(training|mistakes)/.test(step),
      );
      await page.emulateCPUThrottling(slowed);
      await idle(page);
      const samples = await timeSteps(page, steps, state);
      await close();
      for (const gesture of GESTURES) {
        const own = samples.filter((sample) => sample.gesture === gesture);
        const rank = (share: number) => own[Math.floor(share * own.length)].time;
        const worst = Object.fromEntries(own.slice(0, 4).map(({ step, time }) => [step, time]));
        const work = `${gesture}, ${name}, 95th percentile`;
        yield timeRow({
          work,
          peer: 'the limit',
          ours: rank(0.05),
          theirs: limit,
          target: 1,
          setUps: { median: rank(0.5), ...worst },
        });
      }
    }
  } finally {
    await browser.close();
  }
}
