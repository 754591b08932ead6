import { useLayoutEffect } from 'preact/hooks';

/** For measuring and scrolling. They lay the page out at once, so they wait until everything else has rendered. */
export function useBeforePaint(work: () => void, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(work);
    return () => cancelAnimationFrame(frame);
  }, inputs);
}
