/** The chapter's two questions. Each builds small new models, whatever the current one is. */
import { difference, topK } from '../../../engine/analysis/index.ts';
import { Model } from '../../../engine/model.ts';
import { TASK_RECIPES } from '../../../engine/recipes.ts';
import { Trainer } from '../../../engine/trainer.ts';
import { modelForTask } from '../../../files/untrained.ts';
import type { Scene } from '../../worker/scene.ts';

const { sizes } = TASK_RECIPES.reverse;
const VOCABULARIES = [10, 100, 1000, 10_000];
const BATCH = { sentences: 4, tokens: 10 };
/** Of the largest gradient. */
const GRADIENT_SHARES = [1, 0.3, 0.1, 0.03, 0.01];
const WATCHED = 'decoder.1.feed_forward.hidden.weight';

/** The loss of an untrained model for each size of vocabulary, beside that of a blind guess. */
export function firstLosses({ core }: Scene): { vocabulary: number; loss: number; blind: number }[] {
  return VOCABULARIES.map((vocabulary) => {
    const idsFrom = (first: number): number[][] =>
      Array.from({ length: BATCH.sentences }, (_, row) =>
        Array.from({ length: BATCH.tokens }, (_, place) => (37 * (first + row * BATCH.tokens + place)) % vocabulary),
      );
    const model = new Model(core, { ...sizes, sourceVocabulary: vocabulary, targetVocabulary: vocabulary });
    const run = model.initialise(0).run({ source: idsFrom(5), target: idsFrom(0), labels: idsFrom(1) });
    const [loss = Number.NaN] = run.read('loss.mean').values;
    run.free();
    model.free();
    return { vocabulary, loss, blind: Math.log(vocabulary) };
  });
}

/** Five weights whose gradients differ a hundredfold, and how far Adam's first step moves each. */
export function firstMoves({ core }: Scene): { gradients: number[]; moves: number[]; rate: number } {
  const opened = modelForTask(core, 'reverse', { sizes });
  const { weights } = opened.model;
  const trainer = new Trainer(opened.model, { task: 'reverse' }, { warmupSteps: 0, weightDecay: 0 });
  trainer.findEveryGradient();
  const { values } = trainer.tape.gradient(WATCHED);
  const before = weights.read(WATCHED).values;
  const { rate } = trainer.update();
  const moved = difference(core, weights.read(WATCHED).values, before);
  trainer.free();
  opened.free();
  const bySize = topK(core, values, values.length, 'magnitude');
  const largest = Math.abs(bySize[0]?.value ?? 0);
  const chosen = GRADIENT_SHARES.flatMap(
    (share) => bySize.find(({ value }) => Math.abs(value) <= share * largest) ?? [],
  );
  return {
    gradients: chosen.map(({ value }) => Math.abs(value)),
    moves: chosen.map(({ index }) => Math.abs(moved[index] as number)),
    rate,
  };
}
