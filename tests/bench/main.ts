/** `npm run bench`: us and each peer in one Chromium, on one thread, with the same weights and inputs. */
import { execSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename, join } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { build } from 'esbuild';
import { FOR_BROWSER } from '../../web/build/esbuild.ts';
import { launch } from '../support/launch.ts';
import { repoPath, temporaryFolder } from '../support/paths.ts';
import { serve } from '../support/server.ts';
import { gestures } from './gestures.ts';
import { learning } from './learning.ts';
import { opening } from './opening.ts';
import type { Part } from './page.ts';
import { pageSize } from './page-size.ts';
import type { Row } from './rows.ts';

const WITH_PEERS: Part[] = ['forward', 'decoding', 'training', 'workers', 'peak', 'size'];
/** These measure the built page itself. */
const IN_THE_PAGE = { learning, opening, gestures, 'page-size': pageSize };
const PARTS = [...WITH_PEERS, ...Object.keys(IN_THE_PAGE)];
const PEER_FILES = [
  'onnxruntime-web/dist/ort-wasm-simd-threaded.wasm',
  '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
];
/** An isolated page has a timer of 5 microseconds instead of 100. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 20) return Number(text);
  throw new InvalidArgumentError('Give a number above 0 and at most 20.');
}

async function buildSite(): Promise<string> {
  execSync('npm install --ignore-scripts --no-save --silent', {
    cwd: repoPath('tests/bench'),
    stdio: ['ignore', 2, 2],
  });
  const site = temporaryFolder();
  await build({
    ...FOR_BROWSER,
    entryPoints: ['tests/bench/page.ts'],
    outdir: site,
    format: 'esm',
    minify: false,
    // The peers name these only on the paths that they take under Node.
    external: ['fs', 'path', 'os', 'crypto', 'worker_threads', 'perf_hooks', 'node:*'],
  });
  for (const file of PEER_FILES) copyFileSync(repoPath('tests/bench/node_modules', file), join(site, basename(file)));
  writeFileSync(
    join(site, 'index.html'),
    '<!doctype html><meta charset="utf-8"><script type="module" src="page.js"></script>',
  );
  return site;
}

const figure = (value: number): string => (value < 1000 ? value.toPrecision(3) : value.toFixed());
const line = (cells: string[]): string =>
  `| ${cells.map((cell, column) => cell.padEnd([44, 12, 12, 6, 11, 0][column])).join(' | ')} |`;

function format({ work, peer, unit, ours, theirs, ratio, target, setUps = {} }: Row): string {
  const amount = (value?: number) => (value === undefined ? '' : `${figure(value)} ${unit}`);
  const verdict = `${Number(figure(target))}x ${ratio >= target ? 'met' : 'MISSED'}`;
  const details = Object.entries(setUps).map(([name, time]) => `${name} ${figure(time)}`);
  return line([work, amount(ours), amount(theirs), `${figure(ratio)}x`, verdict, [peer, ...details].join(', ')]);
}

const { only, seconds, json } = program
  .name('npm run bench --')
  .addOption(new Option('--only <parts...>', 'what to measure').choices(PARTS).default(PARTS, 'all'))
  .option('--seconds <number>', 'how long to sample each row', parseSeconds, 3)
  .option('--json', 'print JSON instead of a table')
  .parse()
  .opts();

const withPeers = only.filter((part: Part) => WITH_PEERS.includes(part));
const inThePage = only.filter((part: string) => part in IN_THE_PAGE);
if (inThePage.length > 0)
  execSync('npm run --silent build -- --quick', { cwd: repoPath('.'), stdio: ['ignore', 2, 2] });
const url = withPeers.length > 0 && (await serve(await buildSite(), ISOLATED));
const browser = await launch();
try {
  const setUp = {
    processor: cpus()[0]?.model.trim(),
    cores: cpus().length,
    load: loadavg()[0],
    browser: await browser.version(),
    peers: JSON.parse(readFileSync(repoPath('tests/bench/package.json'), 'utf8')).dependencies,
  };
  if (!json) {
    console.log(
      `${setUp.processor}, ${setUp.cores} cores, load ${setUp.load.toFixed(1)}, ${setUp.browser}. Medians.\n`,
    );
    console.log(line(['work', 'Glassformer', 'peer', 'ratio', 'target', 'which peer']));
    console.log(line(Array(6).fill('---')));
  }
  const rows: (Row & { met: boolean })[] = [];
  const report = (row: Row): void => {
    rows.push({ ...row, met: row.ratio >= row.target });
    if (!json) console.log(format(row));
  };
  if (url) {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    await page.exposeFunction('report', report);
    await page.goto(url);
    for (const part of withPeers) await page.evaluate(`measure('${part}', ${seconds})`);
    await page.close();
  }
  for (const part of inThePage) for await (const row of IN_THE_PAGE[part](browser)) report(row);
  if (json) console.log(JSON.stringify({ ...setUp, rows }, null, 2));
} finally {
  await browser.close();
}
