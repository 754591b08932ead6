/** Times the lab as a class meets it: the built page, opened from disk, from pressing Train to the score on the screen. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { visit } from '../support/browser.ts';
import { choosePairsFile, madeUpPairs } from '../support/lab.ts';
import { idle, linkTo } from '../support/page.ts';
import { temporaryFolder } from '../support/paths.ts';
import { type Row, timeRow } from './rows.ts';

const GOALS = {
  reverse: { percent: 95, seconds: 10 },
  copy: { percent: 90, seconds: 60 },
  sort: { percent: 90, seconds: 60 },
  dates: { percent: 90, seconds: 60 },
  add: { percent: 90, seconds: 120 },
};
const PAIRS = { count: 200_000, seconds: 5 };
/** Browsers report only the tasks that are longer than this. */
const LONG_TASK_MS = 50;

declare const longTasks: number[];

export function watchLongTasks(): void {
  const longTasks: number[] = [];
  Object.assign(globalThis, { longTasks });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
}

export async function longTaskRow(page: Page, work: string): Promise<Row> {
  const found = await page.evaluate(() => longTasks);
  const row = { work: `${work}, longest task`, peer: `${found.length} over ${LONG_TASK_MS} ms`, target: 1 };
  if (found.length === 0) return { ...row, ratio: 1 };
  return timeRow({ ...row, ours: Math.max(...found), theirs: LONG_TASK_MS });
}

/** The largest number if the run ends below the goal. */
function timeToReach(percent: number): Promise<number> {
  const began = performance.now();
  document.querySelector<HTMLElement>('.run-play').click();
  return new Promise((resolve) => {
    const stage = document.querySelector<HTMLElement>('.training-learn');
    new MutationObserver(() => {
      const shown = Number.parseFloat(stage.querySelector('[data-measure="accuracy"]').textContent);
      if (shown >= percent) resolve(performance.now() - began);
      else if (/finished|failed/.test(stage.dataset.status)) resolve(Number.MAX_VALUE);
    }).observe(stage, { subtree: true, characterData: true, childList: true, attributes: true });
  });
}

async function openLab(browser: Browser, task: string) {
  const opened = await visit(browser, {
    hash: linkTo({ step: 'training/learn', settings: { 'training.task': task } }),
  });
  await opened.page.waitForSelector('.training-learn[data-status="paused"]');
  await idle(opened.page);
  await opened.page.evaluate(watchLongTasks);
  return opened;
}

export async function* learning(browser: Browser): AsyncGenerator<Row> {
  for (const [task, { percent, seconds }] of Object.entries(GOALS)) {
    const { page, close } = await openLab(browser, task);
    const ours = await page.evaluate(timeToReach, percent);
    const work = `learning ${task}`;
    yield timeRow({ work: `${work} to ${percent}%`, peer: 'the limit', ours, theirs: 1000 * seconds, target: 1 });
    yield await longTaskRow(page, work);
    await close();
  }

  const path = join(temporaryFolder(), 'pairs.tsv');
  writeFileSync(path, madeUpPairs(PAIRS.count));
  const { page, close } = await openLab(browser, 'reverse');
  const began = await choosePairsFile(page, path);
  await page.waitForSelector('.sentences-train:enabled');
  await page.$eval('.sentences-train', (button) => (button as HTMLElement).click());
  await page.waitForSelector('[data-stage="testing"], .run-samples[data-sentences="true"]');
  const ours = performance.now() - began;
  const work = `${PAIRS.count} pairs`;
  yield timeRow({
    work: `${work}, read and tokenized`,
    peer: 'the limit',
    ours,
    theirs: 1000 * PAIRS.seconds,
    target: 1,
  });
  yield await longTaskRow(page, work);
  await close();
}
