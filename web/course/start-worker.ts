import { type Remote, wrap } from 'comlink';
import type { WorkerJobs } from './worker/main.worker.ts';
import source from './worker/main.worker.ts?worker';

/** Browsers refuse a worker's file on `file://`. */
const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

export function startWorker<Job extends keyof WorkerJobs>(
  job: Job,
): { worker: Worker; remote: Remote<WorkerJobs[Job]> } {
  const worker = new Worker(url, { name: job });
  return { worker, remote: wrap(worker) };
}
