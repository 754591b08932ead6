/** The page's hold on the engine's worker, which can be ended in the middle of its work and started again. */
import type { Remote } from 'comlink';
import { Problem } from '../engine/problem.ts';
import type { EngineService } from './worker/service.ts';

export type Engine = Remote<EngineService>;

export interface StartedEngine {
  engine: Promise<Engine>;
  end(): void;
}

export class Connection {
  readonly #start: () => StartedEngine;
  readonly #waiting = new Set<(problem: Problem) => void>();
  #started: StartedEngine;

  constructor(start: () => StartedEngine) {
    this.#start = start;
    this.#started = start();
  }

  use<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#started.engine
        .then(work)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** A call into the core cannot be interrupted, so its worker is replaced. `prepare` runs before any other work. */
  restart(prepare: (engine: Engine) => Promise<unknown>): void {
    this.#started.end();
    const { engine, end } = this.#start();
    this.#started = { end, engine: engine.then(prepare).then(() => engine) };
    const words = { en: 'Cancelled. The page shows its last result.', zh: '已取消，页面显示的是上一次的结果。' };
    for (const reject of this.#waiting) reject(new Problem('cancelled', words));
    this.#waiting.clear();
  }
}
