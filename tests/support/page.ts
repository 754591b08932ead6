import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { writeLink } from '../../web/app/link.ts';
import { DEFAULT_STATE, type State } from '../../web/course/state.ts';
import { repoPath } from './paths.ts';

/** The `#…` that opens the page in this state. */
export const linkTo = (state: Partial<State>): string => writeLink({ ...DEFAULT_STATE, ...state });

export const bundled = (name: 'en-fr' | 'en-zh' | 'pocket') => ({ kind: 'bundled', name }) as const;

/** Waits until the engine has answered everything and figures have had their frames to measure themselves and draw. */
export async function idle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let quiet = 0; quiet < 3; quiet = document.documentElement.dataset.busy === 'false' ? quiet + 1 : 0) {
      await new Promise(requestAnimationFrame);
    }
  });
}

/** Follows a link's `#…` without loading the page again, and waits for the picture. */
export async function follow(page: Page, hash: string): Promise<void> {
  await page.evaluate((link) => {
    history.replaceState(null, '', link);
    dispatchEvent(new PopStateEvent('popstate'));
  }, hash);
  await idle(page);
}

export const show = (page: Page, state: Partial<State>): Promise<void> => follow(page, linkTo(state));

/** Every step of the course as `chapter/step`, read from the table of contents. */
export async function allSteps(page: Page): Promise<string[]> {
  await idle(page);
  await page.$eval('.pace', (button) => (button as HTMLElement).click());
  await page.waitForSelector('.contents');
  const paths = await page.$$eval('.contents [data-path]', (all) =>
    all.map((one) => one.getAttribute('data-path') ?? ''),
  );
  await page.keyboard.press('Escape');
  await page.waitForSelector('.contents', { hidden: true });
  return paths;
}

/** Picks the first choice of the step's question, if it has one, so that the evidence shows. */
export async function answerQuestion(page: Page): Promise<boolean> {
  const asked = await page.$$eval('[data-question="open"] .question-choice:first-child', (choices) => {
    for (const choice of choices) (choice as HTMLElement).click();
    return choices.length > 0;
  });
  if (asked) await idle(page);
  return asked;
}

/** Makes the page believe that the reader prefers reduced motion, in any browser. Pass it as `prepare`. */
export const STILL = `{
  const match = window.matchMedia.bind(window);
  window.matchMedia = (query) => match(query.includes('prefers-reduced-motion') ? 'all' : query);
}`;

/** What is wrong with the step on the screen, in words. */
export function faultsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults: string[] = [];
    const stage = document.querySelector('.stage-body');
    if (!stage) return [`no stage: ${document.getElementById('page')?.textContent ?? ''}`];
    for (const one of document.querySelectorAll('[data-unresolved]')) {
      faults.push(`unresolved name: ${one.getAttribute('data-unresolved')}`);
    }
    for (const one of document.querySelectorAll('.notice[data-tone="bad"], [data-failed]')) {
      faults.push(`problem shown: ${one.textContent}`);
    }
    for (const selector of ['.stage h1', '.notes .prose']) {
      if (document.querySelector(selector)?.textContent?.trim() === '') faults.push(`no words in ${selector}`);
    }
    const stray = /\bundefined\b|\[object |\{[a-z]\w*\}|\]\((?:term|tensor|step):|\*\*\p{L}+\*\*/u.exec(
      document.getElementById('page')?.textContent ?? '',
    );
    if (stray) faults.push(`missing string or raw markup: ${stray[0]}`);
    if (stage.querySelector('[data-question="open"] [aria-pressed="true"].question-choice')) {
      faults.push('the question has no answer');
    }
    const pictures = [...stage.querySelectorAll('[data-figure], [data-question]')];
    const boxes = pictures.map((one) => one.getBoundingClientRect());
    if (!boxes.some(({ width, height }) => width * height > 400)) faults.push('no figure');
    for (const canvas of stage.querySelectorAll('canvas')) {
      const { width, height } = canvas;
      const pixels = width * height > 0 ? canvas.getContext('2d')?.getImageData(0, 0, width, height).data : undefined;
      if (!pixels?.some((byte) => byte !== 0)) {
        faults.push(`empty canvas in ${canvas.closest('[data-figure]')?.getAttribute('data-tensor') ?? 'a figure'}`);
      }
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push(`the page scrolls sideways by ${scrollWidth - clientWidth}px`);
    return faults;
  });
}

/** What axe-core finds against WCAG 2.2 AA and its own best practices. */
export async function violationsOf(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(`${readFileSync(repoPath('node_modules/axe-core/axe.min.js'), 'utf8')};0`);
  }
  return page.evaluate(async () => {
    // Text that is still fading in has less contrast than it will have. An endless animation cannot be finished.
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
    const { axe } = window as unknown as { axe: typeof import('axe-core') };
    const options = {
      preload: false,
      resultTypes: ['violations' as const],
      rules: { 'target-size': { enabled: true } },
    };
    const { violations } = await axe.run(options);
    return violations.map(
      ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0]?.target} ${nodes[0]?.failureSummary}`,
    );
  });
}
