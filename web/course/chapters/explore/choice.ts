/** What Explore shows: the selected cell's tensor, so that the stage follows the inspector, or else the one last picked. */
import { batch } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../engine/types.ts';
import { currentLayer, placeOf, setting, stackOf, state, update } from '../../kit.ts';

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

/** The map's layer follows the tensor, and its layer buttons lead to the same tensor in another layer. */
export function useMapLayer(): void {
  const { tensor, index } = chosen();
  const own = placeOf(tensor).layer;
  const asked = state.layer;
  const last = useRef({ own, asked });
  useLayoutEffect(() => {
    const pressed = asked !== last.current.asked && own === last.current.own;
    last.current = { own, asked };
    if (own === undefined || own === asked) return;
    if (pressed) choose(tensor.replace(/\d+/, `${currentLayer(stackOf(tensor))}`), index);
    else update({ layer: own });
  }, [own, asked]);
}
