/** From a plan to a new model and what it learns from. */
import type { Core } from '../../engine/core.ts';
import { pairsRecipe, TASK_RECIPES } from '../../engine/recipes.ts';
import { DEFAULT_TRAINING, type TrainingData, type TrainingSettings } from '../../engine/trainer.ts';
import type { OpenedModel } from '../../files/opened-model.ts';
import type { Pair, PairSplit } from '../../files/pairs/index.ts';
import { encodePairs, heldOutPairs, modelForPairs, modelForTask } from '../../files/untrained.ts';
import type { Stage, TrainingPlan } from './plan.ts';

/** Each costs a whole generation, so more would take the time from training. */
const TEST_SIZE = 100;

export interface Material {
  opened: OpenedModel;
  data: TrainingData;
  settings: TrainingSettings;
  /** Never trained on. */
  unseen: readonly Pair[];
  /** Some of the training pairs. None for a task, whose examples never repeat on purpose. */
  seen: readonly Pair[];
}

/** At most `count`, from all over the list: files are often sorted by length. */
function spread(pairs: readonly Pair[], count: number): Pair[] {
  const taken = Math.min(count, pairs.length);
  return Array.from({ length: taken }, (_, place) => pairs[Math.floor((place * pairs.length) / taken)] as Pair);
}

export async function materialOf(core: Core, plan: TrainingPlan, report: (stage: Stage) => void): Promise<Material> {
  const { material, switches, initialisation } = plan;
  const recipe = typeof material === 'string' ? TASK_RECIPES[material] : pairsRecipe(material.count);
  const settings = { ...DEFAULT_TRAINING, ...recipe.settings, ...plan.settings };
  const blueprint = { sizes: { ...recipe.sizes, ...plan.sizes }, seed: settings.seed, switches, initialisation };
  if (typeof material === 'string') {
    const unseen = heldOutPairs(core, material, TEST_SIZE);
    return { opened: modelForTask(core, material, blueprint), data: { task: material }, settings, unseen, seen: [] };
  }
  report({ name: 'vocabulary' });
  const { train, validation } = JSON.parse(await material.split.text()) as PairSplit;
  const opened = modelForPairs(core, train, blueprint);
  report({ name: 'encoding' });
  const fits = ([source, target]: Pair): boolean =>
    [opened.source.encode(source), opened.target.encode(target)].every(
      ({ length }) => length > 0 && length < blueprint.sizes.maxLength,
    );
  const some = (pairs: Pair[]): Pair[] => {
    const fitting = spread(pairs, TEST_SIZE).filter(fits);
    return fitting.length > 0 ? fitting : pairs.filter(fits).slice(0, TEST_SIZE);
  };
  return { opened, data: encodePairs(opened, train), settings, unseen: some(validation), seen: some(train) };
}
