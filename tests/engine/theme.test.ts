/** axe cannot see text on a canvas or in an SVG, so the tokens themselves are checked. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { repoPath } from '../support/paths.ts';

const [light, dark] = readFileSync(repoPath('web/figures/theme.css'), 'utf8')
  .split('[data-theme="dark"]')
  .map((css) => Object.fromEntries([...css.matchAll(/--([\w-]+): (#\w{6});/g)].map(([, name, hex]) => [name, hex])));

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const share = Number.parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const TINTED = ['accent', 'query', 'key', 'value', 'attention', 'residual', 'good', 'warn', 'bad'];

for (const [name, theme] of Object.entries({ light, dark })) {
  test(`the ${name} theme has WCAG AA contrast`, () => {
    const check = (front, back, least = 4.5) => {
      const [low, high] = [luminance(theme[front]), luminance(theme[back])].sort((a, b) => a - b);
      const contrast = (high + 0.05) / (low + 0.05);
      assert.ok(contrast >= least, `${front} on ${back} is ${contrast}`);
    };
    for (const back of ['page', 'surface', 'sunken']) {
      for (const front of ['ink', 'ink-soft', 'positive', 'negative', ...TINTED]) check(front, back);
      check('line-strong', back, 3);
    }
    for (const colour of TINTED) {
      for (const front of [colour, 'ink', 'ink-soft']) check(front, `${colour}-soft`);
      check('on-accent', colour);
    }
    for (let series = 0; series < 8; series++) check(`series-${series}`, 'surface');
  });
}
