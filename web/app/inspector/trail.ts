/** The cells that the reader went through, operand by operand, to reach the selected one. */
import { batch, computed, signal } from '@preact/signals';
import { select, state } from '../../course/kit.ts';
import type { Cell } from '../../engine/types.ts';
import { sameCell } from '../../figures/index.ts';

const walked = signal<readonly Cell[]>([]);

/** Ends with the selected cell. Selecting a cell in any other way starts a new trail. */
export const trail = computed((): readonly Cell[] => {
  if (!state.selected) return [];
  return sameCell(state.selected, walked.value.at(-1)) ? walked.value : [state.selected];
});

function walk(cells: readonly Cell[]): void {
  batch(() => {
    walked.value = cells;
    select(cells.at(-1) as Cell);
  });
}

export const follow = (operand: Cell): void => walk([...trail.value, operand]);

export const returnTo = (place: number): void => walk(trail.value.slice(0, place + 1));

/** The end of a tensor's name, as much as tells it from its neighbours: `scores`, `q.weight`. */
export const shortName = (tensor: string): string => /(?:\w+\.(?:weight|table|rows)|\w+)$/.exec(tensor)?.[0] ?? tensor;
