const BAR_CELLS = 24;
/** A terminal's line is redrawn. A log file gets a new line, and so gets them rarely. */
const REDRAW_MS = process.stderr.isTTY ? 100 : 10_000;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A bar with the time left, on standard error. */
export class ProgressBar {
  readonly #first: number;
  readonly #total: number;
  readonly #started = performance.now();
  #drawn = process.stderr.isTTY ? performance.now() : -Infinity;

  constructor(total: number, first = 0) {
    this.#total = total;
    this.#first = first;
  }

  update(done: number, remark = ''): void {
    const now = performance.now();
    if (now - this.#drawn < REDRAW_MS) return;
    this.#drawn = now;
    const filled = Math.round((BAR_CELLS * done) / this.#total);
    const left = (((now - this.#started) / 1000) * (this.#total - done)) / (done - this.#first);
    const line = `[${'#'.repeat(filled).padEnd(BAR_CELLS, '-')}] ${done}/${this.#total}  ${remark}${duration(left)} left`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
