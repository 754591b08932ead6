/** A worker holds one training run, a share of one, or one table of pairs. Ending the worker is what frees them. */
import type { Remote } from 'comlink';
import { Core } from '../../engine/core.ts';
import type { Teammate } from '../../engine/teammate.ts';
import type { PairChoices, Table } from '../../files/pairs/index.ts';
import { type Answer, failureOf } from '../worker/protocol.ts';
import { reachMate, serveAsMate } from './mates.ts';
import type { StepChoices } from './opened-step.ts';
import { previewOf, tableOf } from './pair-reader.ts';
import type { Stage, TrainingPlan } from './plan.ts';
import { TrainingRun } from './run.ts';

let run: TrainingRun;
let mates: Remote<Teammate>[];
let table: Table;
/** A shared step waits for other workers halfway, and no other call may touch the model meanwhile. */
let queue: Promise<unknown> = Promise.resolve();

const report = (stage: Stage): void => postMessage({ stage });

const CALLS = {
  async prepare(module: WebAssembly.Module, plan: TrainingPlan, ports: MessagePort[]) {
    mates = ports.map(reachMate);
    run = await TrainingRun.prepare(new Core(module), plan, report);
    return run.facts;
  },
  join: serveAsMate,
  start() {
    report({ name: 'testing' });
    return run.start();
  },
  advance: (steps: number, milliseconds: number) => run.advanceWith(mates, steps, milliseconds),
  open: (step: number, choices: StepChoices) => run.open(step, choices),
  setLearningRate: (rate: number) => run.setLearningRate(rate),
  modelFile: (name: string, step: number) => run.modelFile(name, step),
  async readTable(input: Blob | string, encoding: string) {
    table = await tableOf(input, encoding, report);
  },
  preview(choices: PairChoices) {
    report({ name: 'splitting' });
    return previewOf(table, choices);
  },
};

export type Calls = typeof CALLS;

/** A thrown `Problem` would lose its words on the way. */
export function answer(name: keyof Calls, args: unknown[]): Promise<Answer> {
  const answered = queue
    .then(() => (CALLS[name] as (...args: unknown[]) => unknown)(...args))
    .then((data) => ({ data }), failureOf);
  queue = answered;
  return answered;
}
