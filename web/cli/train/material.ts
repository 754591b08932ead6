/** What a run learns from: a built-in task, or a file of sentence pairs. */
import { createHash } from 'node:crypto';
import type { Core } from '../../engine/core.ts';
import { Problem } from '../../engine/problem.ts';
import { pairsRecipe, type Recipe, TASK_RECIPES } from '../../engine/recipes.ts';
import type { TrainingData } from '../../engine/trainer.ts';
import type { OpenedModel } from '../../files/opened-model.ts';
import { type Pair, splitPairs } from '../../files/pairs/index.ts';
import { type Blueprint, encodePairs, heldOutPairs, modelForPairs, modelForTask } from '../../files/untrained.ts';
import { type PairOptions, readPairFile } from '../pair-file.ts';
import type { Plan } from './options.ts';

const TEST_SIZE = 1000;

export interface Material {
  recipe: Recipe;
  /** Tells whether a resumed run has the same pairs. */
  pairsHash: string;
  /** Never trained on. */
  unseen: readonly Pair[];
  newModel(blueprint: Blueprint): OpenedModel;
  dataFor(opened: OpenedModel): TrainingData;
}

export async function materialOf(
  core: Core,
  plan: Plan,
  data: string | undefined,
  reading: PairOptions,
): Promise<Material> {
  const { task } = plan;
  if (task) {
    return {
      recipe: TASK_RECIPES[task],
      pairsHash: '',
      unseen: heldOutPairs(core, task, TEST_SIZE),
      newModel: (blueprint) => modelForTask(core, task, blueprint),
      dataFor: () => ({ task }),
    };
  }
  if (!data) {
    throw new Problem('nothing_to_learn', {
      en: 'Say what to learn: --task NAME for a built-in task, or --data FILE for sentence pairs (again when resuming).',
      zh: '请指定训练内容：用 --task 选择内置任务，或用 --data 指定句对文件。',
    });
  }
  const { train, validation, duplicates } = splitPairs((await readPairFile(data, reading)).pairs);
  console.error(`${train.length} pairs to train on, ${validation.length} held out, ${duplicates} duplicates dropped`);
  const vocabulary = { source: plan.sourceVocabulary, target: plan.targetVocabulary };
  return {
    recipe: pairsRecipe(train.length),
    pairsHash: createHash('sha256').update(JSON.stringify(train)).digest('hex'),
    unseen: validation,
    newModel: (blueprint) => modelForPairs(core, train, blueprint, vocabulary),
    dataFor: (opened) => encodePairs(opened, train),
  };
}
