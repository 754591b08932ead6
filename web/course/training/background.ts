/** The page's end of a training worker. */
import { signal } from '@preact/signals';
import { transfer } from 'comlink';
import { Problem, type ProblemReport } from '../../engine/problem.ts';
import { reportBug } from '../exchange.ts';
import { startWorker } from '../start-worker.ts';
import { type Answer, failureOf } from '../worker/protocol.ts';
import type { Calls } from './calls.ts';
import type { Stage } from './plan.ts';

const ENDED: ProblemReport = { code: 'ended', words: { en: 'The work was cancelled.', zh: '操作已取消。' } };

/** Why a call failed, or nothing if its worker was ended on purpose. */
export function problemOf(error: unknown): ProblemReport | undefined {
  const failure = failureOf(error);
  reportBug(failure);
  return failure.problem.code === ENDED.code ? undefined : failure.problem;
}

export class Background {
  /** What the worker last said of a slow call. */
  readonly stage = signal<Stage | undefined>(undefined);
  readonly #started = startWorker('training');
  readonly #waiting = new Set<(answer: Answer) => void>();
  readonly #mates: Background[] = [];
  #ended = false;

  constructor() {
    const { worker } = this.#started;
    worker.onmessage = ({ data }: MessageEvent<{ stage?: Stage }>) => {
      if (data.stage) this.stage.value = data.stage;
    };
    worker.onerror = ({ message }) => this.#answerAll(failureOf(message ?? 'The worker could not start'));
  }

  /** Rejects with a `Problem`. */
  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    const answer = await new Promise<Answer>((resolve, reject) => {
      if (this.#ended) return resolve({ problem: ENDED });
      this.#waiting.add(resolve);
      const ports = args.flat().filter((one) => one instanceof MessagePort);
      this.#started
        .remote(name, transfer(args, ports))
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(resolve));
    });
    if ('data' in answer) return answer.data as Awaited<ReturnType<Calls[Name]>>;
    reportBug(answer);
    throw new Problem(answer.problem.code, answer.problem.words);
  }

  /** Starts a worker that will take a share of this one's steps and end with it. Returns the way to reach it. */
  recruit(core: Promise<WebAssembly.Module>): MessagePort {
    const [mate, { port1, port2 }] = [new Background(), new MessageChannel()];
    this.#mates.push(mate);
    core
      .then((module) => mate.call('join', module, port1))
      .catch((error: unknown) => this.#answerAll(failureOf(error)));
    return port2;
  }

  /** Stops the worker at once, whatever it is doing, and gives all its memory back. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#started.end();
    this.#answerAll({ problem: ENDED });
    for (const mate of this.#mates) mate.end();
  }

  #answerAll(answer: Answer): void {
    for (const resolve of this.#waiting) resolve(answer);
    this.#waiting.clear();
  }
}
