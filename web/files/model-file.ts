/** Glassformer's own model file: safetensors, with all that the weights cannot tell in its metadata. */
import * as v from 'valibot';
import type { Core } from '../engine/core.ts';
import type { Model } from '../engine/model.ts';
import { Problem } from '../engine/problem.ts';
import { MASK_FILLS, MASK_KINDS, NORM_FORMULAS, NORM_ORDERS } from '../engine/types.ts';
import { OpenedModel, type Side } from './opened-model.ts';
import { checkVersion, damaged, readJson } from './refusals.ts';
import { readSafetensors, type Safetensors, writeSafetensors } from './safetensors.ts';
import { fromFloats, type Precision, type StoredTensor, type StoredTensors, sameShape, toFloats } from './stored.ts';
import { NO_TOKEN, restoreVocabulary, type Vocabulary, WRAPS } from './vocabulary.ts';
import { buildModel, noMismatches, refuseMismatches } from './weights.ts';

const FORMAT = 'glassformer-model';
const VERSION = 1;
/** Tensors and metadata under this prefix are no part of the model. */
const EXTRA = 'extra/';

const Whole = v.pipe(v.number(), v.safeInteger());
const Config = v.object({
  width: Whole,
  heads: Whole,
  feedForward: Whole,
  encoderLayers: Whole,
  decoderLayers: Whole,
  sourceVocabulary: Whole,
  targetVocabulary: Whole,
  maxLength: Whole,
});
// A switch that is left out has its default, so files stay readable when a release adds one.
const Switches = v.partial(
  v.strictObject({
    normOrder: v.picklist(NORM_ORDERS),
    normFormula: v.picklist(NORM_FORMULAS),
    mask: v.picklist(MASK_KINDS),
    maskDiagonal: Whole,
    maskInverted: v.boolean(),
    maskFill: v.picklist(MASK_FILLS),
    noPaddingMask: v.boolean(),
    noEmbeddingScale: v.boolean(),
    noPositions: v.boolean(),
    noAttentionScale: v.boolean(),
    noResiduals: v.boolean(),
    noHeadTranspose: v.boolean(),
  }),
);
const Token = v.pipe(Whole, v.minValue(NO_TOKEN));
const SPECIAL = { start: Token, end: Token, padding: Token, unknown: Token };
const SavedVocabulary = v.variant('kind', [
  v.object({ kind: v.literal('tokenizer'), tokenizer: v.unknown() }),
  v.object({ kind: v.literal('words'), words: v.array(v.string()), wrap: v.picklist(WRAPS), ...SPECIAL }),
  v.object({ kind: v.literal('ids'), ...SPECIAL }),
]);
const Provenance = v.partial(
  v.looseObject({
    name: v.string(),
    command: v.string(),
    data: v.string(),
    task: v.string(),
    steps: v.number(),
    scores: v.record(v.string(), v.number()),
    examples: v.array(v.string()),
  }),
);

/** What else a file carries, such as the optimizer's state in a checkpoint. Tensors are always F32. */
export interface ModelExtra {
  tensors: Record<string, Float32Array>;
  metadata: Record<string, string>;
}

export interface ModelFileOptions {
  dtype?: Precision;
  extra?: Partial<ModelExtra>;
}

export function writeModelFile(
  opened: OpenedModel,
  { dtype = 'F32', extra = {} }: ModelFileOptions = {},
): Uint8Array<ArrayBuffer> {
  const { core, weights, config, switches } = opened.model;
  const tensors = new Map<string, StoredTensor>();
  for (const { name, kind, op, shape } of weights.tensors()) {
    // The formula's positional table is computed again on opening.
    if (op === 'given') {
      tensors.set(name, fromFloats(core, weights.read(name).values, shape, kind === 'buffer' ? 'F32' : dtype));
    }
  }
  for (const [name, values] of Object.entries(extra.tensors ?? {})) {
    tensors.set(EXTRA + name, fromFloats(core, values, [values.length]));
  }
  return writeSafetensors(tensors, {
    format: FORMAT,
    format_version: String(VERSION),
    config: JSON.stringify(v.parse(Config, config)), // in a fixed order, so one model gives one file
    switches: JSON.stringify(switches),
    source_vocabulary: JSON.stringify(opened.source.save()),
    target_vocabulary: JSON.stringify(opened.target.save()),
    provenance: JSON.stringify(opened.provenance),
    ...Object.fromEntries(Object.entries(extra.metadata ?? {}).map(([key, value]) => [EXTRA + key, value])),
  });
}

export const isModelFile = ({ metadata }: Safetensors): boolean => metadata.get('format') === FORMAT;

function checkFormat(file: Safetensors): void {
  if (!isModelFile(file)) {
    throw new Problem('not_our_model', {
      en: 'This file was not saved by Glassformer. Open it as a PyTorch model, or choose another file.',
      zh: '这个文件不是 Glassformer 保存的。请把它当作 PyTorch 模型打开，或另选一个文件。',
    });
  }
  checkVersion(file.metadata.get('format_version') ?? '', VERSION);
}

function loadWeights(model: Model, tensors: StoredTensors): void {
  const weights = model.weights.tensors();
  const mismatches = noMismatches();
  for (const { name, kind, shape } of weights) {
    const stored = tensors.get(name);
    if (!stored) {
      if (kind === 'parameter') mismatches.missing.push(name);
    } else if (sameShape(stored.shape, shape)) model.write(name, toFloats(model.core, stored));
    else mismatches.wrongShape.push({ key: name, shape: stored.shape, expected: shape });
  }
  const known = new Set(weights.map(({ name }) => name));
  mismatches.leftOver = [...tensors.keys()].filter((name) => !known.has(name) && !name.startsWith(EXTRA));
  refuseMismatches(mismatches, {
    en: 'The file was changed after Glassformer saved it. Save it again.',
    zh: '这个文件在 Glassformer 保存之后被改动过，请重新保存。',
  });
}

function loadVocabulary({ core, config }: Model, { metadata }: Safetensors, side: Side): Vocabulary {
  const key = `${side}_vocabulary`;
  const vocabulary = restoreVocabulary(core, readJson(SavedVocabulary, metadata.get(key), key));
  const rows = config[`${side}Vocabulary`];
  if ((vocabulary.size ?? 0) <= rows && Math.max(vocabulary.start, vocabulary.end) < rows) return vocabulary;
  vocabulary.free();
  throw damaged({
    en: `"${key}" has more tokens than the ${rows} rows of its embedding`,
    zh: `“${key}”的词元数超过了词嵌入的 ${rows} 行`,
  });
}

export function openModelFile(core: Core, file: Safetensors): OpenedModel {
  checkFormat(file);
  const config = readJson(Config, file.metadata.get('config'), 'config');
  const switches = readJson(Switches, file.metadata.get('switches'), 'switches');
  const provenance = readJson(Provenance, file.metadata.get('provenance'), 'provenance');
  return buildModel(core, config, switches, (model) => {
    loadWeights(model, file.tensors);
    const source = loadVocabulary(model, file, 'source');
    try {
      return new OpenedModel(model, { source, target: loadVocabulary(model, file, 'target') }, provenance);
    } catch (error) {
      source.free();
      throw error;
    }
  });
}

export const readModelFile = (core: Core, bytes: Uint8Array): OpenedModel =>
  openModelFile(core, readSafetensors(bytes));

/** The tensors may be views of `bytes`. */
export function readModelExtra(core: Core, bytes: Uint8Array): ModelExtra {
  const file = readSafetensors(bytes);
  checkFormat(file);
  const extras = <Value>(entries: Map<string, Value>): [string, Value][] =>
    [...entries].filter(([key]) => key.startsWith(EXTRA)).map(([key, value]) => [key.slice(EXTRA.length), value]);
  return {
    tensors: Object.fromEntries(extras(file.tensors).map(([name, stored]) => [name, toFloats(core, stored)])),
    metadata: Object.fromEntries(extras(file.metadata)),
  };
}
