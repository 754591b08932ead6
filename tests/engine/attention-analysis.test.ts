import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exponentials, headMeasures, maskVerdict } from '../../web/engine/analysis/index.ts';
import { loadCore } from '../support/cores.ts';

const core = loadCore();
const square = (size, cell) => ({
  shape: [size, size],
  values: Array.from({ length: size * size }, (_, at) => Number(cell(Math.floor(at / size), at % size))),
});
const open = square(6, () => 1);
const close = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

test('a verdict counts the leaks, hidden past and empty rows of every triangle', () => {
  const triangle = (side) => (Math.max(side, 0) * (side + 1)) / 2;
  for (let diagonal = -5; diagonal <= 4; diagonal++) {
    const verdict = maskVerdict(
      core,
      square(5, (row, column) => column - row <= diagonal),
    );
    assert.equal(verdict.leaks, diagonal > 0 ? triangle(4) - triangle(4 - diagonal) : 0);
    assert.equal(verdict.hiddenPast, diagonal < 0 ? triangle(5) - triangle(5 + diagonal) : 0);
    assert.equal(verdict.emptyRows, Math.max(-diagonal, 0));
  }
});

test('a verdict finds one leak and one empty row in the second head', () => {
  const causal = square(4, (row, column) => column <= row);
  const broken = square(4, (row, column) => (column <= row && row !== 2) || (row === 1 && column === 3));
  assert.deepEqual(maskVerdict(core, { shape: [2, 4, 4], values: [...causal.values, ...broken.values] }), {
    leaks: 1,
    hiddenPast: 3,
    emptyRows: 1,
    leakQuery: 1,
    leakKey: 3,
    emptyQuery: 2,
  });
  assert.throws(() => maskVerdict(core, { shape: [2, 3], values: [1, 1, 1, 1, 1, 1] }), RangeError);
});

test('each plain pattern gets its name', () => {
  const patterns = {
    previous: (row, column) => column === Math.max(row - 1, 0),
    same: (row, column) => column === row,
    next: (row, column) => column === Math.min(row + 1, 5),
    oneKey: (_, column) => column === 2,
    focused: (row, column) => column === 5 - row,
    diffuse: () => 1 / 6,
    mixed: (row, column) => ((row + column) % 2 ? 1 / 3 : 0),
  };
  for (const [habit, cell] of Object.entries(patterns)) {
    assert.equal(headMeasures(core, square(6, cell), open, true).habit, habit);
  }
  assert.equal(headMeasures(core, square(6, patterns.same), open, false).habit, 'focused');
});

test('measures are means over the rows that have a choice', () => {
  const causal = square(3, (row, column) => column <= row);
  const weights = { shape: [3, 3], values: [1, 0, 0, 0.5, 0.5, 0, 0.25, 0.75, 0] };
  const measures = headMeasures(core, weights, causal, true);
  close(measures.previous, 0.625);
  close(measures.same, 0.25);
  close(measures.oneKey, 0.625);
  close(measures.peak, 0.625);
  close(measures.evenness, (1 - (0.25 * Math.log(0.25) + 0.75 * Math.log(0.75)) / Math.log(3)) / 2);
  assert.equal(
    headMeasures(
      core,
      square(1, () => 1),
      square(1, () => 1),
      true,
    ).habit,
    'noChoice',
  );
});

test('exponentials', () => {
  assert.deepEqual([...exponentials(core, [0, 1, -1e9])], [1, Math.fround(Math.E), 0]);
});
