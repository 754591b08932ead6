import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Cell, TensorInfo } from '../engine/types.ts';
import type { Label } from './types.ts';

/** What figures need from the page around them. */
export interface FigureHost {
  selected: ReadonlySignal<Cell | undefined>;
  select(cell: Cell): void;
  /** The cells that the selected one was computed from. */
  lit: ReadonlySignal<readonly Cell[]>;
  /** How many figures show the selected cell. The figures keep the count. */
  showingSelected?: Signal<number> | undefined;
  /** The name of the tensor that the text points at. */
  pointed: ReadonlySignal<string | undefined>;
  /** A label for every place along one axis of a tensor, where the page knows any. */
  labels(tensor: TensorInfo, axis: number): readonly Label[] | undefined;
}

export const FigureContext = createContext<FigureHost>({
  selected: signal(undefined),
  select: () => {},
  lit: signal([]),
  pointed: signal(undefined),
  labels: () => undefined,
});

export const useHost = (): FigureHost => useContext(FigureContext);

/** Counts the calling figure among those that show the selected cell, for as long as it does. */
export function useShowsSelected(shows: boolean): void {
  const count = useHost().showingSelected;
  useLayoutEffect(() => {
    if (!shows || !count) return;
    count.value++;
    return () => {
      count.value--;
    };
  }, [shows, count]);
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a !== undefined && a.tensor === b?.tensor && a.index.every((place, axis) => place === b.index[axis]);
