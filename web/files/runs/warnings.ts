/** What is worth knowing about a run even where it agrees with ours. */
import { statistics } from '../../engine/analysis/statistics.ts';
import type { Run } from '../../engine/model.ts';
import type { Words } from '../../engine/problem.ts';
import { agreement } from '../agreement.ts';
import { listed, shownName } from '../refusals.ts';
import { toFloats } from '../stored.ts';
import { STACKS } from '../weights.ts';
import { ACTIVATION, type Entry } from './entries.ts';
import type { RunFile } from './run-file.ts';

export interface Warning {
  code: 'mask_leaks' | 'identical_layers' | 'identical_projections' | 'not_finite' | 'rounding' | 'not_compared';
  words: Words;
  /** Where in the model it lies, under our name. */
  tensor?: string;
}

/** How a mask lets a position see past itself, if it does. */
function leakIn(values: Float32Array, length: number): Words | undefined {
  const queryOf = (cell: number): number => Math.floor(cell / length) % length;
  for (let start = 0; start < values.length; start += length) {
    const query = queryOf(start);
    const last = values.subarray(start, start + length).findLastIndex(Boolean);
    if (last < 0 && query < length - 1) {
      return {
        en: `it hides all of row ${query}, and softmax then spreads that row evenly over every position`,
        zh: `第 ${query} 行全被遮住，softmax 会把这一行的权重平均分给所有位置`,
      };
    }
    if (last <= query) continue;
    const hidesPast = values.every((shown, cell) => !shown || cell % length >= queryOf(cell));
    return {
      en: `position ${query} can see position ${last}${hidesPast ? ', and the past is hidden, as with torch.triu' : ''}`,
      zh: `位置 ${query} 能看到位置 ${last}${hidesPast ? '，过去的位置反而被遮住，torch.triu 就是这样' : ''}`,
    };
  }
  return undefined;
}

function leakingMask(run: Run): Warning[] {
  const { values, shape } = run.read('decoder.0.self_attention.mask');
  const leak = leakIn(values, shape[3] as number);
  if (!leak) return [];
  const words = {
    en: `The decoder's mask leaks the future: ${leak.en}. A model trained like this copies its answers, so its loss is low and what it generates is nonsense. Where 0 hides, the causal mask is torch.tril(ones). Train again with it.`,
    zh: `解码器的掩码泄露了未来：${leak.zh}。这样训练的模型只会照抄答案，所以损失很低，生成的内容却是乱的。在“0 表示遮住”的约定下，因果掩码是 torch.tril(ones)，请改用它重新训练。`,
  };
  return [{ code: 'mask_leaks', tensor: 'decoder.0.self_attention.weights', words }];
}

function identicalWeights({ model, plan }: RunFile): Warning[] {
  const { core, weights, config } = model;
  const matrices = weights.tensors().flatMap(({ name }) => (name.endsWith('.weight') ? [name] : []));
  const equal = (a: string, b: string, rows?: [number, number]): boolean =>
    agreement(core, weights.read(a, [rows ?? null]).values, weights.read(b, [rows ?? null]).values, 0).differing === 0;
  // Nearly always the first row settles it.
  const same = (a: string, b: string): boolean => equal(a, b, [0, 1]) && equal(a, b);

  const warnings: Warning[] = [];
  for (const stack of STACKS) {
    const layers = Array.from({ length: config[`${stack}Layers`] }, (_, layer) => layer);
    const parts = matrices.filter((name) => name.startsWith(`${stack}.0.`));
    const inLayer = (name: string, layer: number): string => name.replace('.0.', `.${layer}.`);
    const alike = (a: number, b: number): boolean => parts.every((name) => same(inLayer(name, a), inLayer(name, b)));
    const twins = layers.filter((a) => layers.some((b) => a !== b && alike(a, b)));
    if (twins.length === 0) continue;
    const list = plan.layout.layers[stack];
    warnings.push({
      code: 'identical_layers',
      tensor: `${stack}.${twins[1]}.self_attention`,
      words: {
        en: `Layers ${twins.join(', ')} of ${list} are identical. Deep copies start equal and drift apart in training; one module listed twice never does. Initialise each layer after copying.`,
        zh: `${list} 的第 ${twins.join('、')} 层完全相同。深拷贝出来的层起初相同，训练后会逐渐分开；同一个模块重复放入列表则永远相同。请在复制后重新初始化各层。`,
      },
    });
  }
  const query = matrices.find((name) => name.endsWith('.q.weight') && same(name, name.replace('.q.', '.k.')));
  if (query) {
    const key = shownName(plan.weights.find(({ info }) => info.name === query)?.key ?? query);
    warnings.push({
      code: 'identical_projections',
      tensor: query,
      words: {
        en: `The query and key projections are identical, first at ${key}. Initialise each linear layer after copying.`,
        zh: `查询和键的投影矩阵完全相同，最早出现在 ${key}。请在复制线性层之后重新初始化。`,
      },
    });
  }
  return warnings;
}

function nonFinite({ model: { core }, plan }: RunFile, entries: readonly Entry[]): Warning[] {
  const weight = plan.weights.find(({ stored }) => stored && statistics(core, toFloats(core, stored)).nonFinite > 0);
  const output = entries.find(({ cells }) => cells?.nonFinite);
  const found = weight ? { key: weight.key, tensor: weight.info.name } : output;
  if (!found) return [];
  const key = shownName(found.key);
  const words = {
    en: `There are non-finite values (NaN or infinity), first in ${key}. ${weight ? 'Training diverged: lower the learning rate, or warm it up.' : 'Look for a division by 0, or a row of scores that is all -infinity.'}`,
    zh: `出现了非有限值（NaN 或无穷大），最早在 ${key}。${weight ? '训练已经发散，请降低学习率或加上预热。' : '请检查是否除以了 0，或者某一行分数全是负无穷。'}`,
  };
  return [{ code: 'not_finite', tensor: found.tensor, words }];
}

function rounding(entries: readonly Entry[]): Warning[] {
  const noisy = entries.filter(({ onlyRounding }) => onlyRounding);
  if (!noisy[0]) return [];
  const { key, tensor } = noisy[0];
  const words = {
    en: `This model magnifies float32 rounding. ${noisy.length} outputs, from ${key} on, are outside the tolerance, but ours move as much when only the last bits change, so they count as agreeing. Very large attention scores do this: try smaller embeddings.`,
    zh: `这个模型会放大 float32 的舍入误差。从 ${key} 起有 ${noisy.length} 个输出超出了容差，但只改动最后几个二进制位，我们的结果也会变化这么多，所以仍算作一致。这通常是因为注意力分数太大，可以试着把词嵌入初始化得小一些。`,
  };
  return [{ code: 'rounding', tensor, words }];
}

function notCompared({ tensors }: RunFile, entries: readonly Entry[]): Warning[] {
  const compared = new Set(entries.map(({ key }) => key));
  const keys = [...tensors.keys()].filter((key) => key.startsWith(ACTIVATION) && !compared.has(key));
  if (keys.length === 0) return [];
  const { en, zh } = listed(keys);
  const words = {
    en: `These have no counterpart in our model, and were not compared: ${en}.`,
    zh: `以下输出在我们的模型里没有对应的张量，未做比较：${zh}。`,
  };
  return [{ code: 'not_compared', words }];
}

/** `run` should be ours with the likely causes applied, so that its mask is the one that their model really used. */
export function findWarnings(file: RunFile, run: Run, entries: readonly Entry[]): Warning[] {
  return [
    ...leakingMask(run),
    ...identicalWeights(file),
    ...nonFinite(file, entries),
    ...rounding(entries),
    ...notCompared(file, entries),
  ];
}
