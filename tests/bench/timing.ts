type Work = () => unknown;

/** Short work is repeated until a sample is this long, which is far above the timer's resolution. */
const SAMPLE_MS = 10;
const FEWEST_SAMPLES = 5;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

async function time(work: Work, repeats: number): Promise<number> {
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) {
    const result = work();
    if (result instanceof Promise) await result;
  }
  return (performance.now() - start) / repeats;
}

/** Gives the optimising compiler time to finish, and returns how many repeats fill a sample. */
async function warmUp(work: Work, milliseconds: number): Promise<number> {
  const end = performance.now() + milliseconds;
  const times: number[] = [];
  while (times.length < 3 || performance.now() < end) times.push(await time(work, 1));
  return Math.ceil(SAMPLE_MS / Math.max(median(times), 0.005));
}

/** The median milliseconds of each kind of work. They take turns, so that a busy moment slows them all alike. */
export async function race<Name extends string>(works: Record<Name, Work>, seconds: number) {
  const runners = [];
  for (const [name, work] of Object.entries<Work>(works)) {
    runners.push({ name, work, repeats: await warmUp(work, seconds * 250), samples: [] });
  }
  const end = performance.now() + seconds * 1000;
  for (let round = 0; round < FEWEST_SAMPLES || performance.now() < end; round++) {
    for (const { work, repeats, samples } of runners) samples.push(await time(work, repeats));
  }
  return Object.fromEntries(runners.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}
