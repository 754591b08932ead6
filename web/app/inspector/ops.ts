/** How the inspector shows each op of c/ops/. A new op needs one entry here, and a word for each new fact. */
import type { Words } from '../../engine/problem.ts';

/**
 * Pieces side by side, where a pair is a fraction. In a working, `{name}` is a fact of the explanation.
 * In a general formula, `_{…}` is a subscript and `^{…}` a superscript.
 */
export type Formula = readonly (string | readonly [above: string, below: string])[];

/** One equation: `fact = formula`, or with no fact the cell's own value. */
export interface Line {
  fact?: string;
  is: Formula;
  because?: Words;
}

export interface OpEntry {
  about: Words;
  /** In symbols. */
  formula(tensor: string): Formula;
  /** For a tensor that is not in our PyTorch file. */
  pytorch: string;
  /** With this cell's numbers. */
  working(facts: Readonly<Record<string, number>>, tensor: string): Line[];
  /** The fact that the explanation's terms add up to, and what one of them is. */
  terms?: { fact: string; each: Formula; are: Words };
}

const PRODUCTS = { fact: 'sum', each: ['{left} × {right}'], are: { en: 'products', zh: '个乘积' } };
const copied = (): Line[] => [{ is: ['{input}'] }];

/** A scale of √n or 1/√n is written so. */
function scaling(factor: number, tensor: string): Formula {
  const square = factor < 1 ? factor ** -2 : factor ** 2;
  const root = Math.round(square);
  if (!tensor.endsWith('scaled') || root < 2 || !(Math.abs(square / root - 1) < 1e-6)) return ['{input} × {factor}'];
  return [`{input} ${factor < 1 ? '÷' : '×'} √${root}`];
}

const triangle = (op: string, sign: string, about: Words): OpEntry => ({
  about,
  formula: () => [`M_{ij} = [ j − i ${sign} diagonal ]`],
  pytorch: `y = torch.${op}(torch.ones(rows, columns), diagonal)`,
  working: () => [
    {
      is: [`[ {column} − {row} ${sign} {diagonal} ]`],
      because: { en: '1 if true, 0 if false', zh: '成立为 1，不成立为 0' },
    },
  ],
});

export const OPS: Readonly<Record<string, OpEntry>> = {
  given: {
    about: { en: 'Not computed from anything: the trail ends here.', zh: '它不是算出来的，追溯到此为止。' },
    formula: () => [],
    pytorch: 'x = torch.tensor(values)',
    working: () => [],
  },
  same: {
    about: { en: 'The same numbers, passed on under a new name.', zh: '同样的数，换个名字继续传递。' },
    formula: () => ['y = x'],
    pytorch: 'y = x',
    working: copied,
  },
  split_heads: {
    about: {
      en: 'Each vector is cut into one piece per head. No number changes.',
      zh: '把每个向量切成几段，每个头一段，数值不变。',
    },
    formula: () => ['y_{h, t, d} = x_{t, h·n + d} ,  n = d_{k}'],
    pytorch: 'y = x.unflatten(-1, (heads, -1)).transpose(1, 2)',
    working: copied,
  },
  merge_heads: {
    about: {
      en: 'The heads’ pieces are laid end to end again. No number changes.',
      zh: '把各个头的结果首尾拼接起来，数值不变。',
    },
    formula: () => ['y = concat(head_{0}, head_{1}, …)'],
    pytorch: 'y = x.transpose(1, 2).flatten(2)',
    working: copied,
  },
  lookup: {
    about: { en: 'An id picks one row of a table.', zh: '按编号从表中取出一行。' },
    formula: () => ['y_{t} = table[ id_{t} ]'],
    pytorch: 'y = table[ids]',
    working: () => [{ is: ['{entry}'] }, { fact: 'row', is: ['{id}'] }],
  },
  sinusoid: {
    about: {
      en: 'A fixed wave for each pair of dimensions: sine in the even one, cosine in the odd one. It is never trained.',
      zh: '每两个维度共用一个固定频率：偶数维取正弦，奇数维取余弦。它不参与训练。',
    },
    formula: () => ['P_{t, 2i} = sin', ['t', 'base^{2i/d}'], 'P_{t, 2i+1} = cos', ['t', 'base^{2i/d}']],
    pytorch:
      'angle = position / base ** (2 * pair / width)\ntable = torch.where(dimension % 2 == 0, angle.sin(), angle.cos())',
    working: ({ dimension = 0, pair, width }) => [
      { is: [`${dimension % 2 ? 'cos' : 'sin'}({angle})`] },
      { fact: 'angle', is: [['{position}', `{base}^{2 × ${pair} ÷ ${width}}`]] },
    ],
  },
  scale: {
    about: { en: 'Every number is multiplied by the same constant.', zh: '每个数都乘以同一个常数。' },
    formula(tensor) {
      if (tensor.endsWith('embedding.scaled')) return ['y = x × √d_{model}'];
      return tensor.endsWith('attention.scaled') ? ['S =', ['Q K^{T}', '√d_{k}']] : ['y = c × x'];
    },
    pytorch: 'y = x * factor',
    working: ({ factor = 1 }, tensor) => [{ is: scaling(factor, tensor) }],
  },
  add: {
    about: { en: 'Two tensors of one shape are added, cell by cell.', zh: '两个形状相同的张量逐元素相加。' },
    formula(tensor) {
      if (tensor.endsWith('position.sum')) return ['y_{t} = x_{t} + P_{t}'];
      return /(attention|feed_forward)\.sum$/.test(tensor) ? ['y = x + branch(x)'] : ['y = a + b'];
    },
    pytorch: 'y = a + b',
    working: () => [{ is: ['{left} + {right}'] }],
  },
  dropout: {
    about: {
      en: 'Each cell is zeroed with probability p. The rest grow, so that on average nothing changes.',
      zh: '每个数以概率 p 被置为 0，其余的相应放大，使期望不变。',
    },
    formula: () => ['y = x × kept ×', ['1', '1 − p']],
    pytorch: 'y = F.dropout(x, p)',
    working: () => [{ is: ['{input} × {kept} ×', ['1', '1 − {rate}']] }],
  },
  relu: {
    about: { en: 'A negative number becomes 0. A positive one passes unchanged.', zh: '负数变为 0，正数原样通过。' },
    formula: () => ['y = max(0, x)'],
    pytorch: 'y = torch.relu(x)',
    working: () => [{ is: ['max(0, {input})'] }],
  },
  linear: {
    about: {
      en: 'Each output is the input’s dot product with one row of W, plus a bias. W is stored as [outputs, inputs], hence the transpose.',
      zh: '每个输出是输入与 W 的一行的点积，再加上偏置。W 按 [输出, 输入] 存放，所以要转置。',
    },
    formula: (tensor) => [`${/\.([qkv])$/.exec(tensor)?.[1]?.toUpperCase() ?? 'y'} = x W^{T} + b`],
    pytorch: 'y = F.linear(x, weight, bias)',
    working: (facts) => [{ is: ['bias' in facts ? '{sum} + {bias}' : '{sum}'] }],
    terms: PRODUCTS,
  },
  matmul_transposed: {
    about: {
      en: 'Cell (i, j) is the dot product of row i of one with row j of the other.',
      zh: '第 (i, j) 格是前者第 i 行与后者第 j 行的点积。',
    },
    formula: (tensor) => [
      tensor.endsWith('scores') ? '(Q K^{T})_{ij} = Σ_{d} Q_{id} K_{jd}' : 'y_{ij} = Σ_{d} a_{id} b_{jd}',
    ],
    pytorch: 'y = a @ b.transpose(-2, -1)',
    working: () => [{ is: ['{sum}'] }],
    terms: PRODUCTS,
  },
  matmul: {
    about: {
      en: 'Row i is a mix of the second matrix’s rows, weighted by row i of the first.',
      zh: '第 i 行是后一个矩阵各行的加权和，权重来自前一个矩阵的第 i 行。',
    },
    formula: (tensor) => [
      tensor.endsWith('context') ? '(A V)_{id} = Σ_{j} A_{ij} V_{jd}' : 'y_{id} = Σ_{j} a_{ij} b_{jd}',
    ],
    pytorch: 'y = a @ b',
    working: () => [{ is: ['{sum}'] }],
    terms: PRODUCTS,
  },
  tril: triangle('tril', '≤', {
    en: 'Ones on and below a diagonal, zeros above it.',
    zh: '对角线及其下方为 1，上方为 0。',
  }),
  triu: triangle('triu', '≥', {
    en: 'Ones on and above a diagonal, zeros below it.',
    zh: '对角线及其上方为 1，下方为 0。',
  }),
  attention_mask: {
    about: {
      en: 'A query may see a key (1) if the pattern allows it and the key is not padding. 0 hides.',
      zh: '图案允许且该键不是填充时，查询才能看到它（1）；0 表示遮住。',
    },
    formula: () => ['M_{ij} = allowed_{ij} × real_{j}'],
    pytorch: 'mask = pattern * (ids != padding)[:, None, None, :]',
    working: ({ pattern, allowed, real, key = 0, length = 0 }) => [
      { is: ['{allowed} × {real}'] },
      ...(pattern === undefined
        ? []
        : [{ fact: 'allowed', is: [`[ {pattern} ${(pattern !== 0) === (allowed === 1) ? '≠' : '='} 0 ]`] }]),
      // With the padding mask off, every key counts as real.
      ...(real === Number(key < length) ? [{ fact: 'real', is: ['[ {key} < {length} ]'] }] : []),
    ],
  },
  masked_fill: {
    about: {
      en: 'Where the mask is 0 the score is overwritten. Elsewhere it passes.',
      zh: '掩码为 0 处的分数被改写，其余原样通过。',
    },
    formula: () => ['S_{ij} ← fill  if  M_{ij} = 0'],
    pytorch: 'y = scores.masked_fill(mask == 0, fill)',
    working: ({ mask }) => [{ is: [mask === 0 ? '{fill}' : '{input}'] }, { fact: 'visible', is: ['{mask}'] }],
  },
  softmax: {
    about: {
      en: 'Turns a row into shares that sum to 1. Subtracting the row’s largest number m first changes nothing, and keeps exp from overflowing.',
      zh: '把一行数变成总和为 1 的比例。先减去该行的最大值 m 不改变结果，却能防止 exp 溢出。',
    },
    formula: (tensor) =>
      tensor.endsWith('weights')
        ? ['A_{ij} =', ['exp(S_{ij} − m)', 'Σ_{k} exp(S_{ik} − m)']]
        : ['p_{i} =', ['exp(x_{i} − m)', 'Σ_{k} exp(x_{k} − m)']],
    pytorch: 'y = x.softmax(dim=-1)',
    working: () => [{ is: [['exp({input} − {largest})', '{total}']] }],
    terms: { fact: 'total', each: ['exp({left} − {largest})'], are: { en: 'exponentials', zh: '个指数值' } },
  },
  norm: {
    about: {
      en: 'One token’s vector loses its mean μ and is divided by its spread σ. The gain g and bias b are learned.',
      zh: '一个词元的向量先减去均值 μ，再除以标准差 σ。增益 g 和偏置 b 是学出来的。',
    },
    formula: () => ['y_{i} = g_{i}', ['x_{i} − μ', 'σ'], '+ b_{i}'],
    pytorch: 'y = gain * (x - x.mean(-1, keepdim=True)) / spread + bias',
    working: ({ pytorch }) => [
      { is: ['{gain} ×', ['{input} − {mean}', '{divisor}'], '+ {bias}'] },
      { fact: 'divisor', is: [pytorch ? '√({variance} + {epsilon})' : '√({variance}) + {epsilon}'] },
      { fact: 'variance', is: ['{squares} ÷ {count}'] },
    ],
    terms: { fact: 'squares', each: ['({left} − {mean})^{2}'], are: { en: 'squares', zh: '个平方项' } },
  },
  cross_entropy: {
    about: {
      en: 'The surprise at the right token: 0 if the model was sure of it, and large if it was not.',
      zh: '模型对正确词元的“意外程度”：十分确定时为 0，越没料到就越大。',
    },
    formula: () => ['loss = −ln p_{label}'],
    pytorch: 'loss = F.cross_entropy(logits, labels, ignore_index=-1, reduction="none")',
    working({ label = -1, smoothing }) {
      const labelled = { fact: 'answer', is: ['{label}'] };
      if (label < 0) return [{ is: ['0'], because: { en: 'padding has no loss', zh: '填充不计损失' } }, labelled];
      if (!smoothing) return [{ is: ['−ln({probability})'] }, labelled];
      return [
        { is: ['(1 − {smoothing}) × {surprise} + {smoothing} × {mean_surprise}'] },
        { fact: 'surprise', is: ['−ln({probability})'] },
        labelled,
      ];
    },
  },
  mean_loss: {
    about: { en: 'The average over all tokens that are not padding.', zh: '对所有非填充词元取平均。' },
    formula: () => ['L =', ['Σ_{t} loss_{t}', 'n']],
    pytorch: 'loss = losses.sum() / count',
    working: () => [{ is: [['{sum}', '{count}']] }],
    terms: { fact: 'sum', each: ['{left}'], are: { en: 'losses', zh: '个损失' } },
  },
};
