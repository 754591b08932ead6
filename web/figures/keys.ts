import { clamp } from './look.ts';
import type { Place } from './types.ts';

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const STRIDE_WITH_SHIFT = 10;

/** Keeps a key from the page, where it would change the step. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Where a key moves the cursor of a figure, if it is a key that does. Escape hands the keys back to the page. */
export function moveByKey(
  event: KeyboardEvent,
  from: Place | undefined,
  { rows, columns }: { rows: number; columns: number },
): Place | undefined {
  if (event.key === 'Escape') (event.currentTarget as HTMLElement).blur();
  const move = MOVES[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || !rows || !columns) return undefined;
  consume(event);
  if (!from) return { row: 0, column: 0 };
  const stride = event.shiftKey ? STRIDE_WITH_SHIFT : 1;
  return {
    row: clamp(from.row + move[0] * stride, 0, rows - 1),
    column: clamp(from.column + move[1] * stride, 0, columns - 1),
  };
}
