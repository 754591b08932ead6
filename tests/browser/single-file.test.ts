import assert from 'node:assert/strict';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeSingleFile } from '../../web/build/single-file.ts';
import { bundledModelNames } from '../../web/node/paths.ts';
import { HOSTED, pageUrl, useBrowser } from '../support/browser.ts';
import { bundled, faultsOf, idle, linkTo } from '../support/page.ts';
import { temporaryFolder } from '../support/paths.ts';
import { serve } from '../support/server.ts';

const open = useBrowser();
const folder = join(temporaryFolder(), 'my 课程 #1');
const file = join(folder, 'glassformer.html');
let url: string;

before(async () => {
  mkdirSync(folder);
  await writeSingleFile(file, '');
  url = HOSTED ? `${await serve(folder)}glassformer.html` : pathToFileURL(file).href;
});

test('the single file is at most 20 MB', () => {
  assert.ok(statSync(file).size <= 20e6, `${statSync(file).size} bytes`);
});

async function textAt(address: string, name: string): Promise<string> {
  const { page, close } = await open({ url: address, hash: linkTo({ model: bundled(name) }) });
  await idle(page);
  assert.deepEqual(await faultsOf(page), []);
  const text = await page.$eval('header', (header) => header.textContent);
  await close();
  return text;
}

test('alone in a folder, it gives what the page gives, with every bundled model', async () => {
  const texts = new Set();
  for (const name of bundledModelNames()) {
    const text = await textAt(url, name);
    assert.equal(text, await textAt(await pageUrl(), name));
    texts.add(text);
  }
  assert.ok(texts.size >= 3);
});

test('the policy of both pages refuses requests and inline scripts', async () => {
  const site = temporaryFolder();
  writeFileSync(join(site, 'index.html'), '<!doctype html><title>No policy</title>');
  const server = await serve(site, { 'access-control-allow-origin': '*' });
  async function allowedAt(address: string) {
    const { page, errors, close } = await open({ url: address });
    const allowed = await page.evaluate(async (target) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      const response = await fetch(target).catch(() => null);
      return { request: response !== null, script: 'ran' in window };
    }, server);
    await page.close();
    errors.length = 0; // the browser logs each refusal
    await close();
    return allowed;
  }
  assert.deepEqual(await allowedAt(server), { request: true, script: true });
  for (const address of [url, await pageUrl()]) {
    assert.deepEqual(await allowedAt(address), { request: false, script: false });
  }
});
