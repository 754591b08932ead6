/** New models that are ready to be trained, and the test of how well they have learned. */
import type { Core } from '../engine/core.ts';
import { Model } from '../engine/model.ts';
import { PAIRS_VOCABULARY, type Sizes } from '../engine/recipes.ts';
import { type Task, taskExample, taskTokenizers } from '../engine/tasks.ts';
import { Tokenizer } from '../engine/tokenizer.ts';
import type { TrainingData } from '../engine/trainer.ts';
import type { Initialisation, Switches } from '../engine/types.ts';
import { type GenerationOptions, OpenedModel, type Provenance, type Side } from './opened-model.ts';
import { tokenizerVocabulary } from './vocabulary.ts';

type Pairs = readonly (readonly [source: string, target: string])[];

export interface Blueprint {
  sizes: Sizes;
  seed?: number;
  switches?: Partial<Switches>;
  initialisation?: Initialisation;
}

function untrained(
  core: Core,
  tokenizers: Record<Side, Tokenizer>,
  blueprint: Blueprint,
  provenance: Provenance,
): OpenedModel {
  const { source, target } = tokenizers;
  try {
    const config = { ...blueprint.sizes, sourceVocabulary: source.size, targetVocabulary: target.size };
    const model = new Model(core, config, blueprint.switches).initialise(blueprint.seed ?? 0, blueprint.initialisation);
    return new OpenedModel(
      model,
      { source: tokenizerVocabulary(source), target: tokenizerVocabulary(target) },
      provenance,
    );
  } catch (error) {
    source.free();
    target.free();
    throw error;
  }
}

/** Examples whose sources training never sees. */
export function heldOutPairs(core: Core, task: Task, count: number): [string, string][] {
  return Array.from({ length: count }, (_, seed) => {
    const { source, target } = taskExample(core, task, seed, true);
    return [source, target];
  });
}

export function modelForTask(core: Core, task: Task, blueprint: Blueprint): OpenedModel {
  const examples = heldOutPairs(core, task, 3).map(([source]) => source);
  return untrained(core, taskTokenizers(core, task), blueprint, { name: task, task, examples });
}

/** Learns a tokenizer for each side from the pairs. */
export function modelForPairs(
  core: Core,
  pairs: Pairs,
  blueprint: Blueprint,
  vocabulary: Partial<Record<Side, number>> = {},
): OpenedModel {
  const learn = (side: 0 | 1, size = PAIRS_VOCABULARY): Tokenizer =>
    Tokenizer.learn(
      core,
      pairs.map((pair) => pair[side]),
      size,
    );
  // Impossible sizes are refused before the tokenizers are learned.
  Model.countParameters(core, { ...blueprint.sizes, sourceVocabulary: 1, targetVocabulary: 1 });
  return untrained(core, { source: learn(0, vocabulary.source), target: learn(1, vocabulary.target) }, blueprint, {});
}

/** For a model from `modelForPairs`. */
export function encodePairs(opened: OpenedModel, pairs: Pairs): TrainingData {
  const encode = (side: Side, column: 0 | 1) =>
    (opened[side].tokenizer as Tokenizer).encodeAll(pairs.map((pair) => pair[column]));
  return { source: encode('source', 0), target: encode('target', 1) };
}

/** The share of sources for which free generation writes, token for token, one of their targets. */
export function exactMatch(opened: OpenedModel, pairs: Pairs, options: GenerationOptions = {}): number {
  const { maxLength } = opened.model.config;
  const answers = new Map<string, number[][]>();
  for (const [source, target] of pairs) {
    answers.set(source, [...(answers.get(source) ?? []), [...opened.target.encode(target), opened.end]]);
  }
  let right = 0;
  for (const [text, targets] of answers) {
    const length = opened.source.encode(text).length;
    if (length === 0 || length >= maxLength) continue;
    // An output longer than every answer is wrong already.
    const maxTokens = Math.min(maxLength, Math.max(...targets.map((target) => target.length)));
    const written = opened.generate(opened.sourceIds(text), { maxTokens, ...options }).tokens.join();
    if (targets.some((target) => target.join() === written)) right++;
  }
  return right / answers.size;
}
