import type { Setting } from '../settings.ts';

/** A control is driven by a `setting`, or by a `value` and an `onChange`. */
export type Bound<Value> = { setting: Setting<Value> } | { value: Value; onChange(value: Value): void };

export function binding<Value>(bound: Bound<Value>): Setting<Value> {
  return 'setting' in bound ? bound.setting : { value: bound.value, set: bound.onChange };
}
