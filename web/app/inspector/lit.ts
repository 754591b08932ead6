import { signal } from '@preact/signals';
import type { Cell } from '../../engine/types.ts';

/** The cells that the selected one was computed from. The inspector sets them, and figures light them up. */
export const lit = signal<readonly Cell[]>([]);

/** How many figures outside the inspector show the selected cell. */
export const showingSelected = signal(0);
