/** Finds a difference's likely cause by making each well-known mistake on our side, and seeing if it vanishes. */
import { Run } from '../../engine/model.ts';
import type { Words } from '../../engine/problem.ts';
import type { RunInput, Switches } from '../../engine/types.ts';
import { compareEntries, type Entry } from './entries.ts';
import type { RunFile } from './run-file.ts';

export interface Cause {
  code: string;
  words: Words;
  /** The same mistake, as switches of ours. */
  switches: Partial<Switches>;
}

function knownCauses({ normOrder, normFormula, noEmbeddingScale }: Switches): Cause[] {
  const pre = normOrder === 'pre';
  const sample = normFormula === 'sample';
  return [
    {
      code: 'attention_scale',
      switches: { noAttentionScale: true },
      words: {
        en: 'The attention scores are not scaled. Divide Q·Kᵀ by sqrt(d_k), where d_k is the width of one head.',
        zh: '注意力分数没有缩放。Q·Kᵀ 要除以 sqrt(d_k)，其中 d_k 是一个头的宽度。',
      },
    },
    {
      code: 'mask_unused',
      switches: { mask: 'none' },
      words: {
        en: 'The mask is not applied. Check that it reaches the attention, and that the result of masked_fill is assigned.',
        zh: '掩码没有起作用。请检查它是否传到了注意力里，以及 masked_fill 的返回值是否赋给了变量。',
      },
    },
    {
      code: 'mask_polarity',
      switches: { maskInverted: true },
      words: {
        en: 'The mask is read with the opposite polarity: it hides where it is 1. Fill where mask == 0.',
        zh: '掩码的含义弄反了：被遮住的是值为 1 的位置。应当在 mask == 0 的位置填充。',
      },
    },
    {
      code: 'mask_transposed',
      switches: { mask: 'triu' },
      words: {
        en: 'The mask in effect is triu, which hides the past and shows the future. Use tril.',
        zh: '实际生效的掩码是 triu，它遮住过去、露出未来。应当使用 tril。',
      },
    },
    {
      code: 'mask_not_recorded',
      switches: { mask: 'tril' },
      words: {
        en: 'The model applies a causal mask (tril), which is not the mask in the run file. Record the mask that it uses.',
        zh: '模型实际使用的是因果掩码（tril），与运行记录中的掩码不同。请记录它真正使用的掩码。',
      },
    },
    {
      code: 'mask_fill_zero',
      switches: { maskFill: '0' },
      words: {
        en: 'The mask fills hidden scores with 0, and softmax still gives those weight. Fill with -1e9.',
        zh: '掩码把被遮住的分数填成了 0，经过 softmax 后它们仍有权重。应当填 -1e9。',
      },
    },
    {
      code: 'mask_fill_infinity',
      switches: { maskFill: '-infinity' },
      words: {
        en: 'The mask fills with -infinity, so a row that is wholly hidden becomes NaN. Leave each row one key.',
        zh: '掩码填的是负无穷，整行都被遮住时会得到 NaN。请保证每行至少留下一个键。',
      },
    },
    {
      code: 'norm_formula',
      switches: { normFormula: sample ? 'pytorch' : 'sample' },
      words: {
        en: `The LayerNorm formula is the other one: its variance divides by ${sample ? "n, as PyTorch's does, not by n - 1" : 'n - 1, not by n'}. Both train well.`,
        zh: `LayerNorm 用的是另一种公式：方差除以 ${sample ? 'n（与 PyTorch 相同），而不是 n - 1' : 'n - 1，而不是 n'}。两种写法都能正常训练。`,
      },
    },
    {
      code: 'norm_order',
      switches: { normOrder: pre ? 'post' : 'pre' },
      words: {
        en: `The norm order is ${pre ? 'post-norm, norm(x + f(x))' : 'pre-norm, x + f(norm(x))'}. If that is meant, record with norm="${pre ? 'post' : 'pre'}".`,
        zh: `归一化的顺序是${pre ? '后置：norm(x + f(x))' : '前置：x + f(norm(x))'}。如果本来就想这样写，请在记录时加上 norm="${pre ? 'post' : 'pre'}"。`,
      },
    },
    {
      code: 'embedding_scale',
      switches: { noEmbeddingScale: !noEmbeddingScale },
      words: noEmbeddingScale
        ? {
            en: 'The embedding scale is in use: rows are multiplied by sqrt(d_model).',
            zh: '词嵌入乘了 sqrt(d_model)。',
          }
        : {
            en: 'The embedding scale is missing. Multiply the looked-up rows by sqrt(d_model).',
            zh: '词嵌入没有缩放。查表得到的向量要乘以 sqrt(d_model)。',
          },
    },
    {
      code: 'positions',
      switches: { noPositions: true },
      words: { en: 'The positional encoding is never added to the embeddings.', zh: '位置编码没有加到词嵌入上。' },
    },
    {
      code: 'residuals',
      switches: { noResiduals: true },
      words: {
        en: "The residual connections are missing. Add each sublayer's input to its output.",
        zh: '缺少残差连接。每个子层的输出都要加上它的输入。',
      },
    },
    {
      code: 'head_transpose',
      switches: { noHeadTranspose: true },
      words: {
        en: 'The heads are split by a reshape alone, which mixes up tokens and heads. Reshape to [batch, token, head, d_k], then transpose(1, 2).',
        zh: '拆分多头时只做了 reshape，词元和头混在了一起。应先变形为 [batch, token, head, d_k]，再 transpose(1, 2)。',
      },
    },
  ];
}

/** The file's input, with these mistakes made. */
export function inputWith({ input }: RunFile, causes: readonly Cause[]): RunInput {
  const changes: Partial<Switches> = Object.assign({}, ...causes.map(({ switches }) => switches));
  const changed = { ...input, labels: undefined, switches: { ...input.switches, ...changes } };
  if (!changes.mask) return changed;
  // Another pattern takes the place of the recorded mask, padding and all.
  const overrides = input.overrides?.filter(({ tensor }) => !tensor.startsWith('decoder.*.self_attention'));
  return { ...changed, mask: undefined, overrides };
}

interface Trial {
  causes: Cause[];
  /** The keys that agree before the first that does not. */
  agreed: Set<string>;
  first?: Entry;
}

export interface Diagnosis {
  /** In the order in which they show. */
  causes: Cause[];
  /** The first difference that remains with all of them made. */
  remaining?: Entry;
}

export function diagnose(file: RunFile, tolerance?: number): Diagnosis {
  const run = new Run(file.model.core);
  function attempt(causes: Cause[]): Trial {
    const agreed = new Set<string>();
    for (const entry of compareEntries(file, inputWith(file, causes), run, tolerance)) {
      if (!entry.agrees) return { causes, agreed, first: entry };
      agreed.add(entry.key);
    }
    return { causes, agreed };
  }

  /** The trial that gets furthest past the first difference of `from`, if any gets past it. */
  function improve(from: Trial, first: Entry): Trial | undefined {
    const furthest = (trials: Trial[]): Trial | undefined =>
      trials.filter(({ agreed }) => agreed.has(first.key)).sort((a, b) => b.agreed.size - a.agreed.size)[0];
    const unused = known.filter((cause) => !from.causes.includes(cause));
    const singles = unused.map((cause) => attempt([...from.causes, cause]));
    const single = furthest(singles);
    if (single) return single;
    // Two mistakes may show in the same tensor. Each then changes it, and spoils nothing before it.
    const relevant = unused.filter((_, place) => {
      const other = singles[place]?.first;
      return other?.key === first.key && other.cells?.error !== first.cells?.error;
    });
    return furthest(
      relevant.flatMap((a, place) => relevant.slice(place + 1).map((b) => attempt([...from.causes, a, b]))),
    );
  }

  const known = knownCauses(file.model.switches);
  try {
    let best = attempt([]);
    for (let next: Trial | undefined = best; next; next = best.first && improve(best, best.first)) best = next;
    return { causes: best.causes, remaining: best.first };
  } finally {
    run.free();
  }
}
