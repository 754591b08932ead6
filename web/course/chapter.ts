/** What a chapter is made of. */
import type { ComponentType } from 'preact';
import type { Language } from '../engine/problem.ts';
import type { Part } from './parts.ts';

export interface StepWords {
  /** The headline above the figure. */
  title: string;
  /** A few sentences in the markup of markup.ts. A blank line starts a paragraph. */
  text: string;
}

export interface ChapterWords<StepId extends string = string> {
  /** One or two words, for the step bar. */
  title: string;
  steps: Readonly<Record<StepId, StepWords>>;
}

export interface Step<Id extends string = string> {
  /** Appears in links, so it should never change. */
  id: Id;
  /** Part of the short tour. */
  tour?: boolean;
  /** A predict-then-reveal question. */
  question?: boolean;
  /** The figure has an example or a model of its own, and shows nothing of the reader's model, sentence or layer. */
  standalone?: boolean;
  /** What lights up on the map. A function may read the state. */
  part?: Part | readonly Part[] | (() => Part | readonly Part[]);
  /** Told which part was clicked on the map, for a step that can show any of several. */
  arrive?(part: Part): void;
  /** Fills the stage, which is a column: typically a `Toolbar`, then a `Fill` with the picture. */
  Figure: ComponentType;
  /** The tensor whose formula and PyTorch lines the inspector shows. Without one it opens only for a selected cell. */
  tensor?: () => string;
}

export interface Chapter {
  id: string;
  words: Readonly<Record<Language, ChapterWords>>;
  steps: readonly Step[];
}

/** Checks, at compile time, that every step has words. */
export function defineChapter<Id extends string>(chapter: {
  id: string;
  words: Readonly<Record<Language, ChapterWords<Id>>>;
  steps: readonly Step<NoInfer<Id>>[];
}): Chapter {
  return chapter;
}
