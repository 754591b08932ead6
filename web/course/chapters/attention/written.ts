import type { Chalk } from './blackboard-queries.ts';

/** What stands on the blackboard at first. The teaching guide works through these numbers. */
export const WRITTEN: Chalk['numbers'] = {
  q: [1, 0, 2, 1, 2, 1, -1, 1, -1, 0, 1, 2],
  k: [2, 1, 2, -1, 0, -1, 2, 1, 1, 1, 1, -2],
  v: [3, 0, -2, 1, 0, 3, 1, -3, -2, 1, 3, 2],
};
