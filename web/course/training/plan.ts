/** What passes between the page and a training worker. All of it is plain data. */
import type { Sizes } from '../../engine/recipes.ts';
import type { Task } from '../../engine/tasks.ts';
import type { TrainingSettings } from '../../engine/trainer.ts';
import type { Initialisation, Slice, Switches } from '../../engine/types.ts';
import type { AttentionKind } from '../state.ts';

/** The reader's own pairs, split and ready. As a Blob they go from worker to worker without the page copying them. */
export interface OwnPairs {
  /** Tells one set from the next. */
  id: number;
  name: string;
  /** How many there are to train on. */
  count: number;
  /** A `PairSplit` as JSON. */
  split: Blob;
}

/** Everything that decides a run. What is left out comes from the recipe for the material. */
export interface TrainingPlan {
  material: Task | OwnPairs;
  sizes?: Partial<Sizes>;
  /** Its `seed` also draws the first weights. */
  settings?: Partial<TrainingSettings>;
  switches?: Partial<Switches>;
  initialisation?: Initialisation;
  /** Which attention each moment pictures; cross-attention by default. */
  attention?: AttentionKind;
  /** Two weights of one shape, whose `likeness` each moment measures. */
  twins?: readonly [string, string];
  /** Keeps snapshots of the weights, so that earlier steps can be opened up or used. */
  snapshots?: boolean;
  /** How many workers share each step: 1 by default, and at most the settings' `shards`. */
  workers?: number;
}

/** What stays the same through a run. */
export interface RunFacts {
  steps: number;
  parameters: number;
  sizes: Sizes;
  settings: TrainingSettings;
  /** How many inputs each accuracy is measured on. None where there are too few pairs to hold any out. */
  unseen: number;
  /** Own pairs that are longer than the model reads. */
  tooLong: number;
  /** The example whose attention is pictured, with the right answer fed to the decoder. */
  example: { source: string[]; decoderInput: string[]; predicted: string[] };
}

export interface Sample {
  source: string;
  target: string;
  /** Training has shown it this pair. */
  seen: boolean;
  /** What the model writes by itself, without its end token. */
  output: { label: string; right: boolean }[];
  right: boolean;
}

export interface HeadPicture {
  layer: number;
  head: number;
  weights: Slice;
  mask: Slice;
}

/** The model after `step` steps. */
export interface Moment {
  step: number;
  /** The mean since the moment before. At step 0, that of the first batch. */
  loss: number;
  /** The share of unseen inputs answered exactly right. Only some moments measure it: the first and last always. */
  accuracy?: number;
  /** The same on training pairs, for the reader's own sentences. */
  seenAccuracy?: number;
  /** The cosine between the plan's `twins`. */
  likeness?: number;
  /** It belongs to the run's history. Others are glimpses between two such. */
  kept: boolean;
  /** The worker has the weights of this moment. */
  snapshot: boolean;
  samples: Sample[];
  heads: HeadPicture[];
  /** The place in `heads` of the one with the clearest pattern. */
  clearest: number;
}

/** How far a slow call has come. Without `share` there is no telling. */
export interface Stage {
  name: 'reading' | 'splitting' | 'vocabulary' | 'encoding' | 'testing';
  share?: number;
}
