import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  cosineSimilarity,
  difference,
  histogram,
  largestDifference,
  nearestRows,
  principalComponents,
  rowStatistics,
  statistics,
  topK,
} from '../../web/engine/analysis/index.ts';
import { loadCore } from '../support/cores.ts';

const core = loadCore();

function assertClose(actual, expected) {
  assert.equal(actual.length, expected.length);
  for (const [at, value] of expected.entries()) {
    assert.ok(Math.abs(actual[at] - value) < 1e-5, `[${[...actual]}] is not [${expected}]`);
  }
}

test('statistics leave out what is not finite, and count it', () => {
  const found = statistics(core, [0, 3, Number.NaN, -4, 5, Infinity]);
  assert.deepEqual([found.count, found.zeros, found.nonFinite, found.min, found.max], [6, 1, 2, -4, 5]);
  assertClose(
    [found.mean, found.sum, found.spread, found.rms, found.length],
    [1, 4, Math.sqrt(46 / 3), Math.sqrt(12.5), Math.sqrt(50)],
  );
  assert.equal(statistics(core, []).mean, 0);
});

test('each row has its own statistics, and a large mean does not hide a small spread', () => {
  const rows = rowStatistics(core, { values: [1, 2, 3, 16e6, 16e6 + 2, 16e6 + 4], shape: [1, 2, 3] });
  assert.deepEqual(
    rows.flatMap(({ mean, spread }) => [mean, spread]),
    [2, 1, 16e6 + 2, 2],
  );
});

test('a histogram includes both ends, and centres a constant', () => {
  assert.deepEqual([...histogram(core, [0, 0.9, 1, 4, Number.NaN], 4).counts], [2, 1, 0, 1]);
  assert.deepEqual([...histogram(core, [-1e9, 0.5, 1.5, 9], 2, [0, 2]).counts], [1, 1]);
  assert.deepEqual([...histogram(core, [1, 1], 3).counts], [0, 2, 0]);
  assert.throws(() => histogram(core, [1], 0), { name: 'Problem' });
});

test('equal cells differ by 0, and a new NaN is the largest difference', () => {
  assert.deepEqual([...difference(core, [3, -Infinity, Number.NaN], [5, -Infinity, Number.NaN])], [-2, 0, 0]);
  assert.deepEqual(largestDifference(core, [1, 1, 1], [0, 4, 2]), { index: 1, value: 3 });
  assert.deepEqual(largestDifference(core, [1, Number.NaN, 9], [0, 0, 0]), { index: 1, value: Number.NaN });
  assert.throws(() => difference(core, [1], [1, 2]), RangeError);
});

test('cosines, and the nearest rows by them', () => {
  const matrix = { values: [3, 4, 0, 0, -6, -8, 0, 2], shape: [4, 2] };
  assertClose(cosineSimilarity(core, matrix).values.slice(0, 4), [1, 0, -1, 0.8]);
  assert.deepEqual(
    nearestRows(core, matrix, [0, 1], 2).map(({ index }) => index),
    [3, 0],
  );
});

test('the top k are the start of a stable sort', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -9, max: 9 })),
    fc.nat(12),
    fc.boolean(),
    (values, k, sizes) => {
      const rank = sizes ? Math.abs : (value) => value;
      const sorted = values.map((value, index) => ({ index, value })).sort((a, b) => rank(b.value) - rank(a.value));
      assert.deepEqual(topK(core, values, k, sizes ? 'magnitude' : 'value'), sorted.slice(0, k));
    },
  );
  fc.assert(property, { seed: 1 });
  assert.equal(topK(core, [Number.NaN, -1], 1)[0].index, 1);
});

test('principal components recover a tilted plane', () => {
  const flat = [
    [3, 0],
    [-3, 0],
    [0, 1],
    [0, -1],
  ];
  const values = flat.flatMap(([x, y]) => [10 + 0.8 * x - 0.6 * y, 7, 0.6 * x + 0.8 * y]);
  const { points, explained } = principalComponents(core, { values, shape: [4, 3] });
  assertClose(points, flat.flat());
  assertClose(explained, [0.9, 0.1]);
});

test('equal rows all map to the origin', () => {
  const { points, explained } = principalComponents(core, { values: [1, 2, 1, 2], shape: [2, 2] });
  assertClose([...points, ...explained], [0, 0, 0, 0, 0, 0]);
});
