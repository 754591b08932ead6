/** `npm test -- [FILE_OR_FOLDER...] [--test-name-pattern=…]`: bundles the tests and gives them to `node --test`. */
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { packagePath } from '../node/paths.ts';
import { bundleNode, bundlePage, writeModelScripts } from './bundle.ts';
import { FOR_NODE } from './esbuild.ts';

const TESTS = packagePath('tests');
const OUTPUT = packagePath('build', 'tests');
const TEST_FILE = /\.test\.tsx?$/;

const isIn = (folder: string, test: string): boolean => test.startsWith(join(TESTS, folder));

function testsIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => (entry.isDirectory() ? entry.name !== 'node_modules' : TEST_FILE.test(entry.name)))
    .flatMap((entry) => testsIn(join(path, entry.name)));
}

const words = process.argv.slice(2);
const options = words.filter((word) => word.startsWith('-'));
const paths = words.filter((word) => !word.startsWith('-')).map((path) => resolve(path));
// The installation tests need the network, so they run only when named.
const tests = paths.length > 0 ? paths.flatMap(testsIn) : testsIn(TESTS).filter((test) => !isIn('install', test));
if (tests.length === 0) throw new Error(`There is no .test.ts file in ${paths.join(', ')}.`);
const anyIn = (folder: string): boolean => tests.some((test) => isIn(folder, test));

await Promise.all([
  anyIn('cli') && bundleNode(),
  anyIn('browser') && Promise.all([bundlePage(), writeModelScripts()]),
  build({
    ...FOR_NODE,
    entryPoints: tests,
    outbase: TESTS,
    outdir: OUTPUT,
    external: ['puppeteer-core', 'esbuild', 'axe-core'],
    sourcemap: true,
  }),
]);

const bundles = tests.map((test) => join(OUTPUT, relative(TESTS, test).replace(TEST_FILE, '.test.js')));
const node = ['--enable-source-maps', '--test', '--test-reporter=spec', ...options, ...bundles];
process.exitCode = spawnSync(process.execPath, node, { stdio: 'inherit' }).status ?? 1;
