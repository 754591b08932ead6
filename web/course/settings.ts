import { untracked } from '@preact/signals';
import { keyOf } from './state.ts';
import { state, update } from './store.ts';

/** A step's own small piece of state, which travels in links. Read `value` while rendering. */
export interface Setting<Value> {
  readonly value: Value;
  set(value: Value): void;
}

export interface NumberSetting extends Setting<number> {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/**
 * `name` is unique in the course: `position.width`. A link may hold anything under it, so a value that fails `accepts`
 * reads as `initial`.
 */
export function setting<Value>(name: string, initial: Value, accepts: (value: unknown) => boolean): Setting<Value> {
  return {
    get value() {
      const stored = state.settings[name];
      return stored !== undefined && accepts(stored) ? (stored as Value) : initial;
    },
    set(value) {
      const { [name]: _, ...others } = untracked(() => state.settings);
      update({ settings: keyOf(value) === keyOf(initial) ? others : { ...others, [name]: value } });
    },
  };
}

export const flagSetting = (name: string, initial = false): Setting<boolean> =>
  setting(name, initial, (value) => typeof value === 'boolean');

export const textSetting = (name: string, initial = ''): Setting<string> =>
  setting(name, initial, (value) => typeof value === 'string');

/** Starts as the first choice unless told otherwise. */
export function choiceSetting<const Choice extends string | number>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
  initial: NoInfer<Choice> = choices[0],
): Setting<Choice> {
  return setting(name, initial, (value) => choices.includes(value as Choice));
}

/** Whole numbers, unless `step` is a fraction. */
export function numberSetting(name: string, initial: number, min: number, max: number, step = 1): NumberSetting {
  const accepts = (value: unknown): boolean =>
    typeof value === 'number' && value >= min && value <= max && (Number.isInteger(value) || !Number.isInteger(step));
  return Object.assign(setting(name, initial, accepts), { min, max, step });
}
