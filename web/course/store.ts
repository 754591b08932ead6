/** The current state, as one signal per field, and the only ways to change it. */
import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import {
  type Changes,
  DEFAULT_STATE,
  FIELD_NAMES,
  type FieldName,
  fieldsOf,
  keyOf,
  type ModelChoice,
  NO_CHANGES,
  type SceneInputs,
  type State,
} from './state.ts';

const UNDO_DEPTH = 100;
/** Changes that follow each other this closely, as in a drag, are undone together. */
const GESTURE_MS = 400;

const signals = Object.fromEntries(FIELD_NAMES.map((name) => [name, signal(DEFAULT_STATE[name])])) as Record<
  FieldName,
  Signal<unknown>
>;

/** A component that reads `state.head` renders again when that field changes, and for no other. */
export const state = Object.defineProperties(
  {},
  Object.fromEntries(FIELD_NAMES.map((name) => [name, { enumerable: true, get: () => signals[name].value }])),
) as State;

export const sceneInputs: ReadonlySignal<SceneInputs> = computed(() =>
  fieldsOf(['input', 'change'], (name) => state[name]),
);
const changes: ReadonlySignal<Changes> = computed(() => fieldsOf(['change'], (name) => state[name]));
const earlier = signal<readonly Changes[]>([]);
let lastChangedAt = Number.NEGATIVE_INFINITY;

/** The model is not running as it was saved. */
export const changed: ReadonlySignal<boolean> = computed(() => keyOf(changes.value) !== keyOf(NO_CHANGES));
export const canUndo: ReadonlySignal<boolean> = computed(() => earlier.value.length > 0);

/** Sets fields exactly as given, with nothing to undo. */
export function restore(patch: Partial<State>): void {
  batch(() => {
    for (const name of FIELD_NAMES) {
      const value = patch[name];
      if (value !== undefined && keyOf(value) !== keyOf(signals[name].peek())) signals[name].value = value;
    }
  });
}

/** Sets fields. Tokens that were forced for one sentence are dropped when the sentence changes. */
export function update(patch: Partial<State>): void {
  untracked(() =>
    batch(() => {
      const before = changes.value;
      const newSentence = (['text', 'ids', 'sentence'] as const).some(
        (name) => name in patch && patch[name] !== state[name],
      );
      restore(newSentence ? { forced: [], ...patch } : patch);
      if (changes.value === before) return;
      const now = performance.now();
      if (now - lastChangedAt > GESTURE_MS) earlier.value = [...earlier.value.slice(1 - UNDO_DEPTH), before];
      lastChangedAt = now;
    }),
  );
}

export function undo(): void {
  const last = earlier.peek().at(-1);
  if (!last) return;
  batch(() => {
    earlier.value = earlier.peek().slice(0, -1);
    restore(last);
  });
  lastChangedAt = Number.NEGATIVE_INFINITY;
}

export function resetChanges(): void {
  lastChangedAt = Number.NEGATIVE_INFINITY;
  update(NO_CHANGES);
}

/** Leaves nothing to undo. */
export function forgetChanges(): void {
  earlier.value = [];
}

const readsEnglish = (model: ModelChoice): boolean =>
  model.kind === 'random' || (model.kind === 'bundled' && model.name !== 'pocket');

/** Switches model and drops what belonged to the old one. The text stays where the new model can read it. */
export function chooseModel(model: ModelChoice, patch: Partial<State> = {}): void {
  const keepsText = untracked(() => readsEnglish(model) && readsEnglish(state.model));
  batch(() => {
    forgetChanges();
    restore({
      ...NO_CHANGES,
      ...(keepsText ? {} : { text: null, ids: false, sentence: 0 }),
      model,
      target: '',
      selected: null,
      ...patch,
    });
  });
}
