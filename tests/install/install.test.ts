/** Follows the README on a copy of the checkout, with no Emscripten. These tests need an npm registry. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { repoPath, temporaryFolder } from '../support/paths.ts';

// What a user's shell has: none of the settings of the npm that runs these tests, and no display.
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^npm_|DISPLAY$|^NODE_TEST/.test(key)));
env.PATH = env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

const run = (cwd: string, program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

const checkout = join(realpathSync(temporaryFolder()), 'my 课程');
const projectFiles = run(repoPath(), 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  .split('\0')
  .filter((file) => file && existsSync(repoPath(file)));

before(() => {
  for (const file of projectFiles) cpSync(repoPath(file), join(checkout, file));
  run(checkout, 'git', 'init');
  run(checkout, 'git', 'add', '--all');
  run(checkout, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
});

function assertPageIsWhole(page: string) {
  const files = [...readFileSync(page, 'utf8').matchAll(/"(dist\/[^"]+)"/g)].map((match) => match[1]);
  assert.ok(files.includes('dist/app.js'));
  for (const file of [...files, 'dist/models/pocket.js']) assert.ok(existsSync(join(dirname(page), file)), file);
}

const USE_THE_API = `
import { loadCore, Model } from 'glassformer';
const sizes = { width: 8, heads: 2, feedForward: 16, encoderLayers: 1, decoderLayers: 1, maxLength: 8 };
const model = new Model(loadCore(), { ...sizes, sourceVocabulary: 5, targetVocabulary: 7 }).initialise(1);
const shape = model.run({ source: [[3, 4]], target: [[1]] }).read('output.probabilities').shape;
console.log(shape.join('x'));
`;
const WRONG_TYPE = "// @ts-expect-error: it is no error only where the types are lost\nmodel.initialise('1');";

function assertInstalls(specifier: string) {
  const project = realpathSync(temporaryFolder());
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', '--prefer-offline', specifier);
  const glassformer = (...words: string[]) => run(project, 'npx', '--no', '--', 'glassformer', ...words);

  assert.equal(glassformer(), join(project, 'node_modules/glassformer/web/index.html'));
  assertPageIsWhole(glassformer());
  assert.ok(glassformer('check', repoPath('tests/reference/runs/causal.safetensors')));
  assert.equal(glassformer('translate', '--model', 'pocket', '3 1 4 1 5'), '5 1 4 1 3');

  writeFileSync(join(project, 'use.js'), USE_THE_API);
  assert.equal(run(project, 'node', 'use.js'), '1x1x7');
  writeFileSync(join(project, 'use.ts'), USE_THE_API + WRONG_TYPE);
  run(project, repoPath('node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
}

test('npm start installs, bundles and prints the path of the page, and changes no tracked file', () => {
  const page = run(checkout, 'npm', 'start').split('\n').at(-1);
  assert.equal(page, join(checkout, 'web/index.html'));
  assertPageIsWhole(page);
  assert.equal(run(checkout, 'git', 'status', '--porcelain'), '');
});

test('the package works when installed from npm pack', () => {
  const folder = temporaryFolder();
  run(checkout, 'npm', 'ci', '--prefer-offline', '--ignore-scripts');
  run(checkout, 'npm', 'pack', '--pack-destination', folder);
  assertInstalls(join(folder, readdirSync(folder)[0]));
});

test('the package works when installed from a git URL', () => {
  // npm does not decode the escapes of a git URL, so this copy has a plain name.
  const repository = temporaryFolder();
  run(checkout, 'git', 'clone', '.', repository);
  assertInstalls(`git+${pathToFileURL(repository)}`);
});

test('no lock file names a registry', () => {
  const locks = projectFiles.filter((file) => file.endsWith('package-lock.json'));
  assert.ok(locks.length > 0);
  for (const lock of locks) assert.ok(!readFileSync(repoPath(lock), 'utf8').includes('"resolved"'), lock);
});
