/** The script of every worker. They share most of their code, so the page carries it once, and the name says the job. */
import { expose, proxy } from 'comlink';
import { Core } from '../../engine/core.ts';
import { answer } from '../training/calls.ts';
import type { FetchModel } from './models.ts';
import { EngineService } from './service.ts';

function startEngine(module: WebAssembly.Module, fetchModel: FetchModel) {
  return proxy(new EngineService(new Core(module), fetchModel));
}

const JOBS = { engine: startEngine, training: answer };

export type WorkerJobs = typeof JOBS;
expose(JOBS[self.name as keyof WorkerJobs]);
