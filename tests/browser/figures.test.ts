/** Heatmaps, charts, the inspector and export, as a reader uses them. */
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { formatNumber } from '../../web/figures/format.ts';
import { PHONE, useBrowser } from '../support/browser.ts';
import { idle, linkTo, STILL, show } from '../support/page.ts';
import { sceneFor } from '../support/scene.ts';

const open = useBrowser();
const model = { kind: 'random', width: 32, heads: 4, layers: 2, feedForward: 64, seed: 0 } as const;
const WEIGHTS = 'encoder.0.self_attention.weights';
const MAP = '.stage [data-figure="heatmap"]';

async function explore(state = {}, options = {}) {
  const visit = await open({
    hash: linkTo({ step: 'explore', language: 'en', model, ...state }),
    prepare: STILL,
    ...options,
  });
  await visit.page.waitForSelector(MAP);
  await idle(visit.page);
  return visit;
}

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent.replaceAll('\u200b', ''));

async function press(page, selector) {
  await page.locator(selector).click();
  await idle(page);
}

test('mouse, keys and touch select the cell that they point at', async () => {
  const scene = await sceneFor({ model });
  const tokens = scene.view.source.length;
  const expected = (row, column) => formatNumber(scene.read(WEIGHTS, [0, row, column]).values[0], 4);
  const middleOf = async (page, row, column) => {
    const { x, y, width, height } = await (await page.$(MAP)).boundingBox();
    return [x + ((column + 0.5) * width) / tokens, y + ((row + 0.5) * height) / tokens];
  };

  const { page, close } = await explore();
  await page.mouse.click(...(await middleOf(page, 1, 3)));
  await idle(page);
  assert.equal(await textOf(page, '.inspector output'), expected(1, 3));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await idle(page);
  assert.equal(await textOf(page, '.inspector output'), expected(2, 4));
  const [, , query, , key] = scene.view.source.map(({ label }) => label);
  assert.equal(await textOf(page, `${MAP} [aria-live]`), `Row ${query}, column ${key}: ${expected(2, 4)}`);
  await close();

  const phone = await explore({}, { viewport: PHONE });
  await phone.page.touchscreen.tap(...(await middleOf(phone.page, 3, 0)));
  await phone.page.waitForSelector('.inspector output');
  assert.equal(await textOf(phone.page, '.inspector output'), expected(3, 0));
  await phone.close();
});

test('on a phone the inspector comes into view with a selected cell, and closes', async () => {
  const { page, close } = await explore({}, { viewport: PHONE });
  await page.tap(MAP);
  await idle(page);
  const uncovered = await page.$eval('.inspector output', (output) => {
    const { x, y, width, height } = output.getBoundingClientRect();
    return output.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  assert.ok(uncovered);
  const cellBottom = await page.$eval('.stage-body .cells-selected', (cell) => cell.getBoundingClientRect().bottom);
  assert.ok(cellBottom < (await page.$eval('.side-card', (card) => card.getBoundingClientRect().top)));
  await page.tap('.inspector > header > button');
  await page.waitForSelector('.inspector output', { hidden: true });
  await close();
});

test('operands lead back to a token id, and the trail leads forward again', async () => {
  const start = { tensor: 'encoder.0.self_attention.scores', index: [0, 1, 2, 3] };
  const { page, close } = await explore({ selected: start });
  const way = [
    'q_heads',
    'self_attention.q[',
    'self_attention.norm[',
    'self_attention.input',
    'position.sum',
    'embedding.scaled',
    'encoder.ids',
  ];
  for (const name of way) await press(page, `.inspector .amount button[title*="${name}"]`);
  assert.equal(await textOf(page, '.inspector output'), `${(await sceneFor({ model })).sourceIds[2]}`);
  assert.equal(await textOf(page, '.explore-tensor h2'), 'encoder.ids');
  assert.equal((await page.$$('.inspector-trail button')).length, way.length);

  await press(page, '.inspector-trail button');
  assert.equal(await textOf(page, '.inspector-name'), start.tensor);
  assert.equal((await page.$$('.terms li')).length, 6);
  await press(page, '.terms .inspector-link');
  assert.equal((await page.$$('.terms li')).length, model.width / model.heads);
  await press(page, '#inspector-pytorch');
  assert.match(await textOf(page, '.inspector-code [data-active]'), /scores = /);
  await close();
});

test('the inspector draws a cell’s tensor only when the stage does not', async () => {
  const selected = { tensor: 'output.logits', index: [0, 1, 70] };
  const { page, close } = await explore({ selected });
  assert.equal(await page.$('.inspector [data-figure]'), null);
  await show(page, { step: 'explore/parameters', language: 'en', model, selected });
  await page.waitForSelector('.inspector [data-figure] .cells-selected');
  assert.match(await textOf(page, '.inspector .heatmap-part'), /32 of [\d,]+ tokens/);
  await close();
});

test('a large matrix says how much is in view, follows the selection, and zooms out to the whole', async () => {
  const { page, close } = await explore({ selected: { tensor: 'encoder.embedding.table', index: [3000, 5] } });
  assert.ok(await page.$(`${MAP} .cells-selected`));
  assert.match(await textOf(page, '.stage .heatmap-part'), /^\d+ of [\d,]+ tokens$/);
  for (let zoom = 0; zoom < 8; zoom++) await press(page, '.stage [aria-label="Zoom out"]');
  assert.equal(await page.$('.stage .heatmap-part'), null);
  await close();
});

test('an attention weight lights up its query and its key', async () => {
  const { page, close } = await explore();
  await show(page, { step: 'attention/whole', model, layer: 0, selected: { tensor: WEIGHTS, index: [0, 0, 2, 3] } });
  await page.waitForSelector('.stage .cells-lit');
  const middle = async (selector) => {
    const { x, y, width, height } = await (await page.$(`.stage ${selector}`)).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const cell = await middle('.cells-selected');
  assert.ok(Math.abs((await middle('[data-tensor$="q_heads"] .cells-lit')).y - cell.y) < 1);
  assert.ok(Math.abs((await middle('[data-tensor$="k_heads"] .cells-lit')).x - cell.x) < 1);
  await close();
});

test('a quick stroke paints every cell on its way, and Space paints one', async () => {
  const { page, close } = await explore();
  await show(page, { step: 'masks/paint', language: 'en', model });
  const { x, y, width, height } = await (await page.$('[data-drag="paint"]')).boundingBox();
  await page.mouse.move(x + 2, y + height - 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + height - 2);
  await page.mouse.up();
  const heardAfter = async (key) => {
    await page.keyboard.press(key);
    await idle(page);
    return textOf(page, '[data-drag="paint"] [aria-live]');
  };
  for (let cell = 0; cell < 3; cell++) assert.match(await heardAfter('ArrowLeft'), /: 0, masked$/);
  assert.match(await heardAfter(' '), /: 1$/);
  await close();
});

test('a chart is read bar by bar, and can be left in the middle', async () => {
  const { page, close } = await explore();
  await show(page, { step: 'explore/parameters', language: 'en', model });
  await page.focus('[data-figure="chart"]');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await idle(page);
  const attention = model.layers * 4 * (model.width ** 2 + model.width);
  assert.equal(await textOf(page, '[data-figure="chart"] [aria-live]'), `Decoder, Self-attention: ${attention}`);
  await show(page, { step: 'tokens', language: 'en', model });
  await close();
});

test('the stage is saved as a PNG for slides, and as an SVG in which the reader’s text stays text', async () => {
  const text = '<script>a & "b"</script>\u0007';
  const { page, downloads, close } = await explore({ text });
  const save = async (format) => {
    await press(page, `[aria-label="Save this figure as ${format.toUpperCase()}"]`);
    const file = join(downloads, `glassformer-explore-tensors.${format}`);
    while (!statSync(file, { throwIfNoEntry: false })?.size) await pause(100);
    return readFileSync(file);
  };

  const picture = await page.evaluate(
    async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const tinted = data.filter((red, at) => at % 4 === 0 && data[at + 2] > red + 5).length;
      return { height: image.height, tinted: tinted / (image.width * image.height) };
    },
    (await save('png')).toString('base64'),
  );
  assert.ok(picture.height >= 1440 && picture.tinted > 0.2, JSON.stringify(picture));

  const svg = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
    return {
      foreign: parsed.querySelectorAll('parsererror, script, foreignObject').length,
      cells: parsed.querySelectorAll('rect').length,
      words: [...parsed.querySelectorAll('text')].map((one) => one.textContent).join(' '),
    };
  }, (await save('svg')).toString());
  assert.equal(svg.foreign, 0);
  assert.ok(svg.cells >= (await sceneFor({ model, text })).view.source.length ** 2);
  for (const words of ['Every number in the model', 'source token', '<script>a & "b"</script>'])
    assert.ok(svg.words.includes(words), words);
  assert.ok(!svg.words.includes('All tensors'), 'the controls are left out');
  assert.ok(await page.$eval('.explore-tree', (tree) => tree.offsetHeight > 0), 'and come back');
  await close();
});
