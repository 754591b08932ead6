import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseBuild } from '../../web/engine/load.ts';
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
