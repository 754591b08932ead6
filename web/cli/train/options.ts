/** The options of `glassformer train`, and what they mean for the model and the trainer. */
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { PAIRS_VOCABULARY, type Recipe } from '../../engine/recipes.ts';
import { TASKS, type Task } from '../../engine/tasks.ts';
import { DEFAULT_TRAINING, type TrainingSettings } from '../../engine/trainer.ts';
import { MASK_KINDS, type MaskKind, NORM_ORDERS, type Switches } from '../../engine/types.ts';
import type { Blueprint } from '../../files/untrained.ts';
import { realNumber, wholeNumber } from '../numbers.ts';
import { addPairOptions, type PairOptions } from '../pair-file.ts';

/** The options that decide the weights. A checkpoint records them, and `readCheckpoint` holds them fixed. */
export interface Plan {
  task?: Task;
  steps?: number;
  seed?: number;
  mask?: MaskKind;
  norm?: Switches['normOrder'];
  width?: number;
  heads?: number;
  feedForward?: number;
  layers?: number;
  decoderLayers?: number;
  maxLength?: number;
  sourceVocabulary?: number;
  targetVocabulary?: number;
  rate?: number;
  warmup?: number;
  batch?: number;
  shards?: number;
  dropout?: number;
  labelSmoothing?: number;
  weightDecay?: number;
  clip?: number;
  workers?: number;
  precision?: 'f32' | 'f16';
}

export interface TrainOptions extends Plan, PairOptions {
  data?: string;
  out: string;
  resume?: boolean;
  force?: boolean;
  saveEvery: number;
}

export function withTrainOptions(command: Command): Command {
  command
    .addOption(new Option('--task <name>', 'learn a built-in task').choices(TASKS).conflicts('data'))
    .option('--data <file>', 'learn to translate the sentence pairs in this file')
    .requiredOption('--out <file>', 'where to write checkpoints, and then the model')
    .option('--steps <count>', 'how many updates to make in all; --resume may change it', wholeNumber)
    .option('--seed <number>', 'decides the first weights, the examples and dropout (default: 0)', wholeNumber)
    .addOption(
      new Option('--mask <kind>', "the decoder's mask; only tril is causal (default: tril)").choices(MASK_KINDS),
    )
    .option('--workers <count>', 'threads that share each step (default: 1)', wholeNumber)
    .addOption(new Option('--resume', 'go on from the checkpoint in --out').conflicts('force'))
    .option('--force', 'overwrite --out if it exists')
    .option('--save-every <seconds>', 'the time between checkpoints', realNumber, 60)
    .addOption(new Option('--precision <type>', 'of the finished model (default: f32)').choices(['f32', 'f16']))
    .optionsGroup('Sizes (the defaults suit the task, or the number of pairs):')
    .option('--width <size>', 'd_model', wholeNumber)
    .option('--heads <count>', 'attention heads', wholeNumber)
    .option('--feed-forward <size>', "the feed-forward's hidden width", wholeNumber)
    .option('--layers <count>', 'layers in each stack', wholeNumber)
    .option('--decoder-layers <count>', 'where the decoder differs', wholeNumber)
    .option('--max-length <tokens>', 'longer pairs are left out', wholeNumber)
    .option('--source-vocabulary <size>', `at most, for --data (default: ${PAIRS_VOCABULARY})`, wholeNumber)
    .option('--target-vocabulary <size>', `at most, for --data (default: ${PAIRS_VOCABULARY})`, wholeNumber)
    .addOption(new Option('--norm <order>', 'where LayerNorm stands (default: pre)').choices(NORM_ORDERS))
    .optionsGroup('Rates:')
    .option('--rate <number>', 'the peak learning rate', realNumber)
    .option('--warmup <steps>', 'steps over which the rate climbs to its peak', wholeNumber)
    .option('--batch <size>', 'sentences a step for --task, tokens a step for --data', wholeNumber)
    .option('--shards <count>', 'parts that a batch is run in; at least --workers', wholeNumber)
    .option('--dropout <rate>', 'the share of values dropped', realNumber)
    .option('--label-smoothing <share>', 'the share of each label spread over the vocabulary', realNumber)
    .option('--weight-decay <number>', "AdamW's decay", realNumber)
    .option('--clip <length>', 'the longest that the gradient may be; 0 for no limit', realNumber);
  return addPairOptions(command.optionsGroup('Reading --data:'));
}

export function blueprintOf(plan: Plan, { sizes }: Recipe): Blueprint {
  return {
    seed: plan.seed ?? 0,
    switches: { mask: plan.mask ?? 'tril', normOrder: plan.norm ?? 'pre' },
    sizes: {
      width: plan.width ?? sizes.width,
      heads: plan.heads ?? sizes.heads,
      feedForward: plan.feedForward ?? sizes.feedForward,
      encoderLayers: plan.layers ?? sizes.encoderLayers,
      decoderLayers: plan.decoderLayers ?? plan.layers ?? sizes.decoderLayers,
      maxLength: plan.maxLength ?? sizes.maxLength,
    },
  };
}

export function settingsOf(plan: Plan, recipe: Recipe): TrainingSettings {
  const usual = { ...DEFAULT_TRAINING, ...recipe.settings };
  const steps = plan.steps ?? usual.steps;
  return {
    ...usual,
    steps,
    seed: plan.seed ?? 0,
    learningRate: plan.rate ?? usual.learningRate,
    warmupSteps: plan.warmup ?? Math.min(usual.warmupSteps, Math.floor(steps / 4)),
    batchSentences: plan.batch ?? usual.batchSentences,
    batchTokens: plan.batch ?? usual.batchTokens,
    shards: plan.shards ?? Math.max(usual.shards, plan.workers ?? 1),
    dropout: plan.dropout ?? usual.dropout,
    labelSmoothing: plan.labelSmoothing ?? usual.labelSmoothing,
    weightDecay: plan.weightDecay ?? usual.weightDecay,
    clip: plan.clip ?? usual.clip,
  };
}

export const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The command as typed. A model file gets passed around, so it names no folder. */
export function typedCommand(paths: readonly string[]): string {
  const words = process.argv.slice(2).map((word) => {
    const path = paths.find((path) => word === path || word.endsWith(`=${path}`));
    const short = path ? word.slice(0, -path.length) + basename(path) : word;
    return /^[\w.,=+-]+$/.test(short) ? short : JSON.stringify(short);
  });
  return ['glassformer', ...words].join(' ');
}
