import type { Switches } from '../../../engine/types.ts';
import { state, update, view } from '../../kit.ts';

/** Sets switches for the whole page. One that is back at the model's own setting is no longer a change. */
export function setSwitches(patch: Partial<Switches>): void {
  const own = view().summary.switches;
  const changed = Object.entries({ ...state.switches, ...patch }).filter(
    ([name, value]) => own[name as keyof Switches] !== value,
  );
  update({ switches: Object.fromEntries(changed) });
}

/** The switches as the reader has just set them, without waiting for the engine. */
export const currentSwitches = (): Switches => ({ ...view().summary.switches, ...state.switches });
