import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatFixed, formatNumber, formatPercent } from '../../web/figures/format.ts';

test('numbers are written with a true minus, and the odd ones by name', () => {
  const values = [0, -0, 12, -0.04567, 0.9996, 1234.5, -1e9, 0.00001234, Number.NaN, -Infinity];
  assert.deepEqual(
    values.map((value) => formatNumber(value)),
    ['0', '0', '12', '−0.0457', '1.00', '1235', '−1e9', '1.23e−5', 'NaN', '−∞'],
  );
  assert.equal(formatFixed(-0.001), '0.00');
});

test('any number reads back to the digits asked for', () => {
  const anyFloat = fc.float({ noNaN: true, noDefaultInfinity: true });
  const property = fc.property(anyFloat, fc.integer({ min: 1, max: 6 }), (value, digits) => {
    const readBack = Number(formatNumber(value, digits).replaceAll('−', '-'));
    assert.ok(Math.abs(readBack - value) <= Math.abs(value) * 5 * 10 ** -digits, `${value} became ${readBack}`);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a share reads 0% or 100% only when it is exactly that', () => {
  const shares = [0, 1e-7, 0.042, 0.5, 0.996, 0.99999, 1];
  assert.deepEqual(shares.map(formatPercent), ['0%', '<0.1%', '4.2%', '50%', '99.6%', '>99.9%', '100%']);
});
