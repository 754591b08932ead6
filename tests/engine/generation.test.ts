import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { describeBothCores } from '../support/cores.ts';
import { anyConfig, anySentence, ODD, withModel } from '../support/models.ts';

const source = [3, 4, 5, 6];

/** What a plain run of this prefix predicts next. */
function next(model, prefix, conditions = {}) {
  const run = model.run({ source: [source], target: [[1, ...prefix]], ...conditions });
  const probabilities = [...run.read('output.probabilities', [0, prefix.length]).values];
  run.free();
  return probabilities;
}

describeBothCores('generation', (core) => {
  const on = (use) => () => withModel(core, ODD, 5, use);

  test('the cache gives what running the prefix again gives', () => {
    const strategy = fc.constantFrom('greedy', 'beam', 'sample');
    const property = fc.property(anyConfig, fc.nat(), anySentence, strategy, (config, seed, source, strategy) =>
      withModel(core, config, seed, (model) => {
        const switches = { normOrder: seed % 2 ? 'pre' : 'post' };
        const input = { source, strategy, switches, samplingSeed: seed, candidates: 3, padSourceTo: seed % 12 };
        const [cached, afresh] = [model.generate(input), model.generate({ ...input, noCache: true })];
        assert.deepEqual([cached.usedCache, afresh.usedCache], [true, false]);
        assert.deepEqual(cached.tokens, afresh.tokens);
        cached.candidates.forEach(({ probability }, i) => {
          assert.ok(Math.abs(probability - afresh.candidates[i].probability) < 1e-5);
        });
      }),
    );
    fc.assert(property, { seed: 11, numRuns: 40 });
  });

  test(
    'the cache is not used where it would hide a leak or a change',
    on((model) => {
      for (const conditions of [
        ...['triu', 'zeros', 'none'].map((mask) => ({ switches: { mask } })),
        { switches: { maskDiagonal: 1 } },
        { switches: { maskDiagonal: -1 } },
        { switches: { maskInverted: true } },
        { switches: { maskFill: '0' } },
        { switches: { noHeadTranspose: true } },
        { dropout: 0.2, seed: 3 },
        { overrides: [{ tensor: 'decoder.*.self_attention.mask', index: [0, null, 0, 1], action: 'set', value: 1 }] },
        { overrides: [{ tensor: 'decoder.0.cross_attention.v_heads', index: [0, 0, 1], action: 'set', value: 4 }] },
        { overrides: [{ tensor: 'output.logits', index: [0, 2, 7], action: 'set', value: 9 }] },
        { overrides: [{ tensor: '*.probabilities', index: [0, 0, 7], action: 'set', value: 1 }] },
      ]) {
        const { usedCache, tokens, candidates } = model.generate({ source, end: -1, maxTokens: 5, ...conditions });
        assert.equal(usedCache, false);
        for (const { step, probability } of candidates) {
          assert.equal(probability, Math.max(...next(model, tokens.slice(0, step), conditions)));
        }
      }
    }),
  );

  test(
    'a beam as wide as the vocabulary finds the likeliest pair of tokens',
    on((model) => {
      const paths = next(model, []).flatMap((p, a) =>
        next(model, [a]).map((q, b) => ({ tokens: [a, b], chance: p * q })),
      );
      const best = paths.reduce((a, b) => (b.chance > a.chance ? b : a));
      const { tokens, candidates } = model.generate({ source, strategy: 'beam', beams: 13, end: -1, maxTokens: 2 });
      assert.deepEqual(tokens, best.tokens);
      const [first, second] = candidates.filter(({ onPath }) => onPath);
      assert.equal(candidates[second.parent], first);
      assert.ok(Math.abs(second.score - Math.log(best.chance)) < 1e-5);
    }),
  );

  test(
    'sampling applies temperature, then top-k, then top-p, and draws by those chances',
    on((model) => {
      const sum = (values) => values.reduce((a, b) => a + b, 0);
      const topK = next(model, [])
        .map((p) => p ** (1 / 0.7))
        .sort((a, b) => b - a)
        .slice(0, 6);
      const kept = topK.filter((_, i) => sum(topK.slice(0, i)) < 0.8 * sum(topK));
      const options = { source, strategy: 'sample', temperature: 0.7, topK: 6, topP: 0.8, maxTokens: 1 };
      const { candidates } = model.generate({ ...options, candidates: 13 });
      const draws = Array.from(
        { length: 1000 },
        (_, samplingSeed) => model.generate({ ...options, samplingSeed }).tokens[0],
      );
      assert.ok(kept.length > 1 && kept.length < 6);
      candidates.forEach(({ token, chance }, rank) => {
        assert.ok(Math.abs(chance - (kept[rank] ?? 0) / sum(kept)) < 1e-5);
        assert.ok(Math.abs(draws.filter((drawn) => drawn === token).length / 1000 - chance) <= (chance ? 0.05 : 0));
      });
    }),
  );

  test(
    'top-p alone keeps the fewest tokens that reach it',
    on((model) => {
      const options = { source, strategy: 'sample', topP: 0.6, maxTokens: 1, candidates: 13 };
      let reached = 0;
      for (const { probability, chance } of model.generate(options).candidates) {
        assert.equal(chance > 0, reached < 0.6);
        reached += probability;
      }
    }),
  );

  test(
    'forced tokens come first, and the end token ends the output',
    on((model) => {
      for (const strategy of ['greedy', 'beam', 'sample']) {
        assert.deepEqual(model.generate({ source, strategy, forced: [12, 0] }).tokens.slice(0, 2), [12, 0]);
        const { tokens, finished } = model.generate({ source, strategy, forced: [7, 2, 8] });
        assert.deepEqual({ tokens, finished }, { tokens: [7, 2], finished: true });
      }
      assert.equal(model.generate({ source, end: -1 }).tokens.length, ODD.maxLength);
      assert.throws(() => model.generate({ source, strategy: 'sample', temperature: 0 }), /temperature is 0/);
    }),
  );
});
