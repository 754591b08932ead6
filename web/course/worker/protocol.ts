/** What passes between the page and the engine's worker. */
import { Problem, type ProblemReport } from '../../engine/problem.ts';
import type { SceneInputs } from '../state.ts';
import type { SceneView } from './scene.ts';

export interface Question {
  /** `group.name` in the registry of queries. */
  name: string;
  args: unknown;
}

/** `bug` is the stack of an error that is no `Problem`. */
export interface Failure {
  problem: ProblemReport;
  bug?: string;
}

export type Answer = { data: unknown } | Failure;

/** What a long job yields now and then. */
export interface Progress<Partial = never> {
  done: number;
  total: number;
  /** The result so far, for drawing while the job runs. */
  partial?: Partial;
}

export type JobAnswer = Answer | { progress: Progress<unknown> } | { stopped: true };

export interface Reply {
  /** Present when the scene is a new one. */
  view?: SceneView;
  /** The inputs were refused; the scene is as it was, and nothing was answered. */
  refusal?: Failure;
  answers: Answer[];
  /** Goes up whenever a query writes a board. */
  boardRevision: number;
}

export interface Request {
  inputs: SceneInputs;
  questions: Question[];
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Problem) return { problem: { code: error.code, words: error.words } };
  const words = {
    en: `Something went wrong inside Glassformer (${error}). Try other input, or reload the page.`,
    zh: `Glassformer 内部出错了（${error}）。请换一个输入，或刷新页面。`,
  };
  return { problem: { code: 'internal', words }, bug: `${error}\n${(error as Error).stack}` };
}
