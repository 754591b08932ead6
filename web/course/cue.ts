/** A clicker has only Next. While presenting, that key first does what the step is waiting for, like a slide's build. */
import { useLayoutEffect } from 'preact/hooks';

const waiting = new Set<() => void>();

/** `action` is what a reader with a mouse would have to click for, or nothing once that is done. */
export function useCue(action: (() => void) | undefined): void {
  useLayoutEffect(() => {
    if (!action) return;
    waiting.add(action);
    return () => {
      waiting.delete(action);
    };
  });
}

/** False if the step is waiting for nothing. */
export function takeCue(): boolean {
  const [action] = waiting;
  if (!action) return false;
  waiting.delete(action);
  action();
  return true;
}
