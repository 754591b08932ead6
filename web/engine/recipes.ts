/** Sizes and settings that are known to learn, for the page and the command line alike. */
import type { Task } from './tasks.ts';
import type { TrainingSettings } from './trainer.ts';
import type { ModelConfig } from './types.ts';

/** A model's sizes, apart from those that its tokenizers decide. */
export type Sizes = Omit<ModelConfig, 'sourceVocabulary' | 'targetVocabulary'>;

export interface Recipe {
  sizes: Sizes;
  settings: Partial<TrainingSettings> & { steps: number };
}

const TINY: Sizes = { width: 32, heads: 4, feedForward: 64, encoderLayers: 2, decoderLayers: 2, maxLength: 60 };
const POCKET: Sizes = { ...TINY, width: 16, heads: 2, feedForward: 32, encoderLayers: 1, decoderLayers: 1 };
const SMALL: Sizes = { width: 128, heads: 4, feedForward: 256, encoderLayers: 3, decoderLayers: 3, maxLength: 64 };
const MEDIUM: Sizes = { ...TINY, width: 64, feedForward: 128, maxLength: 64 };

export const TASK_RECIPES: Readonly<Record<Task, Recipe>> = {
  copy: { sizes: TINY, settings: { steps: 600 } },
  reverse: { sizes: TINY, settings: { steps: 1200 } },
  sort: { sizes: TINY, settings: { steps: 1200 } },
  dates: { sizes: TINY, settings: { steps: 1200 } },
  add: { sizes: TINY, settings: { steps: 6000 } },
};

/** The sizes that the page offers, by width. */
export const SIZES_BY_WIDTH = { 16: POCKET, 32: TINY, 64: MEDIUM, 128: SMALL } as const;
export type Width = keyof typeof SIZES_BY_WIDTH;

/** A narrower model needs more steps and takes a higher rate. */
const TASK_SCALING: Readonly<Record<Width, { steps: number; learningRate: number }>> = {
  16: { steps: 3, learningRate: 1e-2 },
  32: { steps: 1, learningRate: 5e-3 },
  64: { steps: 1, learningRate: 3e-3 },
  128: { steps: 1, learningRate: 2e-3 },
};

export function taskRecipe(task: Task, width: Width): Recipe {
  const { settings } = TASK_RECIPES[task];
  const { steps, learningRate } = TASK_SCALING[width];
  return { sizes: SIZES_BY_WIDTH[width], settings: { ...settings, steps: settings.steps * steps, learningRate } };
}

/** The most ids that each side's tokenizer gets by default. */
export const PAIRS_VOCABULARY = 4000;

const FEW_PAIRS = 10_000;
const PAIRS_PER_STEP = 100;

/** A few thousand pairs cannot fill the larger model, and a smaller one learns them several times sooner. */
export function pairsRecipe(pairs: number): Recipe {
  const few = pairs < FEW_PAIRS;
  const steps = Math.max(400, Math.round(((few ? 30 : 8) * pairs) / PAIRS_PER_STEP));
  return {
    sizes: few ? MEDIUM : SMALL,
    settings: {
      steps,
      warmupSteps: few ? 100 : 400,
      learningRate: few ? 5e-3 : 3e-3,
      batchTokens: 1024,
      shards: 4,
      dropout: 0.1,
      labelSmoothing: 0.1,
    },
  };
}
