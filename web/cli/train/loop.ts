/** The training loop: its workers, its progress bar, its checkpoints, and Ctrl-C. */
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Team } from '../../engine/team.ts';
import type { Teammate } from '../../engine/teammate.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { ProgressBar } from '../progress.ts';
import teammateSource from './teammate.worker.ts?worker';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** The reported loss is an average over about this many steps. */
const SMOOTHING_STEPS = 50;

export interface Checkpoints {
  everyMs: number;
  capture(): Uint8Array;
  write(bytes: Uint8Array, step: number): void;
}

/** Returns the recent loss, or nothing if the run was interrupted. */
export async function trainToEnd(
  trainer: Trainer,
  workers: number,
  checkpoints: Checkpoints,
): Promise<number | undefined> {
  const { steps } = trainer.settings;
  const first = trainer.stepsDone;
  const threads = Array.from({ length: workers - 1 }, () => new Worker(teammateSource, { eval: true }));
  const team = new Team(
    trainer,
    threads.map((thread) => wrap<Teammate>(nodeEndpoint(thread))),
  );
  let interrupted = false;
  const interrupt = (): void => {
    interrupted = true;
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  const bar = new ProgressBar(steps, first);
  let loss = 0;
  let savedAt = performance.now();
  try {
    for (let step = first; step < steps; step++) {
      const stopping = interrupted;
      const due = stopping || performance.now() - savedAt >= checkpoints.everyMs;
      const captured = due ? checkpoints.capture() : undefined;
      const report = await team.step();
      // Only now is it known that the captured weights give a finite loss.
      if (captured) {
        checkpoints.write(captured, step);
        savedAt = performance.now();
      }
      if (stopping) return undefined;
      loss += (report.loss - loss) / Math.min(report.step - first, SMOOTHING_STEPS);
      bar.update(report.step, `loss ${loss.toFixed(3)}  `);
      await setImmediate(); // lets a signal in
    }
    return loss;
  } finally {
    bar.clear();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
