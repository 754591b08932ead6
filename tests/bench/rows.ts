export interface Row {
  work: string;
  peer: string;
  unit?: 'ms' | 'GFLOP/s' | 'KB' | 'MB';
  ours?: number;
  theirs?: number;
  /** Above 1 where we are better. */
  ratio: number;
  /** The least ratio that meets the target. */
  target: number;
  /** The largest difference between our output and the peer's. */
  difference?: number;
  /** The peer's time in each of its set-ups, of which `theirs` is the best. */
  setUps?: Record<string, number>;
}

const TOLERANCE = 1e-3;

/** A time means nothing if the two sides did different work, so this ends the run where they differ. */
export function agreement(work: string, ours: ArrayLike<number>, theirs: ArrayLike<number>): number {
  let largest = ours.length > 0 && ours.length === theirs.length ? 0 : Number.NaN;
  for (let place = 0; place < ours.length; place++) largest = Math.max(largest, Math.abs(ours[place] - theirs[place]));
  if (!(largest <= TOLERANCE)) throw new Error(`${work}: our output and the peer's differ by ${largest}`);
  return largest;
}

export const timeRow = (row: Omit<Row, 'ratio'>): Row => ({ ...row, unit: 'ms', ratio: row.theirs / row.ours });
