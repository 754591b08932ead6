import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkFileSize, fromFloats, readSafetensors, toFloats, writeSafetensors } from '../../web/files/index.ts';
import { countOf, DTYPE_BYTES } from '../../web/files/stored.ts';
import { loadCore } from '../support/cores.ts';
import { assertRefuses } from '../support/files.ts';

const core = loadCore();

function withHeader(header, dataBytes, claimed?) {
  const text = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(claimed ?? BigInt(text.length));
  return Buffer.concat([length, text, Buffer.alloc(dataBytes)]);
}
const entry = (shape, start, end, dtype = 'F32') => ({ dtype, shape, data_offsets: [start, end] });

test('whatever is written is read back, aligned and without a copy', () => {
  const tensor = fc
    .record({ dtype: fc.constantFrom(...Object.keys(DTYPE_BYTES)), shape: fc.array(fc.nat(3), { maxLength: 4 }) })
    .chain(({ dtype, shape }) => {
      const length = countOf(shape) * DTYPE_BYTES[dtype];
      return fc.uint8Array({ minLength: length, maxLength: length }).map((bytes) => ({ dtype, shape, bytes }));
    });
  const name = fc.string({ unit: 'grapheme' }).map((text) => `.${text}`);
  const property = fc.property(fc.dictionary(name, tensor), fc.dictionary(name, name), (tensors, metadata) => {
    const bytes = writeSafetensors(Object.entries(tensors), metadata);
    const file = readSafetensors(bytes);
    assert.deepEqual(file.tensors, new Map(Object.entries(tensors)));
    assert.deepEqual(file.metadata, new Map(Object.entries(metadata)));
    for (const stored of file.tensors.values()) {
      assert.equal(stored.bytes.buffer, bytes.buffer);
      assert.equal(stored.bytes.byteOffset % DTYPE_BYTES[stored.dtype], 0);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a header that lies is refused, naming the lie', () => {
  const cases = [
    [withHeader({ a: entry([2], 0, 8) }, 8, 2n ** 63n), /promises 9223372036854775816 bytes/],
    [withHeader({ a: entry([2], 0, 8) }, 4), /cut short/],
    [withHeader({ a: entry([2], 0, 8) }, 12), /4 bytes follow/],
    [withHeader({ a: entry([1e6, 1e6], 0, 8) }, 8), /"a" has the shape \[1000000, 1000000\]/],
    [withHeader({ a: entry([2], 8, 0) }, 8), /"a" has the shape/],
    [withHeader({ a: entry([2], 0, 8), b: entry([2], 0, 8) }, 8), /"b" does not begin where/],
    [withHeader({ a: entry([2], 4, 12) }, 12), /"a" does not begin where/],
    [withHeader({ a: entry([-2], 0, 8) }, 8), /header\.a\.shape\.0/],
    [withHeader({ a: entry([0.5], 0, 2) }, 2), /header\.a\.shape\.0/],
    [withHeader({ a: null }, 0), /header\.a/],
    [withHeader({ __metadata__: { heads: 4 } }, 0), /__metadata__\.heads/],
    [withHeader('{"a":', 0), /"header" is missing or not valid/],
  ];
  for (const [bytes, cause] of cases) assertRefuses(() => readSafetensors(bytes), 'damaged_file', cause);
  for (const dtype of ['F8_E4M3', 'constructor']) {
    assertRefuses(() => readSafetensors(withHeader({ a: entry([1], 0, 1, dtype) }, 1)), 'unknown_dtype', /"a"/);
  }
  assertRefuses(() => readSafetensors(new Uint8Array()), 'empty_file');
  assertRefuses(() => readSafetensors(new Uint8Array(5)), 'not_safetensors');
  assertRefuses(() => checkFileSize(2 ** 30 + 1), 'file_too_large', /1 GB/);
});

test('every type becomes float32, wherever it lies in memory', () => {
  const arrays = { F64: Float64Array.of(1, -2), F32: Float32Array.of(1, -2), I64: BigInt64Array.of(1n, -2n) };
  const halves = { F16: Uint16Array.of(0x3c00, 0xc000), BF16: Uint16Array.of(0x3f80, 0xc000) };
  for (const [dtype, array] of Object.entries({ ...arrays, ...halves, I8: Int8Array.of(1, -2) })) {
    const bytes = Buffer.concat([Buffer.alloc(1), Buffer.from(array.buffer)]).subarray(1);
    assert.deepEqual([...toFloats(core, { dtype, shape: [2], bytes })], [1, -2], dtype);
  }
});

test('half precision rounds to the nearest, and refuses what it cannot hold', () => {
  const half = fromFloats(core, Float32Array.of(0.1, 2049, 2051), [3], 'F16');
  assert.deepEqual([...toFloats(core, half)], [0.0999755859375, 2048, 2052]);
  assertRefuses(() => fromFloats(core, Float32Array.of(7e4), [1], 'F16'), 'too_large_for_f16', /F32/);
});
