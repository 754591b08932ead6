/** Times getting a full-size model onto the screen in the built page: from a file, and from random weights. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, ElementHandle } from 'puppeteer-core';
import { Model } from '../../web/engine/model.ts';
import { OpenedModel, writeModelFile, writeStateDict } from '../../web/files/index.ts';
import { loadCore } from '../../web/node/core.ts';
import { visit } from '../support/browser.ts';
import { watchCoreMemory } from '../support/memory.ts';
import { bundled, idle, linkTo, STILL, show } from '../support/page.ts';
import { temporaryFolder } from '../support/paths.ts';
import { SIZES } from './cases.ts';
import { longTaskRow, watchLongTasks } from './learning.ts';
import { type Row, timeRow } from './rows.ts';

const LIMITS = { openingMs: 3000, buildingMs: 500, memoryPerWeight: 1.5 };
const FILES = {
  'model.safetensors': (model: Model) => writeModelFile(new OpenedModel(model)),
  'model.pt': writeStateDict,
};

async function openPocket(browser: Browser) {
  const opened = await visit(browser, { hash: linkTo({ model: bundled('pocket'), language: 'en' }), prepare: STILL });
  await idle(opened.page);
  await opened.page.evaluate(watchLongTasks);
  return opened;
}

async function* openFile(browser: Browser, name: string, bytes: Uint8Array): AsyncGenerator<Row> {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, bytes);
  const { page, close } = await openPocket(browser);
  const press = async (selector: string) => (await page.waitForSelector(selector)).click();
  await press('.model-button');
  await press('.dialog ::-p-text(Open your model)');
  const input = (await page.waitForSelector('input[name="model"]')) as ElementHandle<HTMLInputElement>;
  const progressShown = page.waitForSelector('.own-drop progress');
  const began = performance.now();
  await input.uploadFile(path);
  await progressShown;
  if (name.endsWith('.pt')) {
    await press(`[aria-label="Heads"] ::-p-text(${SIZES.tutorial.heads})`);
    await press('.own-actions [data-kind="primary"]');
  }
  await page.waitForSelector('.dialog[open]', { hidden: true });
  await idle(page);
  const ours = performance.now() - began;
  const work = `opening ${name}, ${(bytes.length / 1e6).toFixed()} MB`;
  yield timeRow({ work, peer: 'the limit', ours, theirs: LIMITS.openingMs, target: 1 });
  yield await longTaskRow(page, `opening ${name}`);
  await close();
}

async function* build(browser: Browser, weightBytes: number): AsyncGenerator<Row> {
  const { page, close } = await openPocket(browser);
  const coreBytes = await watchCoreMemory(page);
  const began = performance.now();
  await show(page, { model: { kind: 'full-size' } });
  const time = performance.now() - began;
  const work = 'building the full-size model';
  yield timeRow({ work, peer: 'the limit', ours: time, theirs: LIMITS.buildingMs, target: 1 });
  const [ours, theirs] = [(await coreBytes()) / 1e6, (LIMITS.memoryPerWeight * weightBytes) / 1e6];
  const peer = `${LIMITS.memoryPerWeight}x its weights`;
  yield { work: `${work}, core memory`, peer, unit: 'MB', ours, theirs, ratio: theirs / ours, target: 1 };
  await close();
}

export async function* opening(browser: Browser): AsyncGenerator<Row> {
  const model = new Model(loadCore(), SIZES.tutorial).initialise(0);
  for (const [name, write] of Object.entries(FILES)) yield* openFile(browser, name, write(model));
  yield* build(browser, Float32Array.BYTES_PER_ELEMENT * Model.countParameters(model.core, model.config));
}
