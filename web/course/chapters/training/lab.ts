/** The chapter's one training run. It outlives the steps, so it goes on while the class reads elsewhere. */
import { batch, effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { pairsRecipe, SIZES_BY_WIDTH, taskRecipe, type Width } from '../../../engine/recipes.ts';
import { TASKS, type Task } from '../../../engine/tasks.ts';
import { en } from '../../en/training.ts';
import {
  adoptModel,
  choiceSetting,
  download,
  flagSetting,
  goTo,
  inLanguage,
  notify,
  numberSetting,
} from '../../kit.ts';
import { keyOf } from '../../state.ts';
import { problemOf } from '../../training/background.ts';
import type { Moment, OwnPairs, TrainingPlan } from '../../training/plan.ts';
import { TrainingSession } from '../../training/session.ts';
import { zh } from '../../zh/training.ts';

export const WIDTHS = [16, 32, 64, 128] as const;
export const RATES = { min: 1e-5, max: 1 };
/** In slow motion a whole run takes at least this long. */
const SLOW_RUN_MS = 60_000;
/** For sentences, whose steps are long enough to share. Half of the processors are usually no whole cores. */
const WORKERS = [4, 2].find((count) => 2 * count <= navigator.hardwareConcurrency) ?? 1;

export const trainingWords = (): typeof en => inLanguage({ en, zh });

export const lab = new TrainingSession();
export const slow = flagSetting('training.slow');
const task = choiceSetting('training.task', TASKS, 'reverse');
const taskWidth = choiceSetting('training.width', WIDTHS, 32);
/** 0 stands for the recipe's. */
const rate = numberSetting('training.rate', 0, RATES.min, RATES.max, RATES.min);
/** Not in links: the pairs are not, and going back in history must not end a long run. */
const own = signal<{ pairs: OwnPairs; width: Width; chosen: boolean } | undefined>(undefined);
/** The step that the reader has scrubbed back to. */
export const rewound = signal<number | undefined>(undefined);
/** The moments that have been made the current model, each with its id there and whether the browser stored it. */
const adoptions = signal<ReadonlyMap<Moment | undefined, { id: string; saved: boolean }>>(new Map());
/** How many figures show the run. */
export const watchers = signal(0);

const chosenOwn = (): typeof own.value => (own.value?.chosen ? own.value : undefined);
export const adoptionOf = (moment: Moment | undefined): { id: string; saved: boolean } | undefined =>
  adoptions.value.get(moment);
export const ownPairs = (): OwnPairs | undefined => own.value?.pairs;
export const material = (): Task | 'own' => (chosenOwn() ? 'own' : task.value);
export const width = (): Width => chosenOwn()?.width ?? taskWidth.value;

function recipePlan(): TrainingPlan {
  const pairs = chosenOwn()?.pairs;
  if (!pairs) return { material: task.value, ...taskRecipe(task.value, width()), snapshots: true };
  const { sizes, settings } = pairsRecipe(pairs.count);
  const { maxLength } = sizes;
  return {
    material: pairs,
    sizes: { ...SIZES_BY_WIDTH[width()], maxLength },
    settings,
    snapshots: true,
    workers: WORKERS,
  };
}

export const learningRate = (): number => rate.value || (recipePlan().settings?.learningRate as number);
export const setLearningRate = (value: number): void => rate.set(value);

export function choose(choice: { material?: Task | 'own'; width?: Width }): void {
  batch(() => {
    rate.set(0);
    if (choice.material && choice.material !== 'own') task.set(choice.material);
    if (choice.material && own.value) own.value = { ...own.value, chosen: choice.material === 'own' };
    const sentences = chosenOwn();
    if (choice.width && sentences) own.value = { ...sentences, width: choice.width };
    else if (choice.width) taskWidth.set(choice.width);
  });
}

function follow(plan: TrainingPlan): void {
  if (keyOf(plan) !== keyOf(lab.plan)) lab.load(plan);
}

export function trainOnPairs(pairs: Omit<OwnPairs, 'id'>): void {
  const id = (own.value?.pairs.id ?? 0) + 1;
  own.value = { pairs: { ...pairs, id }, width: pairsRecipe(pairs.count).sizes.width as Width, chosen: true };
  goTo('training/learn');
  rate.set(0);
  follow(recipePlan());
  lab.play();
}

/** Stopping now would throw away work on the reader's own sentences. */
export const ownRunUnderWay = (): boolean =>
  typeof lab.plan?.material === 'object' && Boolean(lab.latest?.step) && !adoptionOf(lab.latest);

/** Keeps the run prepared while a figure shows it. A run that nobody began ends with the last such figure. */
export function useLab(): TrainingSession {
  const plan = recipePlan();
  useLayoutEffect(() => follow(plan), [keyOf(plan)]);
  useLayoutEffect(() => {
    watchers.value++;
    return () => {
      watchers.value--;
      queueMicrotask(() => watchers.value === 0 && !lab.playing && !lab.latest?.step && lab.close());
    };
  }, []);
  return lab;
}

/** The moment that the reader has scrubbed to, or the latest. */
export function shownMoment(): Moment | undefined {
  const step = rewound.value ?? Number.POSITIVE_INFINITY;
  return lab.moments.findLast((moment) => moment.step <= step);
}

/** Like `shownMoment`, among those whose weights the worker has. */
export function shownSnapshot(): Moment | undefined {
  const { latest } = lab;
  const step = rewound.value ?? Number.POSITIVE_INFINITY;
  return lab.moments.findLast((moment) => moment.step <= step && (moment.snapshot || moment === latest));
}

export function materialName(): string {
  const { material = task.value } = lab.plan ?? {};
  return typeof material === 'string' ? material : material.name;
}

async function withFile(use: (name: string, bytes: Uint8Array, moment: Moment) => unknown): Promise<void> {
  const moment = shownSnapshot();
  if (!moment) return;
  const name = `${materialName()}-${moment.step}`;
  try {
    await use(name, await lab.modelFile(name, moment.step), moment);
  } catch (error) {
    const problem = problemOf(error);
    if (problem) notify(problem.words, 'bad');
  }
}

export const downloadShown = (): Promise<void> => withFile((name, bytes) => download(`${name}.safetensors`, bytes));

export const adoptShown = (): Promise<void> =>
  withFile(async (name, bytes, moment) => {
    const adoption = await adoptModel(name, bytes);
    adoptions.value = new Map([...adoptions.value, [moment, adoption]]);
    if (!adoption.saved && watchers.value === 0) notify({ en: en.notStored, zh: zh.notStored });
  });

effect(() => {
  lab.millisecondsPerStep = slow.value ? SLOW_RUN_MS / (lab.facts?.steps ?? 1) : 0;
});

effect(() => {
  // Away from the chapter the settings may belong to some other link.
  if (watchers.value > 0) lab.setLearningRate(learningRate());
});

effect(() => {
  const { status } = lab;
  untracked(() => {
    if (status === 'playing' || status === 'preparing' || status === 'finished') rewound.value = undefined;
    if (status === 'preparing') adoptions.value = new Map();
    // A reader who has gone on to another chapter is asked first: see TrainingStrip.
    if (status === 'finished' && watchers.value > 0) adoptShown();
  });
});
