/** Filling a model from a file's tensors, whatever they are called there. */
import type { Core } from '../engine/core.ts';
import { Model } from '../engine/model.ts';
import { Problem, type Words } from '../engine/problem.ts';
import type { ModelConfig, Switches } from '../engine/types.ts';
import { listed } from './refusals.ts';
import { shapeText } from './stored.ts';

export const STACKS = ['encoder', 'decoder'] as const;
export type Stack = (typeof STACKS)[number];

/** How a file's tensors fall short of a model's weights, under the file's own names. */
export interface Mismatches {
  missing: string[];
  leftOver: string[];
  wrongShape: { key: string; shape: readonly number[]; expected: readonly number[] }[];
}

export const noMismatches = (): Mismatches => ({ missing: [], leftOver: [], wrongShape: [] });

/** Throws unless all three lists are empty. The code is `left_over_tensors` where nothing else is wrong. */
export function refuseMismatches({ missing, leftOver, wrongShape }: Mismatches, remedy: Words): void {
  const shapes = wrongShape.map(({ key, shape, expected }) => `${key} ${shapeText(shape)} ≠ ${shapeText(expected)}`);
  const lists = [
    { en: 'Missing: ', zh: '缺少：', names: missing },
    { en: 'Left over: ', zh: '多余：', names: leftOver },
    { en: 'Of the wrong shape (found ≠ expected): ', zh: '形状不对（实际 ≠ 应为）：', names: shapes },
  ].filter(({ names }) => names.length > 0);
  if (lists.length === 0) return;
  const lines = (language: keyof Words): string =>
    lists.map((list) => `  ${list[language]}${listed(list.names, 40)[language]}\n`).join('');
  throw new Problem(missing.length + shapes.length > 0 ? 'tensors_do_not_fit' : 'left_over_tensors', {
    en: `The file's tensors do not fit the model.\n${lines('en')}${remedy.en}`,
    zh: `文件中的张量与模型对不上。\n${lines('zh')}${remedy.zh}`,
  });
}

/** Builds a model and hands it to `fill`. If that fails, the model's memory is given back. */
export function buildModel<Result>(
  core: Core,
  config: ModelConfig,
  switches: Partial<Switches>,
  fill: (model: Model) => Result,
): Result {
  const model = new Model(core, config, switches);
  try {
    return fill(model);
  } catch (error) {
    model.free();
    throw error;
  }
}
