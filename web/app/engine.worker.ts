import { expose, proxy } from 'comlink';
import type { FetchModel } from '../course/worker/models.ts';
import { EngineService } from '../course/worker/service.ts';
import { Core } from '../engine/core.ts';

function start(module: WebAssembly.Module, fetchModel: FetchModel) {
  return proxy(new EngineService(new Core(module), fetchModel));
}

export type StartEngine = typeof start;
expose(start);
