import { type Remote, transfer } from 'comlink';
import type { Teammate } from './teammate.ts';
import type { GradientShare, StepReport, Trainer } from './trainer.ts';

/**
 * Shares each step between a trainer and its twins in other workers, by message alone. The trainer needs at least as
 * many shards as there are workers, its own thread included. Whoever started the workers ends them.
 */
export class Team {
  readonly #trainer: Trainer;
  readonly #mates: readonly Remote<Teammate>[];
  #shares: Promise<GradientShare[]>;

  constructor(trainer: Trainer, mates: readonly Remote<Teammate>[]) {
    this.#trainer = trainer;
    this.#mates = mates;
    const { model, data, settings } = trainer;
    const twin = mates.length > 0 && { parameters: model.snapshot(), progress: trainer.progress() };
    const common = { module: model.core.module, config: model.config, switches: model.switches, data, settings };
    this.#shares = expect(
      twin
        ? mates.map((mate, place) => mate.start({ ...common, ...twin, worker: place + 1, workers: mates.length + 1 }))
        : [],
    );
  }

  async step(): Promise<StepReport> {
    const trainer = this.#trainer;
    trainer.findGradient(0, this.#mates.length + 1);
    const shares = await this.#shares;
    // Always in the same order, so that a run can be repeated bit for bit.
    for (const share of shares) trainer.addGradient(share);
    const otherLoss = shares.reduce((sum, share) => sum + share.loss, 0);
    this.#shares = expect(
      this.#mates.map((mate, place) => {
        const sum = trainer.exportGradient(shares[place]);
        return mate.next(transfer(sum, [sum.values.buffer]), trainer.settings.learningRate);
      }),
    );
    return trainer.update(otherLoss);
  }
}

/** The helpers work one step ahead. If that step is never asked for, nobody needs to hear that it failed. */
function expect(shares: Promise<GradientShare>[]): Promise<GradientShare[]> {
  const all = Promise.all(shares);
  all.catch(() => {});
  return all;
}
