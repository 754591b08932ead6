import { type Remote, releaseProxy, wrap } from 'comlink';
import type { WorkerJobs } from './worker/main.worker.ts';
import source from './worker/main.worker.ts?worker';

/** Browsers refuse a worker's file on `file://`. */
const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

export interface StartedWorker<Job extends keyof WorkerJobs> {
  worker: Worker;
  remote: Remote<WorkerJobs[Job]>;
  /** Stops it at once, whatever it is doing. Call it only once. */
  end(): void;
}

export function startWorker<Job extends keyof WorkerJobs>(job: Job): StartedWorker<Job> {
  const worker = new Worker(url, { name: job });
  const remote = wrap<WorkerJobs[Job]>(worker);
  const end = (): void => {
    // Otherwise Comlink keeps the worker, and all that its handlers hold, for as long as the page lives.
    remote[releaseProxy]();
    worker.terminate();
  };
  return { worker, remote, end };
}
