import { writeBatch } from './batch.ts';
import { writeConditions } from './conditions.ts';
import { whole } from './core.ts';
import type { Model } from './model.ts';
import { FIELD_BYTES, type Struct } from './struct.ts';
import { Tape } from './tape.ts';
import { TASKS, type Task } from './tasks.ts';
import type { Cell, RunInput } from './types.ts';

const TRAINING = {
  steps: 'int',
  warmupSteps: 'int',
  learningRate: 'float',
  constantRate: 'bool',
  beta1: 'float',
  beta2: 'float',
  epsilon: 'float',
  weightDecay: 'float',
  clip: 'float',
  labelSmoothing: 'float',
  batchSentences: 'int',
  batchTokens: 'int',
  shards: 'int',
  unshiftedTarget: 'bool',
  softmaxTwice: 'bool',
} as const;
const PAIRS = {
  count: 'int',
  sourceIds: 'pointer',
  sourceOffsets: 'pointer',
  targetIds: 'pointer',
  targetOffsets: 'pointer',
} as const;
const STEP_REPORT = {
  step: 'int',
  loss: 'float',
  rate: 'float',
  gradientNorm: 'float',
  clipFactor: 'float',
  firstCorrection: 'float',
  secondCorrection: 'float',
} as const;
const WEIGHT_UPDATE = {
  before: 'float',
  gradient: 'float',
  clipped: 'float',
  firstBefore: 'float',
  first: 'float',
  firstCorrected: 'float',
  secondBefore: 'float',
  second: 'float',
  secondCorrected: 'float',
  decay: 'float',
  change: 'float',
  after: 'float',
} as const;
const STATE = {
  step: 'int',
  loss: 'float',
  tape: 'pointer',
  first: 'pointer',
  second: 'pointer',
  gradient: 'pointer',
  gradientFloats: 'int',
  pairsUsed: 'int',
  stepsPerEpoch: 'int',
} as const;

/** c/api/training.h says what each field of these three means. */
export type TrainingSettings = Struct<typeof TRAINING> & { dropout: number; seed: number };
export type StepReport = Struct<typeof STEP_REPORT>;
export type WeightUpdate = Struct<typeof WEIGHT_UPDATE>;

export const DEFAULT_TRAINING: Readonly<TrainingSettings> = {
  steps: 1000,
  warmupSteps: 100,
  learningRate: 5e-3,
  constantRate: false,
  beta1: 0.9,
  beta2: 0.98,
  epsilon: 1e-8,
  weightDecay: 0.01,
  clip: 1,
  labelSmoothing: 0,
  batchSentences: 32,
  batchTokens: 1024,
  shards: 1,
  unshiftedTarget: false,
  softmaxTwice: false,
  dropout: 0,
  seed: 0,
};

/** As `Tokenizer.encodeAll` gives them. */
export interface EncodedSentences {
  ids: Int32Array;
  offsets: Int32Array;
}

export type TrainingData = { task: Task } | { source: EncodedSentences; target: EncodedSentences };

/** With the weights, all that it takes to go on exactly where training stopped. */
export interface TrainerProgress {
  step: number;
  /** Adam's averages, by `first.` or `second.` and the weight's name. */
  averages: Record<string, Float32Array>;
}

/** One worker's part of a step, or the sum of them all. */
export interface GradientShare {
  loss: number;
  values: Float32Array<ArrayBuffer>;
}

/** Small enough to stay in the cache between being copied in and being added. */
const EXCHANGE_FLOATS = 32768;

/** Trains a model in place, under the model's own switches. Free it before the model. */
export class Trainer {
  readonly model: Model;
  readonly data: TrainingData | undefined;
  #settings: Readonly<TrainingSettings>;
  readonly #pointer: number;

  /** Without `data`, every `step` needs a batch. */
  constructor(model: Model, data?: TrainingData, settings: Partial<TrainingSettings> = {}) {
    const { core } = model;
    this.model = model;
    this.data = data;
    const all = { ...DEFAULT_TRAINING, ...settings };
    this.#settings = all;
    this.#pointer = core.scratch((scratch) => {
      const conditions = writeConditions(scratch, model.switches, all);
      return core.checked('gf_trainer_create', model.pointer, scratch.struct(TRAINING, all), conditions);
    });
    try {
      if (data) this.#use(data);
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get settings(): Readonly<TrainingSettings> {
    return this.#settings;
  }

  get stepsDone(): number {
    return this.#state().step;
  }

  /** How many pairs fit the model's `maxLength`, and how many steps go through them once. */
  get epoch(): { pairs: number; steps: number } {
    const state = this.#state();
    return { pairs: state.pairsUsed, steps: state.stepsPerEpoch };
  }

  /** The last shard's run, with its loss. Its weights are the model's, so an update moves them. */
  get tape(): Tape {
    return new Tape(this.model.core, this.#state().tape);
  }

  /** One whole step, on the trainer's data or on `batch`. Throws the `Problem` 'diverged' rather than spoil the weights. */
  step(batch?: Pick<RunInput, 'source' | 'target' | 'labels' | 'mask'>): StepReport {
    const { core } = this.model;
    if (batch)
      core.scratch((scratch) => core.checked('gf_trainer_batch_gradient', this.#pointer, writeBatch(scratch, batch)));
    else this.findGradient();
    return this.update();
  }

  /** The first half of a step, or one worker's share of it. */
  findGradient(worker = 0, workers = 1): void {
    this.model.core.checked('gf_trainer_gradient', this.#pointer, worker, workers, 0);
  }

  /** The first half, keeping the gradient of every activation on `tape`. */
  findEveryGradient(): void {
    this.model.core.checked('gf_trainer_gradient', this.#pointer, 0, 1, 1);
  }

  /** The second half. */
  update(otherLoss = 0): StepReport {
    const { core } = this.model;
    return core.struct(STEP_REPORT, core.checked('gf_trainer_update', this.#pointer, otherLoss));
  }

  /** The second half, with every number of what it does to one weight. */
  updateWatching(cell: Cell): StepReport & { weight: WeightUpdate } {
    const { core, weights } = this.model;
    const flat = weights.info(cell.tensor).shape.reduce((sum, size, axis) => sum * size + (cell.index[axis] ?? 0), 0);
    const record = core.checked('gf_trainer_watch', this.#pointer, weights.find(cell.tensor), whole('index', flat));
    return { ...this.update(), weight: core.struct(WEIGHT_UPDATE, record) };
  }

  /** Changes the peak rate from the next step on. */
  setLearningRate(learningRate: number): void {
    this.model.core.checked('gf_trainer_seek', this.#pointer, this.stepsDone, learningRate);
    this.#settings = { ...this.#settings, learningRate };
  }

  /** Copies the gradient out, into an earlier share's memory if there is one. */
  exportGradient(reuse?: GradientShare): GradientShare {
    const gradient = this.#gradient();
    const values = reuse?.values ?? new Float32Array(gradient.length);
    values.set(gradient);
    return { loss: this.#state().loss, values };
  }

  replaceGradient({ values }: GradientShare): void {
    this.#gradient().set(values);
  }

  addGradient({ values }: GradientShare): void {
    const { core } = this.model;
    core.scratch((scratch) => {
      const room = scratch.room(EXCHANGE_FLOATS * FIELD_BYTES);
      for (let start = 0; start < values.length; start += EXCHANGE_FLOATS) {
        const part = values.subarray(start, start + EXCHANGE_FLOATS);
        new Float32Array(core.buffer, room, part.length).set(part);
        core.checked('gf_trainer_add_gradient', this.#pointer, room, start, part.length);
      }
    });
  }

  progress(): TrainerProgress {
    const averages = this.#averages().map(({ key, tape, name }) => [key, tape.read(name).values]);
    return { step: this.stepsDone, averages: Object.fromEntries(averages) };
  }

  resume({ step, averages }: TrainerProgress): this {
    for (const { key, tape, name } of this.#averages()) tape.replace(name, averages[key] ?? []);
    this.model.core.checked('gf_trainer_seek', this.#pointer, whole('steps', step), this.#settings.learningRate);
    return this;
  }

  free(): void {
    this.model.core.call('gf_trainer_free', this.#pointer);
  }

  #use(data: TrainingData): void {
    const { core } = this.model;
    if ('task' in data) {
      core.checked('gf_trainer_use_task', this.#pointer, TASKS.indexOf(data.task));
      return;
    }
    core.scratch((scratch) => {
      const pairs = scratch.struct(PAIRS, {
        count: Math.min(data.source.offsets.length, data.target.offsets.length) - 1,
        sourceIds: scratch.ints(data.source.ids),
        sourceOffsets: scratch.ints(data.source.offsets),
        targetIds: scratch.ints(data.target.ids),
        targetOffsets: scratch.ints(data.target.offsets),
      });
      core.checked('gf_trainer_use_pairs', this.#pointer, pairs);
    });
  }

  #state(): Struct<typeof STATE> {
    const { core } = this.model;
    return core.struct(STATE, core.call('gf_trainer_state', this.#pointer));
  }

  #gradient(): Float32Array {
    const state = this.#state();
    return new Float32Array(this.model.core.buffer, state.gradient, state.gradientFloats);
  }

  #averages(): { key: string; tape: Tape; name: string }[] {
    const state = this.#state();
    const parameters = this.model.weights.tensors().filter(({ kind }) => kind === 'parameter');
    return (['first', 'second'] as const).flatMap((which) => {
      const tape = new Tape(this.model.core, state[which]);
      return parameters.map(({ name }) => ({ key: `${which}.${name}`, tape, name }));
    });
  }
}
