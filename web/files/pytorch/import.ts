/** Builds the model that a plan describes, and says what had to be assumed. */
import type { Core } from '../../engine/core.ts';
import type { Model } from '../../engine/model.ts';
import { Problem, type Words } from '../../engine/problem.ts';
import { NORM_ORDERS, type Switches } from '../../engine/types.ts';
import { agreement } from '../agreement.ts';
import { listed, shownName } from '../refusals.ts';
import { countOf, toFloats } from '../stored.ts';
import { buildModel, refuseMismatches } from '../weights.ts';
import type { Plan, PlannedWeight } from './plan.ts';

/** What a state_dict cannot tell. */
export interface Wiring extends Partial<Pick<Switches, 'normOrder' | 'normFormula' | 'noEmbeddingScale'>> {
  heads?: number;
  /** Opens the model although the file has tensors that it does not use. */
  ignoreLeftOver?: boolean;
}

/** What a whole module's attributes or a run file's metadata do tell. */
export function recordedWiring({ dict: { attributes } }: Plan): Wiring {
  const heads = Number(['heads', 'head', 'h', 'num_heads'].map((name) => attributes.get(name)).find(Boolean));
  const normFirst = attributes.get('norm_first');
  const norm = typeof normFirst === 'boolean' ? (normFirst ? 'pre' : 'post') : attributes.get('norm');
  return { heads: heads > 0 ? heads : undefined, normOrder: NORM_ORDERS.find((order) => order === norm) };
}

export const possibleHeads = (width: number): number[] =>
  Array.from({ length: Math.min(width, 64) }, (_, place) => place + 1).filter((heads) => width % heads === 0);

export function checkPlan({ mismatches }: Plan, ignoreLeftOver = false): void {
  const broken = mismatches.missing.length + mismatches.wrongShape.length > 0;
  if (!broken && ignoreLeftOver) return;
  refuseMismatches(
    mismatches,
    broken
      ? {
          en: 'Check that the whole model was saved, and that its modules keep their usual names and sizes.',
          zh: '请确认保存的是完整的模型，并且各模块的名字和大小没有改动。',
        }
      : {
          en: 'If the model uses them, our results will differ from its own. If it does not, open it with --ignore-left-over.',
          zh: '如果模型用到了这些张量，我们的结果会与它不同；如果没有用到，可以加上 --ignore-left-over 打开。',
        },
  );
}

/** Writes one weight, and returns a note if it is a positional table that needs one. */
function writeWeight(model: Model, { info: { name, kind }, key, third, stored }: PlannedWeight): Words | undefined {
  const shown = shownName(key);
  if (!stored) {
    return {
      en: `The file has no positional table (${shown}), so the sine and cosine formula is used.`,
      zh: `文件中没有位置编码表（${shown}），因此使用正弦、余弦公式。`,
    };
  }
  const count = countOf(model.weights.info(name).shape);
  const start = (third ?? 0) * count;
  const values = toFloats(model.core, stored).subarray(start, start + count);
  // Half precision alone moves a value of the table by up to 1/512.
  const tolerance = stored.dtype.endsWith('F16') ? 4e-3 : undefined;
  const differing =
    kind === 'buffer' && agreement(model.core, values, model.weights.read(name).values, tolerance).differing;
  model.write(name, values);
  if (!differing) return undefined;
  return {
    en: `The positional table ${shown} differs from the sine and cosine formula in ${differing} of ${count} cells. The file's own table is used.`,
    zh: `位置编码表 ${shown} 的 ${count} 个数中有 ${differing} 个与正弦、余弦公式不同，这里使用文件自带的表。`,
  };
}

/** nn.Transformer's outer parts were found by their names, so say which they are. */
function outerParts({ layout, weights }: Plan): Words {
  if (layout.name !== 'nn.Transformer') return { en: '', zh: '' };
  const [source, target, output] = ['encoder.embedding.table', 'decoder.embedding.table', 'output.logits.weight'].map(
    (name) => shownName(weights.find(({ info }) => info.name === name)?.key ?? ''),
  );
  return {
    en: ` The source embedding is ${source}, the target embedding ${target}, and the output layer ${output}.`,
    zh: `源词嵌入是 ${source}，目标词嵌入是 ${target}，输出层是 ${output}。`,
  };
}

function wiringNote(plan: Plan, { config, switches }: Model): Words {
  const { layout, dict } = plan;
  const outer = outerParts(plan);
  const pre = switches.normOrder === 'pre';
  const pytorch = switches.normFormula === 'pytorch';
  const scaled = !switches.noEmbeddingScale;
  const place = dict.place && ` (${shownName(dict.place)})`;
  return {
    en: `Read as ${layout.words.en}${place}: ${config.heads} heads, ${pre ? 'pre' : 'post'}-norm, ${pytorch ? "PyTorch's LayerNorm" : 'LayerNorm with the sample deviation'}, ReLU, embeddings ${scaled ? 'times √width' : 'not scaled'}.${outer.en}`,
    zh: `模型结构：${layout.words.zh}${place}，${config.heads} 个头，${pre ? '前置' : '后置'}归一化，${pytorch ? 'PyTorch 的 LayerNorm' : '使用样本标准差的 LayerNorm'}，ReLU，词嵌入${scaled ? '乘以 √d_model' : '不缩放'}。${outer.zh}`,
  };
}

function planNotes({ sizes, weights, mismatches }: Plan): Words[] {
  const notes: Words[] = [];
  const tables = weights.filter(({ info }) => info.kind === 'buffer');
  const rows = Math.max(...tables.map(({ stored }) => countOf(stored?.shape ?? []) / sizes.width));
  if (rows > sizes.maxLength) {
    notes.push({
      en: `Of the file's ${rows} positions, the first ${sizes.maxLength} are kept.`,
      zh: `文件中有 ${rows} 个位置，这里保留前 ${sizes.maxLength} 个。`,
    });
  }
  if (mismatches.leftOver.length > 0) {
    const { en, zh } = listed(mismatches.leftOver, 40);
    notes.push({ en: `These tensors are left over, and not used: ${en}.`, zh: `以下张量是多余的，没有用到：${zh}。` });
  }
  return notes;
}

export interface Imported {
  model: Model;
  /** How the file was read. */
  reading: Words;
  /** Anything else that the user should know. */
  notes: Words[];
}

/** `wiring` comes first, then what the file records, then what is usual for its layout. */
export function importModel(core: Core, plan: Plan, wiring: Wiring = {}): Imported {
  checkPlan(plan, wiring.ignoreLeftOver);
  const recorded = recordedWiring(plan);
  const heads = wiring.heads ?? recorded.heads;
  if (heads === undefined) {
    const choices = possibleHeads(plan.sizes.width);
    throw new Problem('heads_needed', {
      en: `A state_dict does not record its number of attention heads. Give it with --heads: for a width of ${plan.sizes.width} it may be ${choices.join(', ')}.`,
      zh: `state_dict 里没有记录注意力头数，请用 --heads 指定。宽度为 ${plan.sizes.width} 时，可以是 ${choices.join('、')}。`,
    });
  }
  const switches = {
    normOrder: wiring.normOrder ?? recorded.normOrder ?? plan.layout.switches.normOrder,
    normFormula: wiring.normFormula ?? plan.layout.switches.normFormula,
    noEmbeddingScale: wiring.noEmbeddingScale ?? false,
  };
  return buildModel(core, { ...plan.sizes, heads }, switches, (model) => {
    // Both stacks may share one table, which is then worth one note.
    const byKey = new Map(plan.weights.map((weight) => [weight.key, writeWeight(model, weight)]));
    const notes = [...planNotes(plan), ...[...byKey.values()].filter((note) => note !== undefined)];
    return { model, reading: wiringNote(plan, model), notes };
  });
}
