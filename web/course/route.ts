/** Where the reader is in the course, and the ways to go elsewhere. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Chapter, Step, StepWords } from './chapter.ts';
import { takeCue } from './cue.ts';
import type { Part } from './parts.ts';
import { inLanguage } from './reader.ts';
import { ATTENTIONS, type State } from './state.ts';
import { state, update } from './store.ts';

export interface Stop {
  /** `chapter/step` */
  path: string;
  chapter: Chapter;
  step: Step;
}

let stops: readonly Stop[] = [];
let lesson: readonly Stop[] = [];

const stopsOf = (chapter: Chapter): Stop[] =>
  chapter.steps.map((step) => ({ path: `${chapter.id}/${step.id}`, chapter, step }));

/** Called once at the start. Chapters import this module, so it cannot import them. */
export function setCourse(chapters: readonly Chapter[], outside: readonly Chapter[]): void {
  lesson = chapters.flatMap(stopsOf);
  stops = [...lesson, ...outside.flatMap(stopsOf)];
}

export const allStops = (): readonly Stop[] => stops;
export const findStop = (path: string): Stop | undefined =>
  stops.find((stop) => stop.path === path || stop.chapter.id === path);

export const currentStop: ReadonlySignal<Stop> = computed(() => findStop(state.step) ?? (stops[0] as Stop));

/** The stops that Next and Back go through: the tour or the full course, and wherever the reader has strayed to. */
export const route: ReadonlySignal<readonly Stop[]> = computed(() => {
  const here = currentStop.value;
  if (!lesson.includes(here)) return stops.filter((stop) => stop.chapter === here.chapter);
  return lesson.filter((stop) => !state.tour || stop.step.tour || stop === here);
});

export const wordsOf = ({ chapter, step }: Stop): StepWords => inLanguage(chapter.words).steps[step.id] as StepWords;

export function partsOf({ part = [] }: Step): readonly Part[] {
  return [typeof part === 'function' ? part() : part].flat();
}

/** `goTo('masks/diagonal')`, or `goTo('masks')` for a chapter's first step. */
export function goTo(path: string, patch: Partial<State> = {}): void {
  update({ step: path, selected: null, ...patch });
}

export const neighbour = (direction: 1 | -1): Stop | undefined =>
  route.value[route.value.indexOf(currentStop.value) + direction];

export function move(direction: 1 | -1): void {
  if (direction === 1 && state.presenting && takeCue()) return;
  const next = neighbour(direction);
  if (next) goTo(next.path);
}

/** The first pattern that fits a part names the chapter that teaches it. */
const CHAPTER_OF_PART: readonly (readonly [RegExp, string])[] = [
  [/\.ids$/, 'tokens'],
  [/\.embedding$/, 'embedding'],
  [/\.position$/, 'position'],
  [/\.(norm|sum)$/, 'norm'],
  [/feed_forward/, 'feed-forward'],
  [/^encoder\./, 'attention'],
  [/^encoder/, 'encoder'],
  [/^decoder/, 'decoder'],
  [/^output/, 'output'],
];

/** Goes to the step that teaches a part of the model. */
export function goToPart(part: Part, patch: Partial<State> = {}): void {
  const id = CHAPTER_OF_PART.find(([pattern]) => pattern.test(part))?.[1];
  const own = stops.filter(({ chapter }) => chapter.id === id);
  const attention = ATTENTIONS.find((kind) => kind === part);
  if (attention) update({ attention });
  const kind = (name: string): string => name.slice(name.lastIndexOf('.'));
  const stop =
    own.find(({ step }) => partsOf(step).includes(part)) ??
    own.find(({ step }) => partsOf(step).some((other) => kind(other) === kind(part))) ??
    own[0];
  stop?.step.arrive?.(part);
  if (stop) goTo(stop.path, patch);
}
