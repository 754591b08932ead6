/** One training run, from its first weights to its last. It lives in a worker, or in a test. */
import type { Remote } from 'comlink';
import { statistics } from '../../engine/analysis/index.ts';
import type { Core } from '../../engine/core.ts';
import { Team } from '../../engine/team.ts';
import type { Teammate } from '../../engine/teammate.ts';
import { Trainer, type TrainerProgress } from '../../engine/trainer.ts';
import { writeModelFile } from '../../files/model-file.ts';
import { exactMatch } from '../../files/untrained.ts';
import { type Material, materialOf } from './material.ts';
import { type OpenedStep, openStep, type StepChoices } from './opened-step.ts';
import type { Moment, RunFacts, Stage, TrainingPlan } from './plan.ts';
import { Watch } from './watch.ts';

/** However long a run is, its history has at most this many moments after the first. */
const MOST_MOMENTS = 120;
/** Of those, one in this many measures the accuracy. */
const MOMENTS_PER_TEST = 4;
const SNAPSHOT_BUDGET_BYTES = 128 * 2 ** 20;
/** A weight, and Adam's two averages for it. */
const SNAPSHOT_BYTES_PER_PARAMETER = 12;

interface Snapshot {
  weights: Float32Array;
  progress: TrainerProgress;
  rate: number;
}

export interface StepInRun extends OpenedStep {
  /** The watched weight at each snapshot, and now. */
  path: { x: number[]; y: number[] };
}

export class TrainingRun {
  readonly facts: RunFacts;
  readonly #plan: TrainingPlan;
  readonly #material: Material;
  readonly #watch: Watch;
  /** In steps. */
  readonly #every: { moment: number; test: number; snapshot: number };
  #trainer: Trainer;
  #team: Team | undefined;
  #snapshots: Snapshot[] = [];
  /** Of the steps since the last kept moment. */
  #losses: number[] = [];

  static async prepare(
    core: Core,
    plan: TrainingPlan,
    report: (stage: Stage) => void = () => {},
  ): Promise<TrainingRun> {
    return new TrainingRun(plan, await materialOf(core, plan, report));
  }

  constructor(plan: TrainingPlan, material: Material) {
    const { opened, data, settings, unseen } = material;
    this.#plan = plan;
    this.#material = material;
    this.#trainer = new Trainer(opened.model, data, settings);
    this.#watch = new Watch(material, plan.attention ?? 'decoder.cross_attention');
    const { config: sizes, parameters } = opened.summary();
    const { steps } = settings;
    const tooLong = typeof plan.material === 'string' ? 0 : plan.material.count - this.#trainer.epoch.pairs;
    this.facts = { steps, parameters, sizes, settings, unseen: unseen.length, tooLong, example: this.#watch.example };

    const moment = Math.ceil(steps / MOST_MOMENTS);
    const test = moment * MOMENTS_PER_TEST;
    const room = Math.max(1, Math.floor(SNAPSHOT_BUDGET_BYTES / (SNAPSHOT_BYTES_PER_PARAMETER * parameters)));
    this.#every = { moment, test, snapshot: test * Math.ceil(steps / test / room) };
  }

  /** Goes back to the first weights, and gives the moment before any step. */
  start(): Moment {
    const { opened, data, settings } = this.#material;
    opened.model.initialise(settings.seed, this.#plan.initialisation);
    const trainer = new Trainer(opened.model, data, this.#trainer.settings);
    this.#trainer.free();
    this.#trainer = trainer;
    this.#team = undefined;
    this.#snapshots = [];
    this.#watch.forget();
    trainer.findGradient();
    this.#losses = [trainer.exportGradient().loss];
    return this.#moment();
  }

  /** Takes at least one step. Stops after `steps`, after `milliseconds`, or at a moment of the history. */
  advance(steps = Number.POSITIVE_INFINITY, milliseconds = Number.POSITIVE_INFINITY): Moment {
    const slice = this.#slice(steps, milliseconds);
    let next = slice.next();
    while (!next.done) next = slice.next(this.#trainer.step().loss);
    return next.value;
  }

  /** The same, with other workers taking their shares of each step. Once they have joined, they must take part in all. */
  async advanceWith(mates: readonly Remote<Teammate>[], steps: number, milliseconds: number): Promise<Moment> {
    this.#team ??= new Team(this.#trainer, mates);
    const slice = this.#slice(steps, milliseconds);
    let next = slice.next();
    while (!next.done) next = slice.next((await this.#team.step()).loss);
    return next.value;
  }

  setLearningRate(rate: number): void {
    this.#trainer.setLearningRate(rate);
    // A snapshot remembers the rate of the step that follows it.
    const last = this.#snapshots.at(-1);
    if (last?.progress.step === this.#trainer.stepsDone) last.rate = rate;
  }

  /** What the step after `step` does. The run itself stays where it is. */
  open(step: number, choices?: StepChoices): StepInRun {
    // The schedule ends at a rate of 0, so no step follows the last.
    const from = Math.min(step, this.facts.steps - 1);
    const { opened } = this.#material;
    return this.#visit(from, (now) => {
      const inside = openStep(opened, this.#trainer, choices);
      const known = [...this.#snapshots.filter(({ progress }) => progress.step < now.progress.step), now];
      const valueIn = ({ weights }: Snapshot): number =>
        opened.model.restore(weights).weights.read(inside.cell.tensor, inside.cell.index).values[0] as number;
      return { ...inside, path: { x: known.map(({ progress }) => progress.step), y: known.map(valueIn) } };
    });
  }

  /** The model as it was after `step`, as a file of our own format. */
  modelFile(name: string, step: number): Uint8Array {
    const { opened, unseen } = this.#material;
    return this.#visit(step, () => {
      Object.assign(opened.provenance, {
        name,
        steps: this.#trainer.stepsDone,
        scores: unseen.length > 0 ? { exactMatch: exactMatch(opened, unseen) } : {},
        examples: this.#watch.pairs.map(([source]) => source),
      });
      return writeModelFile(opened);
    });
  }

  free(): void {
    this.#watch.free();
    this.#trainer.free();
    this.#material.opened.free();
  }

  /** Yields whenever it wants a step taken, and is told that step's loss. */
  *#slice(steps: number, milliseconds: number): Generator<void, Moment, number> {
    const until = performance.now() + milliseconds;
    let taken = 0;
    do this.#losses.push(yield);
    while (++taken < steps && !this.#due('moment') && performance.now() < until);
    return this.#moment(taken);
  }

  #due(what: 'moment' | 'test' | 'snapshot'): boolean {
    const step = this.#trainer.stepsDone;
    return step % this.#every[what] === 0 || step === this.facts.steps;
  }

  #moment(taken = 1): Moment {
    const { opened, unseen, seen } = this.#material;
    const step = this.#trainer.stepsDone;
    const [kept, tested] = [this.#due('moment'), this.#due('test')];
    const loss = statistics(opened.model.core, kept ? this.#losses : this.#losses.slice(-taken)).mean;
    if (kept) this.#losses = [];
    const snapshot = Boolean(this.#plan.snapshots) && this.#due('snapshot') && step < this.facts.steps;
    if (snapshot) this.#snapshots.push(this.#capture());
    return {
      step,
      loss,
      kept,
      snapshot,
      ...(tested && unseen.length > 0 && { accuracy: exactMatch(opened, unseen) }),
      ...(tested && seen.length > 0 && { seenAccuracy: exactMatch(opened, seen) }),
      ...(this.#plan.twins && { likeness: this.#watch.likeness(this.#plan.twins) }),
      ...this.#watch.look(),
    };
  }

  #capture(): Snapshot {
    const { model, settings } = this.#trainer;
    return { weights: model.snapshot(), progress: this.#trainer.progress(), rate: settings.learningRate };
  }

  #restore({ weights, progress, rate }: Snapshot): void {
    this.#trainer.model.restore(weights);
    this.#trainer.resume(progress).setLearningRate(rate);
  }

  /** Lends `use` the run as it is now or, for an earlier step, at the last snapshot not after it. */
  #visit<Result>(step: number, use: (now: Snapshot) => Result): Result {
    const now = this.#capture();
    const earlier = step < now.progress.step && this.#snapshots.findLast(({ progress }) => progress.step <= step);
    try {
      if (earlier) this.#restore(earlier);
      return use(now);
    } finally {
      this.#restore(now);
    }
  }
}
