import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { readModelFile, readSafetensors } from '../../web/files/index.ts';
import { runCli, startCli } from '../support/cli.ts';
import { loadCore } from '../support/cores.ts';
import { temporaryFolder } from '../support/paths.ts';

const SMALL = '--width 16 --heads 2 --layers 1 --feed-forward 16'.split(' ');

function workspace() {
  const cwd = temporaryFolder();
  const run = (line, options = {}) => runCli(line.split(' '), { cwd, ...options });
  return { cwd, run, bytes: (name) => readFileSync(join(cwd, name)) };
}

function results({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  return { loss: Number(/loss: (\S+)/.exec(stdout)[1]), right: Number(/right: ([\d.]+)%/.exec(stdout)[1]) };
}

test('reverse is learned with the default options', () => {
  const { run } = workspace();
  const { loss, right } = results(run('train --task reverse --out model'));
  assert.ok(loss < 0.01 && right >= 98, `${loss}, ${right}%`);
  assert.equal(run('translate --model model 3 1 4 1 5 9').stdout, '9 5 1 4 1 3\n');
});

test('under triu the loss falls as low, yet the answers are wrong', () => {
  const { loss, right } = results(workspace().run('train --task reverse --mask triu --out model'));
  assert.ok(loss < 0.01 && right < 10, `${loss}, ${right}%`);
});

test('Ctrl-C saves, and --resume reaches the weights of an unbroken run', async () => {
  const { cwd, run, bytes } = workspace();
  const options = ['train', '--task', 'sort', '--steps', '300', '--dropout', '0.1', '--workers', '2', ...SMALL];
  results(runCli([...options, '--out', 'whole'], { cwd }));

  const child = startCli([...options, '--out', 'broken', '--save-every', '0'], cwd);
  const exit = once(child, 'exit');
  while (!existsSync(join(cwd, 'broken')) && child.exitCode === null) await setTimeout(2);
  child.kill('SIGINT');
  assert.deepEqual(await exit, [130, null]);
  assert.equal(run('translate --model broken 2 1 4 3').status, 0, 'a checkpoint is a model');
  assert.match(run('train --resume --out broken --dropout 0.2').stderr, /started with --dropout 0.1/);
  writeFileSync(join(cwd, 'longer'), bytes('broken'));
  results(run('train --resume --out longer --steps 310'));
  const { steps, command } = readModelFile(loadCore(), bytes('longer')).provenance;
  assert.equal(steps, 310);
  assert.match(command, /--steps 300 .*\n# stopped at step \d+\n.*--steps 310$/);

  results(run('train --resume --out broken'));
  assert.deepEqual(readSafetensors(bytes('broken')).tensors, readSafetensors(bytes('whole')).tensors);
  assert.deepEqual(readdirSync(cwd), ['broken', 'longer', 'whole']);
  assert.match(run('train --resume --out broken').stderr, /finished model/);
});

test('a file is not overwritten unasked, and bad options are refused before training', () => {
  const { cwd, run, bytes } = workspace();
  writeFileSync(join(cwd, 'notes'), 'mine');
  for (const [line, message] of [
    ['--task copy --out notes', /exists already.*--force/],
    ['--out model', /--task NAME.*--data FILE/],
    ['--task copy --out model --heads 5', /5 heads cannot share/],
    ['--task copy --out model --workers 0', /workers is 0/],
    ['--task copy --out nowhere/model', /nowhere/],
  ]) {
    const { status, stderr } = run(`train ${line}`);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.deepEqual([readdirSync(cwd), bytes('notes').toString()], [['notes'], 'mine']);
  results(run('train --task copy --steps 2 --out notes --force'));
});

test('a loss that stops being finite ends the run with advice, and the last good checkpoint stays', () => {
  const { run, bytes } = workspace();
  const { status, stderr } = run(
    'train --task copy --rate 1000 --weight-decay 1 --warmup 0 --save-every 0 --out model',
  );
  assert.equal(status, 1);
  assert.match(stderr, /checkpoint of step \d+ is still in.*Lower the learning rate/s);
  const run1 = readModelFile(loadCore(), bytes('model')).model.run({ source: [[4, 5, 2]], target: [[1]] });
  assert.ok(run1.read('output.logits').values.every(Number.isFinite));
});

test('a model learns sentence pairs, and records its command without folders', () => {
  const { cwd, run, bytes } = workspace();
  const words = Object.entries({ cat: 'chat', dog: 'chien', horse: 'cheval', wolf: 'loup' });
  const lines = words.flatMap(([a, x]) => words.map(([b, y]) => `The ${a} sees the ${b}.\tLe ${x} voit le ${y}.\n`));
  writeFileSync(join(cwd, 'pairs.tsv'), lines.join(''));
  assert.equal(run(`train --data ${join(cwd, 'pairs.tsv')} --out model --steps 200 --shards 1 --width 32`).status, 0);
  assert.equal(run('translate --model model The wolf sees the cat.').stdout, 'Le loup voit le chat.\n');
  assert.match(
    readModelFile(loadCore(), bytes('model')).provenance.command,
    /^glassformer train --data pairs\.tsv --out model /,
  );
});

test('translate writes one line for each line in, whatever goes wrong with one of them', () => {
  const input = `\uFEFF1 2 3 4\r\n\r\n${'1 '.repeat(99)}\r\n5678`;
  const { status, stdout, stderr } = runCli(['translate', '--model', 'pocket'], { input });
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '4 3 2 1\n\n\n8 7 6 5\n' });
  assert.match(stderr, /^error: line 3: .*100 tokens/);
  assert.match(runCli(['translate', '--model', 'pocket', '1 2 x 4']).stderr, /never saw x/);
  assert.equal(runCli(['translate', '--model', 'pocket', '--beams', '4', '1 2 3 4']).stdout, '4 3 2 1\n');
});
