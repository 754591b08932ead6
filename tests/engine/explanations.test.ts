/** Recomputes cells by evaluating the very formulas that the inspector shows, with the numbers that the core gives. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { OPS } from '../../web/app/inspector/ops.ts';
import { FACT_WORDS } from '../../web/app/inspector/words.ts';
import { Model } from '../../web/engine/model.ts';
import { describeBothCores } from '../support/cores.ts';
import { repoPath } from '../support/paths.ts';

const CONFIG = {
  width: 12,
  heads: 3,
  feedForward: 19,
  encoderLayers: 2,
  decoderLayers: 2,
  sourceVocabulary: 11,
  targetVocabulary: 13,
  maxLength: 16,
};
const BATCH = {
  source: [
    [3, 4, 5, 6, 2],
    [7, 8, 2],
  ],
  target: [
    [1, 9, 10],
    [1, 5, 6, 12],
  ],
  labels: [
    [9, 10, 2],
    [5, 6, 12, 2],
  ],
};
const CASES = {
  'the default model': {},
  dropout: { dropout: 0.3, seed: 5 },
  'post-norm with PyTorch’s formula': { switches: { normOrder: 'post', normFormula: 'pytorch' } },
  'an inverted triu filled with 0': { switches: { mask: 'triu', maskDiagonal: 1, maskInverted: true, maskFill: '0' } },
  'everything turned off': {
    switches: {
      noPaddingMask: true,
      noPositions: true,
      noResiduals: true,
      noAttentionScale: true,
      noHeadTranspose: true,
    },
  },
};
const SAMPLES = 12;
/** Float32 rounding over a sum of up to 19 terms. */
const TOLERANCE = 1e-5;

const AS_JAVASCRIPT = [
  [/\^\{([^}]*)\}/g, '**($1)'],
  [/\[(.*) = (.*)\]/, '[$1 === $2]'],
  [/\[(.*)\]/, 'Number($1)'],
  [/√(\d+)/g, '√($1)'],
  [/\b(exp|sin|cos|max)\(/g, 'Math.$1('],
  ...Object.entries({
    'ln(': 'Math.log(',
    '√': 'Math.sqrt',
    '×': '*',
    '÷': '/',
    '−': '-',
    '≤': '<=',
    '≥': '>=',
    '≠': '!==',
  }),
];

function evaluate(formula, operands) {
  const text = formula.map((part) => (typeof part === 'string' ? part : `((${part[0]}) / (${part[1]}))`)).join(' ');
  const code = AS_JAVASCRIPT.reduce(
    (so, [symbol, word]) => (typeof symbol === 'string' ? so.replaceAll(symbol, word) : so.replace(symbol, word)),
    text,
  );
  const filled = code.replace(/\{(\w+)\}/g, (_, name) => {
    assert.ok(operands[name].cell || FACT_WORDS[name], `the fact "${name}" has no word`);
    return `(${operands[name].value})`;
  });
  return new Function(`return ${filled}`)();
}

function checkCell(tape, cell) {
  const where = `${cell.tensor}[${cell.index}]`;
  const close = (actual, expected, what) =>
    assert.ok(
      Math.abs(actual - expected) <= TOLERANCE * Math.max(1, Math.abs(expected)),
      `${where}, ${what}: ${actual} is not ${expected}`,
    );
  const stored = ({ tensor, index }) => tape.read(tensor, index).values[0];
  const { op, value, facts, terms } = tape.explain(cell);
  assert.equal(value, stored(cell), where);

  for (const operand of [...Object.values(facts), ...terms.flatMap(({ left, right }) => [left, right])]) {
    if (operand?.cell) assert.equal(operand.value, stored(operand.cell), `${where} misquotes ${operand.cell.tensor}`);
  }
  const numbers = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, fact.value]));
  const lines = OPS[op].working(numbers, cell.tensor);
  assert.equal(lines.filter(({ fact }) => !fact).length, op === 'given' ? 0 : 1, where);
  for (const { fact, is } of lines) {
    const found = evaluate(is, facts);
    if (!fact) close(found, value, 'its value');
    else if (fact in facts) close(found, numbers[fact], fact);
    if (fact) assert.ok(FACT_WORDS[fact], `the line "${fact}" has no word`);
  }

  const sum = OPS[op].terms;
  assert.equal(terms.length > 0, sum !== undefined, where);
  if (!sum) return;
  for (const { left, right, value: term } of terms)
    close(evaluate(sum.each, { ...facts, left, right }), term, 'a term');
  close(
    terms.reduce((total, term) => total + term.value, 0),
    numbers[sum.fact],
    sum.fact,
  );
  if (op === 'norm')
    close(terms.reduce((total, { left }) => total + left.value, 0) / terms.length, numbers.mean, 'mean');
}

describeBothCores('explanations', (core) => {
  const model = new Model(core, CONFIG).initialise(1);
  // A fresh model's gains are 1 and its biases 0, which would hide a formula that left them out.
  for (const [seed, { name, shape }] of model.weights.tensors().entries()) {
    const values = fc.sample(fc.integer({ min: -100, max: 100 }), { seed, numRuns: shape[0], unbiased: true });
    if (shape.length === 1)
      model.write(
        name,
        values.map((value) => value / 100),
      );
  }

  for (const [title, conditions] of Object.entries(CASES)) {
    test(`sampled cells of every tensor follow from their explanations: ${title}`, () => {
      const run = model.run({ ...BATCH, ...conditions });
      const tensors = [...model.weights.tensors(), ...run.tensors()];
      assert.ok(tensors.some(({ name }) => name === 'loss.mean'));
      assert.equal(
        tensors.some(({ op }) => op === 'dropout'),
        'dropout' in conditions,
      );
      for (const [seed, { name, shape }] of tensors.entries()) {
        const anyIndex = fc.tuple(...shape.map((size) => fc.nat(size - 1)));
        const sampled = fc.sample(anyIndex, { seed, numRuns: SAMPLES, unbiased: true });
        for (const index of [shape.map((size) => size - 1), ...sampled]) checkCell(run, { tensor: name, index });
      }
      run.free();
    });
  }

  test('following operands always ends at a token id, a weight or a constant', () => {
    const run = model.run(BATCH);
    const ends = new Set();
    for (let walk = 0; walk < 60; walk++) {
      let cell = { tensor: 'loss.mean', index: [0] };
      for (const choice of fc.sample(fc.nat(999), { seed: walk, numRuns: 300, unbiased: true })) {
        const { facts, terms } = run.explain(cell);
        const cells = [...Object.values(facts), ...terms.map(({ left }) => left)].flatMap(
          (operand) => operand.cell ?? [],
        );
        if (cells.length) cell = cells[choice % cells.length];
      }
      const { op, kind, name } = run.info(cell.tensor);
      assert.match(op, /^(given|sinusoid|tril)$/, name);
      ends.add(name.endsWith('coder.ids') ? 'id' : kind);
    }
    assert.ok(ends.has('id') && ends.has('parameter'), [...ends].join());
    run.free();
  });
});

test('the inspector knows every op that a run or a board can hold', () => {
  const sources = readdirSync(repoPath('c/ops')).map((file) => readFileSync(repoPath(`c/ops/${file}`), 'utf8'));
  const ops = new Set(
    [...sources.join().matchAll(/const Op \w+ = \{\s*(?:\.name = )?"(\w+)"/g)].map(([, name]) => name),
  );
  for (const op of ['append_tokens', 'last_token']) ops.delete(op); // only in generation, whose tape nobody sees
  assert.deepEqual(Object.keys(OPS).sort(), [...ops].sort());
});
