/** The panel of changes, the chips, the cards and the bug hunt, as a reader uses them. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { readLink } from '../../web/app/link.ts';
import { culpritOf } from '../../web/course/chapters/mistakes/cards.ts';
import type { State } from '../../web/course/state.ts';
import { useBrowser } from '../support/browser.ts';
import { bundled, idle, linkTo, STILL, show, violationsOf } from '../support/page.ts';

const open = useBrowser();
const model = bundled('pocket');

async function visit(state: Partial<State>, prepare = STILL) {
  const visited = await open({ hash: linkTo({ model, ...state }), prepare });
  await idle(visited.page);
  return visited;
}

async function press(page: Page, selector: string) {
  await page.locator(selector).click();
  await idle(page);
}

const texts = (page: Page, selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const chips = (page: Page) => texts(page, '.changes-chips li');
const output = async (page: Page) => (await texts(page, '.output-chips button')).join(' ');
const SOUND = '5 1 4 1 3 ⟨end⟩';
/** Two runs of a few seconds each take minutes on a crowded machine. */
const TRAINING_PATIENCE_MS = 900_000;

test('every tool of the panel makes a chip, and removing the chips brings the output back', async () => {
  const { page, close } = await visit({ step: 'mistakes/symptoms' });
  await press(page, 'button[title="Modify"]');
  await press(page, '::-p-text(Which heads matter?)');
  assert.ok((await texts(page, '.changes-grid button')).every((text) => /^\d+$/.test(text ?? '')));
  for (const head of [1, 0]) await press(page, `[data-override="decoder.0.cross_attention.context ${head}"]`);
  assert.notEqual(await output(page), SOUND);
  assert.equal((await texts(page, '.changes-tokens b')).join(' '), SOUND);
  assert.ok(await page.$('.changes-tokens [data-tone="bad"]'));
  assert.deepEqual(await violationsOf(page), []);

  await press(page, '.changes-panel .segmented ::-p-text(Skip)');
  await press(page, '[data-override="encoder.0.feed_forward.sum 0"]');
  await press(page, '.changes-panel .segmented ::-p-text(Masks)');
  await page.select('.changes-tool select', 'tril');
  await idle(page);
  await press(page, '.changes-mask canvas');
  assert.deepEqual(await violationsOf(page), []);
  await press(page, '.changes-panel .segmented ::-p-text(Parts)');
  await press(page, '.changes-parts ::-p-text(Positions)');
  assert.deepEqual(await chips(page), [
    'Positions: off',
    'Decoder 0 · Cross-attention: heads 0, 1 silenced',
    'Encoder 0 · Feed-forward: skipped',
    'Encoder · Self-attention: mask tril(0)',
    'Encoder · Self-attention: 1 mask cell painted',
  ]);

  await press(page, '.changes-back ::-p-text(Reset)');
  assert.deepEqual([await chips(page), await output(page)], [[], SOUND]);
  await page.keyboard.press('z');
  await idle(page);
  for (let left = 5; left > 0; left--) await press(page, '.changes-chips button');
  assert.deepEqual([await page.$('.changes-strip'), await output(page)], [null, SOUND]);
  await close();
});

test('a cell is set from the inspector, and a change that does nothing offers an input that it alters', async () => {
  const selected = { tensor: 'output.logits.bias', index: [11] };
  const { page, close } = await visit({ step: 'explore', selected });
  const set = async (text: string) => {
    await page.locator('.changes-cell input').fill(text);
    await page.keyboard.press('Enter');
    await idle(page);
  };
  await set('1,5');
  assert.match(`${await texts(page, '.changes-cell [role="alert"]')}`, /Type a number/);
  assert.deepEqual(await chips(page), []);
  await set('－inf');
  assert.deepEqual(await chips(page), ['output.logits.bias[11] = −∞']);
  await set('−100');
  assert.deepEqual([await chips(page), await output(page)], [['output.logits.bias[11] = −100'], SOUND]);
  await press(page, '.changes-same button');
  assert.match(`${await texts(page, '.changes-verdict')}`, /^Was: .*7/);
  assert.doesNotMatch(await output(page), /7/);
  await close();
});

test('a cell of a difference opens in the inspector, beside the subtraction that gives it', async () => {
  const selected = { tensor: 'output.logits.bias', index: [7] };
  const overrides = [{ ...selected, action: 'set', value: 20 }] as const;
  const settings = { 'explore.difference': true, 'explore.tensor': { tensor: 'output.logits', index: [] } };
  const { page, close } = await visit({ step: 'explore', overrides, settings });
  await page.focus('.explore-tensor .cells');
  for (const key of ['Enter', ...Array(7).fill('ArrowRight')]) await page.keyboard.press(key);
  await idle(page);
  const numbers = async (selector: string) =>
    `${await texts(page, selector)}`.match(/−?[\d.]+/g).map((number) => Number(number.replace('−', '-')));
  const [changed, unchanged, difference] = await numbers('.explore-subtraction');
  assert.deepEqual(await numbers('.inspector-value output'), [changed]);
  assert.ok(
    difference > 15 && Math.abs(changed - unchanged - difference) < 0.02,
    `${[changed, unchanged, difference]}`,
  );
  await close();
});

test('a card keeps its reason and fix until the prediction, then trains, judges it, and leaves no worker', async () => {
  const { page, close } = await visit({ step: 'mistakes/triu' }, '');
  const told = async () => /Why\.|tril\(\)/.test(`${await texts(page, '.notes, .mistakes-code')}`);
  const workers = page.workers().length;
  assert.equal(await told(), false);
  await page.focus('.question-choice:last-child');
  await page.keyboard.press('Enter');
  await page.waitForSelector('[data-outcome]', { timeout: TRAINING_PATIENCE_MS });
  assert.ok(await page.$('[data-outcome="cheats"][data-tone="good"]'));
  assert.equal(await told(), true);
  const [faulty = 100, fixed = 0] = (await texts(page, '.mistakes-side > p > b')).map((text) =>
    Number.parseFloat(`${text}`),
  );
  assert.ok(faulty < 15 && fixed >= 95);
  await show(page, { model, step: 'mistakes/symptoms' });
  for (let tries = 0; tries < 100 && page.workers().length > workers; tries++) await idle(page);
  assert.ok(page.workers().length <= workers);
  await close();
});

test('a bug hunt hides a harmful mistake without naming it, and knows when it is found', async () => {
  const { page, close } = await visit({ step: 'mistakes/hunt' });
  await press(page, '.mistakes-hide');
  assert.deepEqual(await chips(page), ['A hidden mistake']);
  assert.notEqual(await output(page), SOUND);
  await page.waitForFunction(() => location.hash.includes('hunt='));
  const culprit = culpritOf(readLink(await page.evaluate(() => location.hash)).hunt);
  await press(page, `[data-suspect]:not([data-suspect="${culprit}"])`);
  assert.deepEqual(await texts(page, '.mistakes-verdict strong'), ['Not that one.']);
  await press(page, `[data-suspect="${culprit}"]`);
  assert.deepEqual(await texts(page, '.mistakes-verdict strong'), ['Found it.']);
  await press(page, '::-p-text(Its card)');
  assert.ok(await page.$(`[data-step="mistakes/${culprit}"]`));
  assert.equal(await output(page), SOUND);
  await close();
});
