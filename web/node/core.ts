import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Core } from '../engine/core.ts';
import { type CoreBuild, chooseBuild, supports } from '../engine/load.ts';
import { packagePath } from './paths.ts';

/** A new instance of the core, with memory of its own. By default it is the fastest build that runs here. */
export function loadCore(build?: CoreBuild): Core {
  // Node 20 keeps relaxed SIMD behind a flag that later versions no longer know.
  if (build !== 'plain' && !supports('relaxed')) setFlagsFromString('--experimental-wasm-relaxed-simd');
  return new Core(
    new WebAssembly.Module(readFileSync(packagePath('assets', 'core', `${build ?? chooseBuild()}.wasm`))),
  );
}
