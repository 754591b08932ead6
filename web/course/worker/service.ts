/** The engine as the page sees it: one scene at a time, and answers about it. */
import type { Core } from '../../engine/core.ts';
import { QUERIES } from '../chapters/queries.ts';
import { keyOf, type SceneInputs } from '../state.ts';
import { type FetchModel, type Loan, Models } from './models.ts';
import {
  type Answer,
  failureOf,
  type JobAnswer,
  type Progress,
  type Question,
  type Reply,
  type Request,
} from './protocol.ts';
import { Boards, Scene } from './scene.ts';

/** A job runs this long before other questions get their turn. */
const JOB_SLICE_MS = 12;

type Job = Generator<Progress<unknown>, unknown>;
type Query = (scene: Scene, args: unknown) => unknown;

export class EngineService {
  readonly #models: Models;
  readonly #boards = new Boards();
  readonly #jobs = new Map<number, Job>();
  #current?: { loan: Loan; scene: Scene };

  constructor(core: Core, fetchModel: FetchModel) {
    this.#models = new Models(core, fetchModel);
  }

  /** Brings the scene up to date and answers every question about it. The page sends one request at a time. */
  async answer({ inputs, questions }: Request): Promise<Reply> {
    const before = this.#current?.scene;
    try {
      if (keyOf(inputs) !== keyOf(before?.view.inputs)) await this.#stage(inputs);
    } catch (error) {
      return { refusal: failureOf(error), answers: [], boardRevision: this.#boards.revision };
    }
    const answers = questions.map((question) => this.ask(question));
    const scene = this.#current?.scene;
    return { ...(scene === before ? {} : { view: scene?.view }), answers, boardRevision: this.#boards.revision };
  }

  ask(question: Question): Answer {
    try {
      return { data: this.#call(question) };
    } catch (error) {
      return failureOf(error);
    }
  }

  /** Runs a job for a moment. The first call brings its question. A new scene stops every job. */
  advance(id: number, question?: Question): JobAnswer {
    try {
      if (question) this.#jobs.set(id, this.#call(question) as Job);
      const job = this.#jobs.get(id);
      if (!job) return { stopped: true };
      const until = performance.now() + JOB_SLICE_MS;
      let step = job.next();
      while (!step.done && performance.now() < until) step = job.next();
      if (!step.done) return { progress: step.value };
      this.#jobs.delete(id);
      return { data: step.value };
    } catch (error) {
      this.#jobs.delete(id);
      return failureOf(error);
    }
  }

  /** Runs the job's `finally` blocks. */
  stop(id: number): void {
    this.#jobs.get(id)?.return(undefined);
    this.#jobs.delete(id);
  }

  #call({ name, args }: Question): unknown {
    const [group = '', member = ''] = name.split('.');
    const query = (QUERIES as unknown as Record<string, Record<string, Query>>)[group]?.[member];
    if (!query || !this.#current) throw new Error(`Cannot answer ${name}`);
    return query(this.#current.scene, args);
  }

  async #stage(inputs: SceneInputs): Promise<void> {
    const old = this.#current;
    const kept = old && keyOf(old.scene.view.inputs.model) === keyOf(inputs.model) ? old : undefined;
    const loan = kept?.loan ?? (await this.#models.open(inputs.model));
    try {
      this.#current = { loan, scene: new Scene(loan, inputs, this.#boards, kept?.scene.run) };
    } catch (error) {
      if (!kept) loan.release();
      throw error;
    }
    for (const id of this.#jobs.keys()) this.stop(id);
    if (kept) return;
    old?.scene.free();
    old?.loan.release();
  }
}
