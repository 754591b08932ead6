/** A training run as the page sees it: signals to draw from, and the buttons' actions. See docs/lab.md. */
import { batch, computed, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ProblemReport } from '../../engine/problem.ts';
import { whileBusy } from '../exchange.ts';
import { keyOf } from '../state.ts';
import { Background, problemOf } from './background.ts';
import type { StepChoices } from './opened-step.ts';
import type { Moment, RunFacts, Stage, TrainingPlan } from './plan.ts';
import type { StepInRun } from './run.ts';

/** The worker trains this long between two looks at the page's wishes. */
const SLICE_MS = 80;

let core: Promise<WebAssembly.Module>;

export function provideCore(module: Promise<WebAssembly.Module>): void {
  core = module;
}

export type Status = 'closed' | 'preparing' | 'paused' | 'playing' | 'finished' | 'failed';

/** Each getter subscribes whoever reads it while rendering. It has its workers from `load` until `close`. */
export class TrainingSession {
  /** For slow motion: the least time that a step takes. */
  millisecondsPerStep = 0;
  readonly #worker = signal<Background | undefined>(undefined);
  readonly #plan = signal<TrainingPlan | undefined>(undefined);
  readonly #facts = signal<RunFacts | undefined>(undefined);
  readonly #moments = signal<readonly Moment[]>([]);
  readonly #problem = signal<ProblemReport | undefined>(undefined);
  readonly #ready = signal(false);
  readonly #playing = signal(false);
  /** Goes up at each new start, so that a late answer from before it is dropped. */
  #starts = 0;
  #advancing = false;
  #stepsOwed = 0;
  #rate: number | undefined;

  /** Computed, so that a reader hears of a new status and not of every step. */
  readonly #status = computed((): Status => {
    if (!this.#worker.value) return 'closed';
    if (this.#problem.value) return 'failed';
    if (!this.#ready.value) return 'preparing';
    if (this.latest?.step === this.facts?.steps) return 'finished';
    return this.#playing.value ? 'playing' : 'paused';
  });

  get status(): Status {
    return this.#status.value;
  }

  /** Also while preparing, once `play` has been pressed. */
  get playing(): boolean {
    return this.#playing.value;
  }

  get plan(): TrainingPlan | undefined {
    return this.#plan.value;
  }

  /** With `moments`, it stays that of the last run until a new one is prepared. */
  get facts(): RunFacts | undefined {
    return this.#facts.value;
  }

  /** The history, and after it the latest glimpse if there is one. */
  get moments(): readonly Moment[] {
    return this.#moments.value;
  }

  get latest(): Moment | undefined {
    return this.moments.at(-1);
  }

  /** The last that was measured. */
  get accuracy(): number | undefined {
    return this.moments.findLast(({ accuracy }) => accuracy !== undefined)?.accuracy;
  }

  get problem(): ProblemReport | undefined {
    return this.#problem.value;
  }

  get stage(): Stage | undefined {
    return this.#ready.value ? undefined : this.#worker.value?.stage.value;
  }

  /** Ends the last run and prepares this one, paused at step 0. */
  load(plan: TrainingPlan): void {
    this.#worker.peek()?.end();
    const worker = new Background();
    const ports = Array.from({ length: (plan.workers ?? 1) - 1 }, () => worker.recruit(core));
    batch(() => {
      this.#worker.value = worker;
      this.#plan.value = plan;
      this.#start(async () => worker.call('prepare', await core, plan, ports));
    });
  }

  /** Back to step 0 of the same plan. */
  reset(): void {
    const [plan, facts] = [this.#plan.peek(), this.#facts.peek()];
    if (!this.#ready.peek()) plan && this.load(plan);
    else if (facts) this.#start(async () => facts);
  }

  /** A run that has finished or failed starts again. */
  play(): void {
    if (this.status === 'finished' || this.status === 'failed') this.reset();
    this.#playing.value = true;
    this.#advance();
  }

  pause(): void {
    this.#playing.value = false;
  }

  stepOnce(): void {
    this.pause();
    this.#stepsOwed++;
    this.#advance();
  }

  /** The peak rate from the next step on, in place of this plan's and of any later one's. */
  setLearningRate(rate: number): void {
    this.#rate = rate;
    const worker = this.#worker.peek();
    if (this.#ready.peek()) worker?.call('setLearningRate', rate).catch((error: unknown) => this.#fail(error));
  }

  /** What the step after `step` does: the latest step, or one whose moment has a snapshot. */
  open(step: number, choices: StepChoices): Promise<StepInRun> {
    return whileBusy(() => (this.#worker.peek() as Background).call('open', step, choices));
  }

  /** For `adoptModel` or `download`. */
  modelFile(name: string, step = Number.POSITIVE_INFINITY): Promise<Uint8Array> {
    return whileBusy(() => (this.#worker.peek() as Background).call('modelFile', name, step));
  }

  close(): void {
    this.#worker.peek()?.end();
    this.#starts++;
    batch(() => {
      this.#worker.value = this.#plan.value = this.#facts.value = this.#problem.value = undefined;
      this.#ready.value = this.#playing.value = false;
      this.#moments.value = [];
    });
  }

  async #start(prepare: () => Promise<RunFacts>): Promise<void> {
    const worker = this.#worker.peek() as Background;
    const start = ++this.#starts;
    this.#stepsOwed = 0;
    batch(() => {
      this.#ready.value = this.#playing.value = false;
      this.#problem.value = undefined;
    });
    await whileBusy(async () => {
      try {
        const [facts, first] = [await prepare(), await worker.call('start')];
        if (start !== this.#starts) return;
        batch(() => {
          this.#facts.value = facts;
          this.#moments.value = [first];
          this.#ready.value = true;
        });
        if (this.#rate !== undefined) this.setLearningRate(this.#rate);
        this.#advance();
      } catch (error) {
        if (start !== this.#starts) return;
        this.#facts.value = undefined;
        this.#moments.value = [];
        this.#fail(error);
      }
    });
  }

  /** Asks for one slice after another. The next request is out before the last answer is drawn. */
  async #advance(): Promise<void> {
    if (this.#advancing) return;
    this.#advancing = true;
    while (this.status === 'playing' || (this.status === 'paused' && this.#stepsOwed > 0)) {
      const [worker, start, began] = [this.#worker.peek() as Background, this.#starts, performance.now()];
      const single = !this.#playing.peek();
      const pace = single ? 0 : this.millisecondsPerStep;
      const steps = single ? 1 : Math.ceil(SLICE_MS / pace);
      this.#stepsOwed = single ? this.#stepsOwed - 1 : 0;
      try {
        const before = this.latest?.step ?? 0;
        const moment = await worker.call('advance', steps, SLICE_MS);
        if (start === this.#starts) this.#record(moment);
        const spare = (moment.step - before) * pace - (performance.now() - began);
        if (spare > 0) await new Promise((resolve) => setTimeout(resolve, spare));
      } catch (error) {
        if (start === this.#starts) this.#fail(error);
      }
    }
    this.#advancing = false;
  }

  #record(moment: Moment): void {
    batch(() => {
      this.#moments.value = [...this.moments.filter(({ kept }) => kept), moment];
      if (moment.step === this.facts?.steps) this.#playing.value = false;
    });
  }

  #fail(error: unknown): void {
    const problem = problemOf(error);
    if (!problem) return;
    batch(() => {
      this.#problem.value = problem;
      this.#playing.value = false;
    });
  }
}

/** A session that follows `plan` and ends with the component. Without a plan it has no worker. */
export function useTraining(plan: TrainingPlan | null): TrainingSession {
  const session = useMemo(() => new TrainingSession(), []);
  useLayoutEffect(() => (plan ? session.load(plan) : session.close()), [keyOf(plan)]);
  useLayoutEffect(() => () => session.close(), []);
  return session;
}
