import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLink } from '../../web/app/link.ts';
import { useBrowser } from '../support/browser.ts';
import { GUIDES } from '../support/guide.ts';
import { faultsOf, follow, idle, STILL } from '../support/page.ts';

const open = useBrowser();

test('every link of both teaching guides opens the step that it names, with no notice', async () => {
  const { page, errors, close } = await open({ prepare: STILL });
  await idle(page);
  const faults: string[] = [];
  for (const { language, text, opening, beats, questions } of GUIDES) {
    const links = [{ label: beats[0]?.label, hash: opening }, ...beats, ...questions];
    assert.equal(links.length, text.split('index.html#').length - 1, 'a link was passed over');
    for (const { label, hash } of links) {
      await follow(page, hash);
      // The training chapter has a worker of its own, and draws when that has answered.
      await page.waitForSelector('.stage-body :is([data-figure], [data-question]), [data-failed], .notice');
      await idle(page);
      const shown = await page.evaluate(() => ({
        step: document.querySelector('.stage')?.getAttribute('data-step'),
        title: document.querySelector('.stage h1')?.textContent,
        language: document.documentElement.lang.slice(0, 2),
        notices: [...document.querySelectorAll('.notice')].map((notice) => notice.textContent),
      }));
      const wanted = { step: readLink(hash).step, title: label, language, notices: [] };
      const found = [...(await faultsOf(page)), ...errors.splice(0)];
      if (JSON.stringify(shown) !== JSON.stringify(wanted)) found.push(`“${label}” shows ${JSON.stringify(shown)}`);
      faults.push(...found.map((fault) => `${hash}: ${fault}`));
    }
  }
  assert.deepEqual(faults, []);
  await close();
});

test('a clicker alone goes through the lecture, starting both of its training runs', async () => {
  const [{ opening, beats }] = GUIDES;
  const { page, close } = await open({ hash: opening });
  await idle(page);
  await page.keyboard.press('p');
  const visited: (string | null)[] = [];
  for (const _ of beats) {
    await idle(page);
    visited.push(await page.$eval('.stage', (stage) => stage.getAttribute('data-step')));
    if (visited.at(-1) === 'training/learn') {
      await page.waitForSelector('.training-learn[data-status="paused"]');
      await page.keyboard.press('PageDown');
      await page.waitForSelector('.training-learn[data-status="finished"]');
      await idle(page);
    }
    if (visited.at(-1) === 'training/gradients') await page.waitForSelector('.stage-body [data-figure]');
    await page.keyboard.press('PageDown');
  }
  assert.deepEqual(
    visited,
    beats.map(({ hash }) => readLink(hash).step),
  );
  assert.equal(await page.$('.notes'), null, 'the page is not presenting');
  await page.waitForSelector('.mistakes-verdict[data-outcome]', { timeout: 600_000 });
  assert.equal(await page.$eval('.mistakes-verdict', (verdict) => verdict.getAttribute('data-outcome')), 'cheats');
  await close();
});
