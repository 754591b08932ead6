/** A run file holds a model, one batch of input, and what each of the model's modules put out. See docs/files.md. */
import type { Core } from '../../engine/core.ts';
import type { Model } from '../../engine/model.ts';
import { Problem, type Words } from '../../engine/problem.ts';
import { NORM_ORDERS, type Override, type RunInput } from '../../engine/types.ts';
import { identify, type ModelSource } from '../open.ts';
import { importModel, type Wiring } from '../pytorch/import.ts';
import type { Layout } from '../pytorch/layouts.ts';
import { MAX_POSITIONS, type Plan } from '../pytorch/plan.ts';
import { checkVersion, damaged } from '../refusals.ts';
import { type StoredTensor, type StoredTensors, shapeText, toFloats } from '../stored.ts';

const VERSION = 1;

export interface RunFile {
  /** Free it when done. */
  model: Model;
  plan: Plan;
  /** With the file's labels, if it has any. */
  input: RunInput;
  /** Every entry of the file, by its key. */
  tensors: StoredTensors;
  reading: Words;
  notes: Words[];
}

function badEntry(key: string, stored: StoredTensor | undefined, expected: string): Problem {
  const found = stored && shapeText(stored.shape);
  return new Problem('bad_run_file', {
    en: `The run file's "${key}" ${found ? `has the shape ${found}` : 'is missing'}; it should be ${expected}. Record the run again.`,
    zh: `运行记录中的“${key}”${found ? `形状是 ${found}` : '缺失'}，应为 ${expected}。请重新记录。`,
  });
}

function rowsOf(core: Core, tensors: StoredTensors, key: string, like?: readonly (readonly number[])[]): number[][] {
  const stored = tensors.get(key);
  const [count = 0, length = 0] = stored?.shape ?? [];
  const fits = like
    ? count === like.length && length === like[0]?.length
    : count > 0 && length > 0 && Math.max(count, length) <= MAX_POSITIONS;
  if (stored?.shape.length !== 2 || !fits) {
    throw badEntry(
      key,
      stored,
      like ? shapeText([like.length, like[0]?.length ?? 0]) : `[batch ≤ ${MAX_POSITIONS}, length ≤ ${MAX_POSITIONS}]`,
    );
  }
  const values = toFloats(core, stored);
  return Array.from({ length: count }, (_, row) => [...values.subarray(row * length, (row + 1) * length)]);
}

/** How many sentences and heads a mask tells apart. */
function maskAxes(shape: readonly number[], layout: Layout, batch: number, heads: number): readonly number[] {
  if (shape.length !== 3) return shape.length === 2 ? [1, 1] : shape.slice(0, -2);
  const [first] = shape as [number];
  if (layout.maskAxis === 'batch') return [first, 1];
  return layout.maskAxis === 'batch and heads' && first === batch * heads ? [batch, heads] : [1, first];
}

const hide = (tensor: string, index: Override['index']): Override => ({ tensor, index, action: 'set', value: 0 });

/**
 * The core takes one mask for the whole batch. It gets what any sentence may see, and overrides hide the rest:
 * usually whole columns of padding.
 */
function decoderMask(core: Core, { tensors, model, plan }: RunFile, batch: number, length: number): Partial<RunInput> {
  const stored = tensors.get('run/mask');
  if (!stored) return { switches: { mask: 'none' } };
  const { heads } = model.config;
  const [sentences = 0, maskHeads = 0, ...more] = maskAxes(stored.shape, plan.layout, batch, heads);
  const square = stored.shape.slice(-2).every((size) => size === length);
  if (!square || more.length > 0 || ![1, batch].includes(sentences) || ![1, heads].includes(maskHeads)) {
    throw badEntry('run/mask', stored, shapeText([plan.layout.maskAxis === 'batch' ? batch : heads, length, length]));
  }
  const values = toFloats(core, stored);
  const mask = new Float32Array(values.length / sentences);
  values.forEach((value, cell) => {
    if (value !== 0) mask[cell % mask.length] = 1;
  });
  const overrides: Override[] = [];
  const places = Array.from({ length }, (_, place) => place);
  for (let matrix = 0; matrix < sentences * maskHeads && sentences > 1; matrix++) {
    const lead = [Math.floor(matrix / maskHeads), maskHeads > 1 ? matrix % maskHeads : null];
    for (const key of places) {
      const cell = (query: number): number => (matrix * length + query) * length + key;
      const hidden = places.filter((query) => values[cell(query)] === 0);
      const extra = hidden.filter((query) => mask[cell(query) % mask.length]);
      const queries = hidden.length === length && extra.length > 0 ? [null] : extra;
      overrides.push(...queries.map((query) => hide('decoder.*.self_attention.mask', [...lead, query, key])));
    }
  }
  return { mask, overrides };
}

function readInput(core: Core, file: RunFile): RunInput {
  const { tensors } = file;
  const source = rowsOf(core, tensors, 'run/source');
  const target = rowsOf(core, tensors, 'run/target');
  const padding = (key: string, ids: number[][], attentions: string[]): Override[] =>
    (tensors.has(key) ? rowsOf(core, tensors, key, ids) : []).flatMap((row, sentence) =>
      row.flatMap((kept, place) =>
        kept ? [] : attentions.map((name) => hide(`${name}.mask`, [sentence, null, null, place])),
      ),
    );
  const masking = decoderMask(core, file, target.length, target[0]?.length ?? 0);
  return {
    source,
    target,
    ...masking,
    overrides: [
      ...(masking.overrides ?? []),
      ...padding('run/source_mask', source, ['encoder.*.self_attention', 'decoder.*.cross_attention']),
      ...padding('run/target_mask', target, ['decoder.*.self_attention']),
    ],
    ...(tensors.has('run/labels') ? { labels: rowsOf(core, tensors, 'run/labels', target) } : {}),
  };
}

export function openRunFile(core: Core, source: ModelSource, wiring: Wiring = {}): RunFile {
  if (source.kind !== 'run') {
    throw new Problem('not_a_run_file', {
      en: 'This file holds a model but no recorded run. Record one with record.py, which "glassformer check --helper" prints.',
      zh: '这个文件里只有模型，没有运行记录。请先用 record.py 记录一次运行（“glassformer check --helper”可以输出这个脚本）。',
    });
  }
  checkVersion(source.file.metadata.get('format_version') ?? '1', VERSION);
  if (!NORM_ORDERS.some((order) => order === (wiring.normOrder ?? source.file.metadata.get('norm') ?? 'pre'))) {
    throw damaged({ en: 'its "norm" is neither "pre" nor "post"', zh: '其中的“norm”既不是“pre”也不是“post”' });
  }
  // A tensor that is left over is only worth a note here: if it matters, the comparison finds where.
  const imported = importModel(core, source.plan, { ...wiring, ignoreLeftOver: true });
  const file: RunFile = {
    ...imported,
    plan: source.plan,
    tensors: source.file.tensors,
    input: { source: [], target: [] },
  };
  try {
    return { ...file, input: readInput(core, file) };
  } catch (error) {
    file.model.free();
    throw error;
  }
}

export const readRunFile = (core: Core, bytes: Uint8Array, wiring?: Wiring): RunFile =>
  openRunFile(core, identify(core, bytes), wiring);
