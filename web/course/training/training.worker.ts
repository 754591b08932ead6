/** A worker holds one training run or one table of pairs. Ending the worker is what frees them. */
import { expose } from 'comlink';
import { Core } from '../../engine/core.ts';
import type { PairChoices, Table } from '../../files/pairs/index.ts';
import { type Answer, failureOf } from '../worker/protocol.ts';
import type { StepChoices } from './opened-step.ts';
import { previewOf, tableOf } from './pair-reader.ts';
import type { Stage, TrainingPlan } from './plan.ts';
import { TrainingRun } from './run.ts';

let run: TrainingRun;
let table: Table;

const report = (stage: Stage): void => postMessage({ stage });

const CALLS = {
  async prepare(module: WebAssembly.Module, plan: TrainingPlan) {
    run = await TrainingRun.prepare(new Core(module), plan, report);
    return run.facts;
  },
  start: () => run.start(),
  advance: (steps: number, milliseconds: number) => run.advance(steps, milliseconds),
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
async function answer(name: keyof Calls, args: unknown[]): Promise<Answer> {
  try {
    return { data: await (CALLS[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return failureOf(error);
  }
}

export type Answerer = typeof answer;
expose(answer);
