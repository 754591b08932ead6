import { Problem, type Words } from '../problem.ts';
import { MODEL_PROBLEMS } from './model.ts';
import { TEXT_PROBLEMS } from './text.ts';

/** The core's `GfError`. */
export interface CoreError {
  code: string;
  subject: string;
  value: number;
  low: number;
  high: number;
}

export type ProblemTable = Readonly<Record<string, (error: CoreError) => Words>>;

/** The words for every code that the C passes to `fail`. */
export const CORE_PROBLEMS: ProblemTable = {
  ...MODEL_PROBLEMS,
  ...TEXT_PROBLEMS,
};

export function coreProblem(error: CoreError): Error {
  const words = CORE_PROBLEMS[error.code]?.(error);
  return words ? new Problem(error.code, words) : new Error(`The core failed with the unknown code "${error.code}".`);
}
