import { transfer } from 'comlink';
import { Core } from './core.ts';
import { Model } from './model.ts';
import {
  type GradientShare,
  Trainer,
  type TrainerProgress,
  type TrainingData,
  type TrainingSettings,
} from './trainer.ts';
import type { ModelConfig, Switches } from './types.ts';

/** What makes a worker's trainer a twin of the leader's. */
export interface TeammateSetup {
  module: WebAssembly.Module;
  config: ModelConfig;
  switches: Switches;
  parameters: Float32Array;
  data: TrainingData | undefined;
  settings: TrainingSettings;
  progress: TrainerProgress;
  worker: number;
  workers: number;
}

/** A helper's side of a `Team`. A worker script exposes one of these through Comlink. */
export class Teammate {
  #trainer!: Trainer;
  #worker = 0;
  #workers = 0;

  /** Returns its share of the first step. */
  start(setup: TeammateSetup): GradientShare {
    const model = new Model(new Core(setup.module), setup.config, setup.switches).restore(setup.parameters);
    this.#trainer = new Trainer(model, setup.data, setup.settings).resume(setup.progress);
    this.#worker = setup.worker;
    this.#workers = setup.workers;
    return this.#share();
  }

  /** Makes the update that the leader is making, and returns its share of the step after. */
  next(sum: GradientShare, learningRate: number): GradientShare {
    this.#trainer.setLearningRate(learningRate);
    this.#trainer.replaceGradient(sum);
    this.#trainer.update();
    return this.#share(sum);
  }

  #share(reuse?: GradientShare): GradientShare {
    this.#trainer.findGradient(this.#worker, this.#workers);
    const share = this.#trainer.exportGradient(reuse);
    return transfer(share, [share.values.buffer]);
  }
}
