/** What the reader prefers: language, theme and motion. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Language } from '../engine/problem.ts';
import { state, update } from './store.ts';

type Theme = 'light' | 'dark';

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

const storageKey = (name: string): string => `glassformer.1.${name}`;

/** Some browsers refuse storage outright. A preference then lasts only as long as the link that holds it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function remembered<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const stored = withStorage((storage) => storage.getItem(storageKey(name)));
  return choices.find((choice) => choice === stored);
}

/** Sets a preference, for this visit and for later ones whose link does not say otherwise. */
export function prefer(choice: { language: Language } | { theme: Theme }): void {
  for (const [name, value] of Object.entries(choice))
    withStorage((storage) => storage.setItem(storageKey(name), value));
  update(choice);
}

const browserLanguage = /^zh/i.test(navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? '') ? 'zh' : 'en';
const prefersDark = mediaSignal('(prefers-color-scheme: dark)');
const prefersStill = mediaSignal('(prefers-reduced-motion: reduce)');

/** The page is laid out for paper. */
export const printing = signal(false);
/** Show the end of an animation, and no movement towards it. */
export const reducedMotion: ReadonlySignal<boolean> = computed(() => prefersStill.value || printing.value);
/** The page is one scrolling column, as on a phone. The style sheets use the same width. */
export const narrow = mediaSignal('screen and (max-width: 800px)');
/** There is room for the map's labels beside a stage of a good size. */
export const roomy = mediaSignal('(min-width: 1240px)');

export const language: ReadonlySignal<Language> = computed(() =>
  state.language === 'auto' ? (remembered('language', ['en', 'zh']) ?? browserLanguage) : state.language,
);

export const theme: ReadonlySignal<Theme> = computed(() => {
  if (printing.value) return 'light';
  if (state.theme !== 'auto') return state.theme;
  return remembered('theme', ['light', 'dark']) ?? (prefersDark.value ? 'dark' : 'light');
});

/** `inLanguage({ en, zh })` is the reader's one of the two. A component that calls it follows the language. */
export const inLanguage = <Value>(both: Readonly<Record<Language, Value>>): Value => both[language.value];
