/** Works out from names and shapes alone which model a state_dict holds, before any memory is spent on it. */
import type { Core } from '../../engine/core.ts';
import { Model } from '../../engine/model.ts';
import { Problem } from '../../engine/problem.ts';
import type { Axis, ModelConfig, TensorInfo } from '../../engine/types.ts';
import { listed } from '../refusals.ts';
import { type StoredTensor, type StoredTensors, sameShape, shapeText } from '../stored.ts';
import { type Mismatches, noMismatches, type Stack } from '../weights.ts';
import { detectLayout, type Layout, weightKey } from './layouts.ts';
import type { StateDict } from './torch-file.ts';

/** The core's limit. Longer positional tables are cut to it. */
export const MAX_POSITIONS = 512;

export interface PlannedWeight {
  info: TensorInfo;
  key: string;
  third?: number;
  stored: StoredTensor | undefined;
}

export interface Plan {
  layout: Layout;
  dict: StateDict;
  /** What every key began with, such as DataParallel's `module.`. The weights' keys are without it. */
  prefix: string;
  /** Everything but the number of heads, which no shape tells. */
  sizes: Omit<ModelConfig, 'heads'>;
  weights: PlannedWeight[];
  mismatches: Mismatches;
}

function commonPrefix(keys: readonly string[]): string {
  let prefix = '';
  for (const part of (keys[0] ?? '').split('.', 8).slice(0, -1)) {
    if (/^(en|de)coder$/.test(part) || !keys.every((key) => key.startsWith(`${prefix}${part}.`))) break;
    prefix += `${part}.`;
  }
  return prefix;
}

function notATransformer(dicts: readonly StateDict[]): Problem {
  const names = dicts.flatMap(({ place, tensors }) =>
    [...tensors].map(([key, { shape }]) => `${place ? `${place}/` : ''}${key} ${shapeText(shape)}`),
  );
  const { en, zh } = listed(names, 8);
  return new Problem('not_a_transformer', {
    en: `This file is not an encoder-decoder Transformer that Glassformer knows. It holds ${en || 'no tensors'}. It reads models built from the MyTransformer course code, the Annotated Transformer or torch.nn.Transformer, under their own names.`,
    zh: `这个文件不是 Glassformer 能识别的编码器-解码器 Transformer。${zh ? `它包含 ${zh}` : '里面没有张量'}。可以打开的是用课程代码 MyTransformer、The Annotated Transformer 或 torch.nn.Transformer 搭建且没有改名的模型。`,
  });
}

/** The names and axes of the weights of a model this deep, from the core itself. */
function weightsAtDepth(core: Core, encoderLayers: number, decoderLayers: number): TensorInfo[] {
  const smallest = { width: 4, heads: 1, feedForward: 4, sourceVocabulary: 4, targetVocabulary: 4, maxLength: 4 };
  const model = new Model(core, { ...smallest, encoderLayers, decoderLayers });
  const weights = model.weights.tensors();
  model.free();
  return weights;
}

/** A positional table is kept as [1, L, W], [L, 1, W] or [L, W]. */
function tableShape(shape: readonly number[]): readonly number[] {
  const single = shape.length === 3 ? shape.slice(0, 2).indexOf(1) : -1;
  return shape.filter((_, axis) => axis !== single);
}

/** Each size is what most tensors say, so that one of the wrong shape does not put all the others in the wrong. */
function voteOnSizes(weights: readonly PlannedWeight[]): (axis: Axis) => number {
  const votes = new Map<Axis, Map<number, number>>();
  for (const { info, stored, third } of weights) {
    if (info.kind === 'buffer' || third !== undefined || stored?.shape.length !== info.axes.length) continue;
    info.axes.forEach((axis, place) => {
      const tally = votes.get(axis) ?? new Map<number, number>();
      const size = stored.shape[place] as number;
      votes.set(axis, tally.set(size, (tally.get(size) ?? 0) + 1));
    });
  }
  return (axis) => [...(votes.get(axis) ?? [])].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

function planWeights(core: Core, layout: Layout, tensors: StoredTensors): Omit<Plan, 'layout' | 'dict' | 'prefix'> {
  const depth = (stack: Stack): number => {
    const list = `${layout.layers[stack]}.`;
    const numbers = [...tensors.keys()].filter((key) => key.startsWith(list)).map((key) => key.slice(list.length));
    return numbers.reduce((most, rest) => Math.max(most, Number.parseInt(rest, 10) + 1 || 0), 1);
  };
  const [encoderLayers, decoderLayers] = [depth('encoder'), depth('decoder')];
  const weights = weightsAtDepth(core, encoderLayers, decoderLayers).map((info) => {
    const place = weightKey(layout, info.name);
    return { info, ...place, stored: tensors.get(place.key) };
  });
  const size = voteOnSizes(weights);
  const mismatches = noMismatches();
  const used = new Set<string>();
  let maxLength = MAX_POSITIONS;
  for (const { info, key, third, stored } of weights) {
    if (used.has(key)) continue;
    used.add(key);
    if (!stored) {
      // A table that was not saved is taken to be the formula's, with a note.
      if (info.kind === 'parameter') mismatches.missing.push(key);
      continue;
    }
    const shape = info.kind === 'buffer' ? tableShape(stored.shape) : stored.shape;
    const expected = info.axes.map((axis, place) => size(axis) * (third !== undefined && place === 0 ? 3 : 1));
    if (info.kind === 'buffer') {
      expected[0] = shape[0] ?? 0;
      maxLength = Math.min(maxLength, expected[0]);
    }
    if (!sameShape(shape, expected)) mismatches.wrongShape.push({ key, shape: stored.shape, expected });
  }
  mismatches.leftOver = [...tensors.keys()].filter((key) => !used.has(key));
  const sizes = {
    width: size('width'),
    feedForward: size('hidden'),
    encoderLayers,
    decoderLayers,
    sourceVocabulary: size('source_vocabulary'),
    targetVocabulary: size('target_vocabulary'),
    maxLength,
  };
  return { sizes, weights, mismatches };
}

/** Plans the first of a file's state_dicts that is a Transformer. */
export function planModel(core: Core, dicts: readonly StateDict[]): Plan {
  for (const dict of dicts) {
    const prefix = commonPrefix([...dict.tensors.keys()]);
    const tensors = new Map([...dict.tensors].map(([key, tensor]) => [key.slice(prefix.length), tensor]));
    const layout = detectLayout([...tensors.keys()]);
    if (layout) return { layout, dict, prefix, ...planWeights(core, layout, tensors) };
  }
  throw notATransformer(dicts);
}
