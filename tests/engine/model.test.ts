import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { Board } from '../../web/engine/board.ts';
import { Model } from '../../web/engine/model.ts';
import { CORE_PROBLEMS } from '../../web/engine/problems/index.ts';
import { describeBothCores } from '../support/cores.ts';
import { anyConfig, anySentence, ODD, withModel } from '../support/models.ts';
import { repoPath } from '../support/paths.ts';

const SEEDED = { seed: 7, numRuns: 40 };
const INPUT = { source: [[1, 2, 3, 4, 5]], target: [[6, 7, 8, 9]] };

function read(model, input, name = 'output.logits', selection = []) {
  const run = model.run(input);
  const { values } = run.read(name, selection);
  run.free();
  return values;
}

function assertClose(actual, expected, tolerance) {
  assert.equal(actual.length, expected.length);
  actual.forEach((value, i) => {
    assert.ok(
      Math.abs(value - expected[i]) <= tolerance * (1 + Math.abs(expected[i])),
      `${value} is not ${expected[i]}`,
    );
  });
}

describeBothCores('the model', (core) => {
  const forAnyModel = (check) =>
    fc.assert(
      fc.property(anyConfig, fc.nat(), anySentence, anySentence, (config, seed, source, target) =>
        withModel(core, config, seed, (model) => check(model, source, target, seed)),
      ),
      SEEDED,
    );

  test('every row of attention weights sums to 1, under any diagonal', () => {
    forAnyModel((model, source, target, seed) => {
      const switches = { mask: seed % 2 ? 'tril' : 'triu', maskDiagonal: (seed % 7) - 3 };
      const run = model.run({ source: [source, target], target: [target, source], switches });
      for (const { name, op, shape } of run.tensors()) {
        if (op !== 'softmax') continue;
        const { values } = run.read(name);
        for (let start = 0, length = shape.at(-1); start < values.length; start += length) {
          assertClose([values.subarray(start, start + length).reduce((a, b) => a + b)], [1], 1e-6);
        }
      }
      run.free();
    });
  });

  test('under a causal mask a later token never changes an earlier output', () => {
    forAnyModel((model, source, target) => {
      const earlier = (last, switches) =>
        read(model, { source: [source], target: [[...target, last]], switches }, 'output.logits', [
          0,
          [0, target.length],
        ]);
      assert.deepEqual(earlier(11), earlier(12));
      assert.notDeepEqual(earlier(11, { mask: 'triu' }), earlier(12, { mask: 'triu' }));
    });
  });

  test('padding changes nothing, unless its mask is off', () => {
    forAnyModel((model, source, target) => {
      const longer = Array(12).fill(3);
      const padded = (switches) =>
        read(model, { source: [source, longer], target: [target, longer], switches }, 'output.logits', [
          0,
          [0, target.length],
        ]);
      const alone = (switches) => read(model, { source: [source], target: [target], switches });
      assertClose(padded({ mask: 'none' }), alone({ mask: 'none' }), 1e-5);
      assert.throws(() => assertClose(padded({ noPaddingMask: true }), alone(), 1e-5));
    });
  });

  test('the products equal a plain loop over every remainder', () => {
    const axes = ['source', 'width'];
    const numbers = (count, salt) => Array.from({ length: count }, (_, i) => ((i * 7 + salt) % 11) - 5);
    for (let rows = 1; rows <= 13; rows++) {
      for (let columns = 1; columns <= 18; columns++) {
        const depth = 1 + ((rows + columns) % 9);
        const [a, b] = [numbers(rows * depth, rows), numbers(depth * columns, columns)];
        const board = new Board(core, 2000)
          .write('a', { shape: [rows, depth], axes }, a)
          .write('b', { shape: [depth, columns], axes }, b)
          .write('turned', { shape: [columns, depth], axes }, b)
          .apply('plain', 'matmul', ['a', 'b'])
          .apply('transposed', 'matmul_transposed', ['a', 'turned']);
        const loop = (bAt) =>
          Float32Array.from({ length: rows * columns }, (_, cell) =>
            a
              .slice(0, depth)
              .reduce((sum, _, k) => sum + a[Math.floor(cell / columns) * depth + k] * bAt(k, cell % columns), 0),
          );
        assert.deepEqual(
          board.read('plain').values,
          loop((k, column) => b[k * columns + column]),
        );
        assert.deepEqual(
          board.read('transposed').values,
          loop((k, column) => b[column * depth + k]),
        );
        board.free();
      }
    }
  });

  test('a seed decides the weights, and cloning makes Wq = Wk in every layer', () => {
    const weights = (seed, kind, name) =>
      withModel(core, ODD, 0, (model) => model.initialise(seed, kind).weights.read(name).values);
    const [q, k] = ['decoder.0.self_attention.q.weight', 'decoder.1.self_attention.k.weight'];
    assert.deepEqual(weights(1, 'sound', q), weights(1, 'sound', q));
    assert.notDeepEqual(weights(1, 'sound', q), weights(2, 'sound', q));
    assert.notDeepEqual(weights(1, 'sound', q), weights(1, 'sound', k));
    assert.deepEqual(weights(1, 'cloned', q), weights(1, 'cloned', k));
  });

  test('dropout removes about its rate, scales the rest, and follows its seed', () => {
    withModel(core, { ...ODD, width: 300 }, 0, (model) => {
      const before = read(model, INPUT, 'encoder.position.sum');
      const dropped = (seed) => read(model, { ...INPUT, dropout: 0.25, seed }, 'encoder.position.sum_dropped');
      const after = dropped(1);
      assertClose(
        after,
        before.map((value, i) => (after[i] === 0 ? 0 : value / 0.75)),
        1e-6,
      );
      assertClose([after.filter((value) => value === 0).length / after.length], [0.25], 0.03);
      assert.deepEqual(dropped(1), after);
      assert.notDeepEqual(dropped(2), after);
    });
  });

  test('-infinity on a wholly hidden row spreads NaN, where -1e9 makes it uniform', () => {
    withModel(core, ODD, 0, (model) => {
      const input = (maskFill) => ({ ...INPUT, switches: { maskDiagonal: -1, maskFill } });
      assert.deepEqual(
        [...read(model, input('-1e9'), 'decoder.0.self_attention.weights', [0, 0, 0])],
        Array(4).fill(0.25),
      );
      assert.ok(read(model, input('-infinity')).every(Number.isNaN));
    });
  });

  test('silencing a head equals zeroing its columns of the output projection', () => {
    withModel(core, ODD, 0, (model) => {
      const original = read(model, INPUT);
      const part = 'decoder.1.cross_attention';
      const silenced = read(model, {
        ...INPUT,
        overrides: [{ tensor: `${part}.context`, index: [null, 1], action: 'set', value: 0 }],
      });
      const columns = [6, 7, 8, 9, 10, 11].map((column) => ({
        tensor: `${part}.output.weight`,
        index: [null, column],
        action: 'set',
        value: 0,
      }));
      assert.notDeepEqual(silenced, original);
      assert.deepEqual(read(model, { ...INPUT, overrides: columns }), silenced);
      assert.deepEqual(read(model, INPUT), original, 'removing the changes restores every bit');
    });
  });

  test('overrides do what the matching switches do', () => {
    withModel(core, ODD, 0, (model) => {
      for (const [switches, tensor, action, value] of [
        [{ noResiduals: true }, '*.*.*.sum', 'bypass', 1],
        [{ noPositions: true }, '*.position.sum', 'bypass', 0],
        [{ noAttentionScale: true }, '*.*.*.scaled', 'bypass', 0],
        [{ mask: 'triu', maskDiagonal: -1 }, 'decoder.*.self_attention.mask', 'triu', -1],
        [{ maskInverted: true }, 'decoder.*.self_attention.mask', 'triu', 1],
      ]) {
        assert.deepEqual(
          read(model, { ...INPUT, overrides: [{ tensor, action, value }] }),
          read(model, { ...INPUT, switches }),
        );
      }
    });
  });

  test('impossible sizes are refused with the cause and the remedy', () => {
    for (const [sizes, message] of [
      [{ heads: 4 }, /4 heads cannot share a width of 18.*such as 3/],
      [{ width: 1026 }, /width is 1,026.*from 2 to 1,024/],
      [{ decoderLayers: 13 }, /decoder layers is 13.*1 to 12/],
      [{ maxLength: 513 }, /max_len/],
      [{ width: 1020, sourceVocabulary: 200_000 }, /limit is 150 million\. Lower/],
      [{ feedForward: 2.5 }, /feed-forward.*whole number/],
    ]) {
      assert.throws(() => new Model(core, { ...ODD, ...sizes }), message);
    }
  });

  test('bad input is refused, and the last run stays', () => {
    withModel(core, { ...ODD, maxLength: 512 }, 0, (model) => {
      const run = model.run(INPUT);
      const before = run.read('output.logits').values;
      const huge = Array(200).fill(Array(512).fill(1));
      for (const [change, message] of [
        [{ source: [[1, 11]] }, /id 11.*from 0 to 10/],
        [{ target: [[-1]] }, /target has the id -1/],
        [{ source: [[]] }, /source is empty/],
        [{ source: [Array(513).fill(1)] }, /513 tokens.*512 \(its max_len\)/],
        [{ source: [[1], [2]] }, /1 rows were given for 2/],
        [{ source: huge, target: huge }, /needs [\d,]+ MB.*limit is 2 GB/],
        [{ mask: [1, 1] }, /mask has 2 cells/],
        [{ dropout: 1 }, /dropout rate is 1/],
        [{ overrides: [{ tensor: 'encoder.5.feed_forward.sum', action: 'set', value: 0 }] }, /no tensor named/],
        [{ overrides: [{ tensor: 'output.logits', action: 'bypass', value: 0 }] }, /cannot be bypassed/],
      ]) {
        assert.throws(() => model.run({ ...INPUT, ...change }, run), message);
        assert.deepEqual(run.read('output.logits').values, before);
      }
      run.free();
    });
  });
});

test('every code that the C can fail with has words in both languages', () => {
  const files = readdirSync(repoPath('c'), { recursive: true }).filter((name) => /\.[ch]$/.test(name));
  const source = files.map((name) => readFileSync(repoPath('c', name), 'utf8')).join();
  const codes = [...source.matchAll(/\bfail\(\s*"(\w+)"/g)].map((match) => match[1]);
  assert.ok(codes.length > 10);
  for (const code of codes) {
    const words = CORE_PROBLEMS[code]?.({ code, subject: 'width', value: 1, low: 2, high: 3 });
    assert.match(words?.en ?? '', /\.$/, code);
    assert.match(words.zh, /。$/, code);
  }
});
