/** What the reader's changes do to the output. */
import { difference, statistics } from '../../engine/analysis/index.ts';
import { TASKS } from '../../engine/tasks.ts';
import type { RunInput } from '../../engine/types.ts';
import { heldOutPairs } from '../../files/untrained.ts';
import { ATTENTIONS, NO_CHANGES } from '../state.ts';
import type { Progress } from '../worker/protocol.ts';
import type { Scene } from '../worker/scene.ts';
import { including, silencing } from './overrides.ts';

/** Longer than the examples, and with more that can go wrong: word order, agreement, negation, repeated words. */
const HARDER_ENGLISH = [
  'Tom asked Mary to help him.',
  'The dog chased the cat, and the cat ran away.',
  'I have never seen such a beautiful white house.',
  'She told me that she would not come tomorrow.',
  'How many books did you read last year?',
  'If it rains, we will stay at home.',
  'The old man gave the little girl two green apples.',
  'We were very tired, but we could not sleep.',
  'This is the house where my mother was born.',
  'He is three years older than his sister.',
];
const TASK_INPUTS = 40;

/** The probability of each of `tokens` after those before it, under the scene's conditions but for `changes`. */
export function probabilitiesUnder(scene: Scene, tokens: readonly number[], changes: Partial<RunInput> = {}): number[] {
  const alone = { source: [scene.sourceIds], target: [[scene.opened.start, ...tokens.slice(0, -1)]] };
  return scene.withRun({ ...alone, ...changes }, (run) =>
    tokens.map((id, place) => run.read('output.probabilities', [0, place, [id, id + 1]]).values[0] as number),
  );
}

const written = (scene: Scene): string => scene.generation.tokens.join();

/** The output of the model as saved, with each token's probability then and now. */
export function comparison(scene: Scene) {
  return scene.withScene(NO_CHANGES, (saved) => {
    const { tokens } = saved.generation;
    const [before, after] = [probabilitiesUnder(saved, tokens), probabilitiesUnder(scene, tokens)];
    const changes = difference(scene.core, after, before);
    return {
      same: written(saved) === written(scene),
      before: saved.view.outputText,
      after: scene.view.outputText,
      tokens: saved.view.output.map(({ label }, place) => ({
        label,
        before: before[place] as number,
        after: after[place] as number,
        change: changes[place] as number,
      })),
    };
  });
}

function otherInputs({ core, opened, view }: Scene): string[] {
  const task = TASKS.find((name) => name === opened.provenance.task);
  const ours = ['bundled', 'random'].includes(view.inputs.model.kind);
  const more = task ? heldOutPairs(core, task, TASK_INPUTS).map(([source]) => source) : ours ? HARDER_ENGLISH : [];
  const fits = (text: string): boolean =>
    view.summary.vocabulary.source === 'ids' ||
    opened.sourceIds(text).length + view.inputs.padding <= view.config.maxLength;
  return [...new Set([...view.examples, ...more])].filter((text) => text !== view.text && fits(text));
}

/** Looks for an input whose output the changes do alter. */
export function* tellingInput(scene: Scene): Generator<Progress, { text: string | undefined; tried: number }> {
  const texts = otherInputs(scene);
  for (const [done, text] of texts.entries()) {
    const input = { text, ids: false };
    if (scene.withScene(input, written) !== scene.withScene({ ...input, ...NO_CHANGES }, written)) {
      return { text, tried: done + 1 };
    }
    yield { done, total: texts.length };
  }
  return { text: undefined, tried: texts.length };
}

/**
 * Silences each head in turn, on top of the reader's changes. A head's damage is the most that the probability of any
 * token of the output falls. The answer has a row of heads for each attention's name.
 */
export function* damage(scene: Scene): Generator<Progress, Record<string, number[]>> {
  const { config } = scene.model;
  const { tokens } = scene.generation;
  const prefixes = ATTENTIONS.flatMap((kind) => {
    const length = kind.startsWith('encoder') ? config.encoderLayers : config.decoderLayers;
    return Array.from({ length }, (_, layer) => kind.replace('.', `.${layer}.`));
  });
  const before = probabilitiesUnder(scene, tokens);
  const rows: Record<string, number[]> = {};
  for (const [row, prefix] of prefixes.entries()) {
    rows[prefix] = [];
    for (let head = 0; head < config.heads; head++) {
      const overrides = including(scene.conditions.overrides ?? [], silencing(prefix, head));
      const falls = statistics(
        scene.core,
        difference(scene.core, before, probabilitiesUnder(scene, tokens, { overrides })),
      );
      rows[prefix].push(falls.nonFinite > 0 ? Number.NaN : Math.max(0, falls.max));
      yield { done: row * config.heads + head, total: prefixes.length * config.heads };
    }
  }
  return rows;
}
