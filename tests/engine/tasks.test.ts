import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TASKS, taskExample, taskTokenizers } from '../../web/engine/tasks.ts';
import { UNKNOWN } from '../../web/engine/tokenizer.ts';
import { loadCore } from '../support/cores.ts';

const core = loadCore();
const examples = (task, count, heldOut = false) =>
  Array.from({ length: count }, (_, seed) => taskExample(core, task, seed, heldOut));

const ANSWERS = {
  copy: (source) => source,
  reverse: (source) => source.split(' ').reverse().join(' '),
  sort: (source) => source.split(' ').sort().join(' '),
  dates: (source) => new Date(`${source.replace(/the |of |(?<=\d)(st|nd|rd|th)/g, '')} UTC`).toISOString().slice(0, 10),
  add: (source) => String(source.split('+').reduce((sum, number) => sum + Number(number), 0)),
};
const SOURCE_LENGTHS = { copy: [4, 10], reverse: [4, 10], sort: [4, 10], dates: [6, 10], add: [3, 7] };

for (const task of TASKS) {
  test(`${task} has right answers, inputs of every length, and tokens for all of them`, () => {
    const tokenizers = taskTokenizers(core, task);
    const lengths = new Set<number>();
    for (const { source, target } of examples(task, 2000)) {
      assert.equal(target, ANSWERS[task](source));
      assert.equal(tokenizers.target.decode(tokenizers.target.ids(target)), target);
      const ids = tokenizers.source.ids(source);
      assert.ok(!ids.includes(UNKNOWN), source);
      lengths.add(ids.length);
    }
    const [shortest, longest] = SOURCE_LENGTHS[task];
    assert.deepEqual(
      [Math.min(...lengths), Math.max(...lengths), lengths.size],
      [shortest, longest, longest - shortest + 1],
    );
  });

  test(`${task} never trains on a held-out input`, () => {
    const { source: tokenizer } = taskTokenizers(core, task);
    const inputs = (heldOut) => examples(task, 4000, heldOut).map(({ source }) => tokenizer.ids(source).join());
    const trained = new Set(inputs(false));
    assert.ok(trained.size > 3500);
    assert.deepEqual(
      inputs(true).filter((input) => trained.has(input)),
      [],
    );
  });
}

test('spaces and case in a typed input do not matter', () => {
  const ids = (task, text) => taskTokenizers(core, task).source.ids(text);
  assert.deepEqual(ids('reverse', '31415'), [7, 5, 8, 5, 9]);
  assert.deepEqual(ids('reverse', ' ３ 1  4 1 5'), [7, 5, 8, 5, 9]);
  assert.deepEqual(ids('add', '12 + 30'), ids('add', '12+30'));
  assert.deepEqual(ids('dates', 'MARCH 3，2021'), ids('dates', 'March 3, 2021'));
});
