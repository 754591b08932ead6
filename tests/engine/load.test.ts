import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { packCores, unpackCore } from '../../web/app/packed-cores.ts';
import { CORE_BUILDS, chooseBuild } from '../../web/engine/load.ts';
import { describeBothCores } from '../support/cores.ts';

describeBothCores('the compiled core', (core) => {
  test('needs no JavaScript glue', () => {
    const imports = WebAssembly.Module.imports(core.module).map(({ name }) => name);
    assert.deepEqual(imports, ['emscripten_notify_memory_growth']);
  });

  test('grows its memory, and refuses instead of trapping when it cannot', () => {
    core.scratch((scratch) => scratch.room(2 ** 26));
    assert.ok(core.buffer.byteLength > 2 ** 26);
    assert.throws(() => core.scratch((scratch) => scratch.room(2 ** 31 - 1)), { code: 'out_of_memory' });
  });
});

test('takes the relaxed build where it runs', () => assert.equal(chooseBuild(), 'relaxed'));

test('says so where there is no SIMD', (context) => {
  context.mock.method(WebAssembly, 'validate', () => false);
  assert.throws(chooseBuild, { code: 'no_simd' });
});

test('both builds come out of their archive as they went in, whatever their lengths', () => {
  const length = fc.oneof(fc.nat(40_000), fc.constantFrom(8191, 8192, 8193, 16_384));
  const bytes = (count, step) => Uint8Array.from({ length: count }, (_, at) => (at * step) % 251);
  const property = fc.property(length, length, (first, second) => {
    const cores = { plain: bytes(first, 3), relaxed: bytes(second, 7) };
    const packed = packCores(cores);
    for (const build of CORE_BUILDS) assert.deepEqual(unpackCore(packed, build), cores[build]);
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});
