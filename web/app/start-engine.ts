import { proxy } from 'comlink';
import { Connection, type StartedEngine } from '../course/connection.ts';
import { connect } from '../course/exchange.ts';
import { heldFile } from '../course/held-models.ts';
import { startWorker } from '../course/start-worker.ts';
import { state } from '../course/store.ts';
import { provideCore } from '../course/training/session.ts';
import type { StoredChoice } from '../course/worker/models.ts';
import { failureOf } from '../course/worker/protocol.ts';
import type { ProblemReport } from '../engine/problem.ts';
import { compileBundledCore, loadBundledModel } from './bundled.ts';

const bundled = new Map<string, Promise<Blob>>();

/** The file of a bundled or held model. */
export function modelFile(choice: StoredChoice): Promise<Blob> {
  if (choice.kind === 'held') return heldFile(choice);
  const file = bundled.get(choice.name) ?? loadBundledModel(choice.name).then((bytes) => new Blob([bytes]));
  bundled.set(choice.name, file);
  return file;
}

const fetchModel = (choice: StoredChoice): Promise<Blob | ProblemReport> =>
  modelFile(choice).catch((error: unknown) => failureOf(error).problem);

/** The worker, the core and the first model all load at the same time. */
export function startEngine(): void {
  const module = compileBundledCore();
  provideCore(module);
  if (state.model.kind === 'bundled') fetchModel(state.model);
  connect(new Connection(() => spawn(module)));
}

function spawn(module: Promise<WebAssembly.Module>): StartedEngine {
  const { worker, remote, end } = startWorker('engine');
  const crash = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? 'The worker could not start'));
  });
  return { end, engine: Promise.race([module.then((compiled) => remote(compiled, proxy(fetchModel))), crash]) };
}
