import { describe } from 'node:test';
import type { Core } from '../../web/engine/core.ts';
import { CORE_BUILDS, type CoreBuild } from '../../web/engine/load.ts';
import { loadCore } from '../../web/node/core.ts';

export { loadCore };

/** Declares the same tests for each build of the core. */
export function describeBothCores(name: string, declare: (core: Core, build: CoreBuild) => void): void {
  for (const build of CORE_BUILDS) describe(`${name} (${build})`, () => declare(loadCore(build), build));
}
