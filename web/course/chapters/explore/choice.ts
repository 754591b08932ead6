/** What Explore shows: the selected cell's tensor, so that the stage follows the inspector, or else the one last picked. */
import { batch } from '@preact/signals';
import type { Cell } from '../../../engine/types.ts';
import { setting, state, update } from '../../kit.ts';

const isCell = (value: unknown): boolean => {
  const { tensor, index } = Object(value);
  return typeof tensor === 'string' && Array.isArray(index) && index.every((at) => Number.isSafeInteger(at) && at >= 0);
};

const picked = setting<Cell>('explore.tensor', { tensor: 'encoder.0.self_attention.weights', index: [] }, isCell);

export const chosen = (): Cell => state.selected ?? picked.value;

export function choose(tensor: string, index: number[] = []): void {
  batch(() => {
    picked.set({ tensor, index });
    update({ selected: null });
  });
}
