import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { openModel } from '../../web/files/index.ts';
import { PHONE, useBrowser } from '../support/browser.ts';
import { loadCore } from '../support/cores.ts';
import { fixture, fixturePath, reference, referencePath } from '../support/files.ts';
import {
  allSteps,
  answerQuestion,
  bundled,
  faultsOf,
  follow,
  idle,
  linkTo,
  STILL,
  violationsOf,
} from '../support/page.ts';
import { repoPath, temporaryFolder } from '../support/paths.ts';

const open = useBrowser();

async function start(options = {}, state = {}) {
  const visit = await open({
    hash: linkTo({ model: bundled('pocket'), language: 'en', ...state }),
    prepare: STILL,
    ...options,
  });
  await idle(visit.page);
  return visit;
}

const drop = (page, name, bytes) =>
  page.evaluate(
    (fileName, values) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(values)], fileName));
      const event = new Event('drop', { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    },
    name,
    [...bytes],
  );
const pick = async (page, name, path) => (await page.waitForSelector(`input[name="${name}"]`)).uploadFile(path);
const press = (page, text) => page.locator(`::-p-xpath(//button[normalize-space()="${text}"])`).click();
const textOf = async (page, selector) =>
  (await page.waitForSelector(selector)).evaluate((one) => one.textContent.replaceAll('\u200b', ''));

/** The link names the current model, a moment after it changes. */
async function untilOpened(page, name) {
  await page.waitForFunction((part) => decodeURIComponent(location.hash).includes(part), {}, name);
  await page.waitForSelector('.dialog[open]', { hidden: true });
  await idle(page);
}

async function openWithHeads(page, name, heads) {
  await drop(page, name, reference(`saved/${name}`));
  await page.locator(`[aria-label="Heads"] ::-p-text(${heads})`).click();
}

async function downloaded(folder, name) {
  const path = join(folder, name);
  while (!existsSync(path) || existsSync(`${path}.part`) || readFileSync(path).length === 0) await setTimeout(50);
  return readFileSync(path);
}

test('a PyTorch file asks for its heads, and then every step works on it', async () => {
  const { page, close } = await start();
  await drop(page, 'nn-transformer.pt', reference('saved/nn-transformer.pt'));
  assert.match(await textOf(page, '.own-facts'), /Layers2 \+ 3/);
  assert.equal(await textOf(page, '[aria-label="Norm order"] [aria-pressed="true"]'), 'Post: norm(x + f(x))');
  assert.equal(await page.$eval('.own-actions [data-kind="primary"]', (button) => button.disabled), true);
  assert.deepEqual(await violationsOf(page), []);
  await page.locator('[aria-label="Heads"] ::-p-text(4)').click();
  await press(page, 'Open');
  await untilOpened(page, 'nn-transformer.pt');
  const link = new URLSearchParams(await page.evaluate(() => location.hash.slice(1)));
  const faults = [];
  for (const step of await allSteps(page)) {
    link.set('step', step);
    await follow(page, `#${link}`);
    await answerQuestion(page);
    faults.push(...(await faultsOf(page)).map((fault) => `${step}: ${fault}`));
  }
  assert.deepEqual(faults, []);
  await close();
});

test('with a vocabulary it reads words, which stay text in the page and in CSV', async () => {
  const { page, downloads, close } = await start({}, { step: 'attention' });
  const words = join(temporaryFolder(), 'words.json');
  writeFileSync(words, JSON.stringify(['<pad>', '<s>', '</s>', '=1+1', '<img/src=x/onerror=alert(1)>', 'cat']));
  await openWithHeads(page, 'tutorial.pt', 4);
  for (const side of ['source', 'target']) {
    await pick(page, side, words);
    await page.waitForSelector(`input[name="${side}"]`, { hidden: true });
  }
  await page.waitForFunction(() => document.querySelector('.own-questions .text-field input').value === '<s>');
  await press(page, 'Open');
  await untilOpened(page, 'tutorial.pt');
  assert.match(await textOf(page, '.notices'), /Start token: <s>\. End token: <\/s>/);
  assert.deepEqual([await faultsOf(page), await page.$('img[src="x"]')], [[], null]);

  await page.locator('.menu > button').click();
  await press(page, 'Save model or tensor');
  await page.waitForFunction(() => document.querySelector('.dialog select')?.length > 1);
  await page.select('.dialog select', 'encoder.0.self_attention.weights');
  assert.deepEqual(await violationsOf(page), []);
  await press(page, 'CSV');
  const csv = String(await downloaded(downloads, 'encoder.0.self_attention.weights.csv'));
  assert.equal(csv.split('\r\n')[0], `\uFEFFhead,source,source token,"'=1+1",<img/src=x/onerror=alert(1)>,cat`);

  const core = loadCore();
  const weights = (bytes) =>
    openModel(core, bytes, { heads: 4 }).opened.model.weights.read('output.logits.weight').values;
  for (const [button, name] of [
    ['Glassformer file', 'tutorial.safetensors'],
    ['PyTorch state_dict', 'tutorial.pt'],
  ]) {
    await press(page, button);
    assert.deepEqual(weights(await downloaded(downloads, name)), weights(reference('saved/tutorial.pt')));
  }
  await close();
});

test('a bad file is refused by name, and the open model stays', async () => {
  const { page, downloads, close } = await start();
  const before = await page.evaluate(() => location.hash);
  await drop(page, '<b>cut.pt', reference('saved/tutorial.pt').subarray(0, 9000));
  assert.match(await textOf(page, '.own-refusal'), /^<b>cut\.ptThe file is damaged/);
  await pick(page, 'model', referencePath('saved/not-a-transformer.pt'));
  await page.waitForSelector('.own-refusal ::-p-text(0.weight [3, 4])');
  assert.deepEqual(await violationsOf(page), []);
  await press(page, 'record.py');
  assert.deepEqual(await downloaded(downloads, 'record.py'), readFileSync(repoPath('assets/record.py')));
  await drop(page, 'pairs.txt', Buffer.from('Hello.\tBonjour.\nGo.\tVa !\n'));
  await press(page, 'Read it as sentence pairs to train on');
  await page.waitForSelector('[data-panel="sentences"] ::-p-text(Bonjour.)');
  await page.keyboard.press('Escape');
  await idle(page);
  assert.deepEqual([await page.evaluate(() => location.hash), await faultsOf(page)], [before, []]);

  await drop(page, 'ours.safetensors', fixture('version-1.safetensors'));
  await untilOpened(page, 'ours.safetensors');
  assert.deepEqual(await faultsOf(page), []);
  await close();
});

test('a run file shows its first difference on the map and side by side', async () => {
  const { page, close } = await start();
  await drop(page, 'run.safetensors', fixture('mask-fill.safetensors'));
  const verdict = await textOf(page, '.own-findings .callout');
  assert.match(verdict, /decoder_layer_list\.0\.mask_multi_head_self_attn\.weight.*fills hidden scores with 0/);
  await idle(page);
  assert.equal((await page.$$('.own-sides [data-figure]')).length, 3);
  const tones = await page.$$eval('.map-badge', (marks) => marks.map((mark) => mark.dataset.tone));
  assert.deepEqual([...new Set(tones)].sort(), ['bad', 'good', 'warn']);
  assert.deepEqual(await violationsOf(page), []);

  await press(page, 'Make this mistake in the course');
  await page.waitForFunction(() => decodeURIComponent(location.hash).includes('"maskFill":"0"'));
  assert.match(await textOf(page, '.own-strip'), /decoder\.0\.self_attention\.weights/);
  await page.locator('[aria-label="End the comparison"]').click();
  await page.waitForSelector('.map-badge', { hidden: true });
  await close();
});

test('a run that agrees but leaks the future never looks all right, and leads to the lesson', async () => {
  const { page, close } = await start();
  await drop(page, 'run.safetensors', reference('runs/triu.safetensors'));
  assert.equal(await textOf(page, '.own-name'), 'decoder.0.self_attention.weights');
  await idle(page);
  assert.ok(await page.$('.map-badge[data-tone="warn"]'));
  assert.deepEqual(await violationsOf(page), []);
  await press(page, 'See what this does to training');
  await page.waitForFunction(() => location.hash.includes('step=mistakes/triu'));
  assert.match(await textOf(page, '.own-strip[data-tone="warn"]'), /agree with ours\. But there is a warning/);
  await close();
});

test('a correct run agrees, in Chinese on a phone', async () => {
  const { page, close } = await start({ viewport: PHONE }, { language: 'zh' });
  await drop(page, 'empty', []);
  await pick(page, 'model', fixturePath('padded.safetensors'));
  assert.match(await textOf(page, '.own-findings .callout'), /^全部 72 个输出都与我们的一致/);
  await idle(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await close();
});
