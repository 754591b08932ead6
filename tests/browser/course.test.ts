/** Goes over every step that the course registers. Name a chapter with --test-name-pattern to see only its steps. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import type { Page, Viewport } from 'puppeteer-core';
import { BUNDLED_MODELS, type State } from '../../web/course/state.ts';
import { PHONE, useBrowser, type Visit } from '../support/browser.ts';
import {
  allSteps,
  answerQuestion,
  bundled,
  faultsOf,
  idle,
  linkTo,
  STILL,
  show,
  violationsOf,
} from '../support/page.ts';
import { repoPath } from '../support/paths.ts';

const open = useBrowser();
const FOLDER = 'web/course/chapters';
const CHAPTERS = readdirSync(repoPath(FOLDER)).filter((name) => existsSync(repoPath(FOLDER, name, 'index.ts')));

/** One page per window size, shared by the tests. */
const visits = new Map<Viewport | undefined, Promise<Visit & { steps: string[] }>>();

function pageAt(viewport?: Viewport) {
  const visit =
    visits.get(viewport) ??
    open({ viewport, prepare: STILL }).then(async (opened) => ({ ...opened, steps: await allSteps(opened.page) }));
  visits.set(viewport, visit);
  return visit;
}

async function everyStep(
  chapter: string,
  states: Partial<State>[],
  check: (page: Page) => Promise<string[]>,
  viewport?: Viewport,
) {
  const { page, errors, steps } = await pageAt(viewport);
  await page.bringToFront();
  const own = steps.filter((step) => step.startsWith(`${chapter}/`));
  assert.ok(own.length > 0, `${chapter} is not in the contents`);
  const faults: string[] = [];
  for (const state of states) {
    for (const step of own) {
      await show(page, { ...state, step });
      await answerQuestion(page);
      const found = [...(await check(page)), ...errors.splice(0)];
      faults.push(...found.map((fault) => `${step} ${JSON.stringify(state)}: ${fault}`));
    }
  }
  assert.ok(faults.length === 0, faults.join('\n'));
}

const LANGUAGES = ['en', 'zh'] as const;
const LONG = 'When my little brother came home from school, he told me that he had lost his new red bag in the park.';
const ODD_SIZES = { kind: 'random', width: 15, heads: 3, layers: 1, feedForward: 7, seed: 3 } as const;

for (const chapter of CHAPTERS) {
  test(`${chapter} draws with every bundled model in both languages`, () => {
    const states = BUNDLED_MODELS.flatMap((name) => LANGUAGES.map((language) => ({ model: bundled(name), language })));
    return everyStep(chapter, states, faultsOf);
  });

  test(`${chapter} draws with odd sizes, one token, a padded batch and a damaged model`, () => {
    const states: Partial<State>[] = [
      { model: ODD_SIZES, text: '7', ids: true, layer: 9, head: 9, sourceToken: 9, targetToken: 9 },
      { text: `${LONG} | Hi.`, sentence: 1, padding: 2, layer: 2, head: 3 },
      { model: bundled('pocket'), dropout: 0.2, switches: { normOrder: 'post', mask: 'zeros', maskFill: '-infinity' } },
    ];
    return everyStep(chapter, states, faultsOf);
  });

  test(`${chapter} passes axe in both themes`, () =>
    everyStep(chapter, [{ theme: 'light' }, { theme: 'dark', language: 'zh' }], violationsOf));

  test(`${chapter} fits a phone`, () => everyStep(chapter, [{ text: LONG }], faultsOf, PHONE));
}

test('the checks above notice a broken step', async () => {
  const { page, close } = await open({ hash: linkTo({ step: 'tokens' }), prepare: STILL });
  await idle(page);
  await page.$eval('.stage-body', (stage) => {
    stage.innerHTML = '<canvas></canvas><button></button><b data-unresolved="x">{count}</b>';
    document.body.style.width = '200vw';
  });
  const faults = [...(await faultsOf(page)), ...(await violationsOf(page))].join('\n');
  for (const fault of ['unresolved name', 'missing string', 'no figure', 'empty canvas', 'sideways', 'button-name']) {
    assert.match(faults, new RegExp(fault));
  }
  await close();
});
