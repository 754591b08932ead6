/** The numbers and answers of the chapters on the overview, tokens, embedding and position. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as embedding from '../../web/course/chapters/embedding/queries.ts';
import * as overview from '../../web/course/chapters/overview/queries.ts';
import * as position from '../../web/course/chapters/position/queries.ts';
import * as tokens from '../../web/course/chapters/tokens/queries.ts';
import { sceneFor } from '../support/scene.ts';

const random = (width = 32, heads = 4) =>
  ({ kind: 'random', width, heads, layers: 2, feedForward: 64, seed: 1 }) as const;
const POCKET = { kind: 'bundled', name: 'pocket' } as const;
const CAUSAL_ENCODER = [{ tensor: 'encoder.*.self_attention.mask', action: 'tril', value: 0 }] as const;

const close = (actual, expected, tolerance = 1e-5) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** One row of cross-attention, averaged over layers and heads by a plain loop. */
function meanRow(scene, query) {
  const { decoderLayers, heads } = scene.model.config;
  const mean = scene.view.source.map(() => 0);
  for (let layer = 0; layer < decoderLayers; layer++) {
    for (let head = 0; head < heads; head++) {
      const { values } = scene.read(`decoder.${layer}.cross_attention.weights`, [head, query]);
      for (const [key, weight] of values.entries()) mean[key] += weight / decoderLayers / heads;
    }
  }
  return mean;
}

describe('overview', () => {
  test('ribbons are the mean attention of the sentence being shown', async () => {
    const scene = await sceneFor({ text: 'Go away. | The cat is sleeping on the bed.', sentence: 0 });
    const { lookingBack, written, favourites } = overview.flow(scene);
    assert.deepEqual(written, scene.view.output);
    for (const query of written.keys()) {
      const mean = meanRow(scene, query);
      for (const [key, weight] of mean.entries()) close(lookingBack.values[query * mean.length + key], weight);
      assert.equal(favourites[query], mean.indexOf(Math.max(...mean)));
    }
  });

  test('a late change reaches the first token, unless the encoder is causal', async () => {
    assert.equal(overview.farReach(await sceneFor()).answer, 'changes');
    assert.equal(overview.farReach(await sceneFor({ overrides: CAUSAL_ENCODER, dropout: 0.3 })).answer, 'same');
  });

  test('the token replaced is never the one watched, even in a sentence of one word', async () => {
    assert.equal(overview.farReach(await sceneFor({ text: 'I' })).place, 1);
  });

  test('the token that the decoder looks at most is among the choices', async () => {
    for (const scene of [await sceneFor(), await sceneFor({ model: POCKET })]) {
      const { place, answer, choices } = overview.gaze(scene);
      const mean = meanRow(scene, place);
      assert.equal(answer, mean.indexOf(Math.max(...mean)));
      assert.ok(choices.includes(answer));
      assert.equal(new Set(choices).size, 3);
    }
  });
});

describe('tokens', () => {
  const text = "Tom's unbelievably  red car, again!";

  test('the cuts spell the text', async () => {
    const { cuts } = tokens.pieces(await sceneFor({ text }), { token: 0 });
    assert.equal(cuts.map((cut) => cut.before + cut.text).join(''), text);
  });

  test("merging starts from letters and ends at the model's own tokens, however the text is paged", async () => {
    const scene = await sceneFor({ text });
    for (const typed of [text, 'Antidisestablishmentarianism’s ☃ CAFÉ, 3.50 mississippi']) {
      for (const room of [1, 7, 100]) {
        const { pages } = tokens.merges(scene, { text: typed, page: 0, room });
        const trees = Array.from({ length: pages }, (_, page) => tokens.merges(scene, { text: typed, page, room }));
        const letters = trees.flatMap((tree) => tree.letters.map((letter) => letter.text));
        assert.deepEqual(letters, [...typed.replaceAll(' ', '')]);
        const roots = trees.flatMap(({ letters, joins }) => {
          const pieces = [...letters, ...joins];
          for (const join of joins) assert.equal(join.parts.map((part) => pieces[part].text).join(''), join.text);
          const unused = pieces.filter((_, place) => !joins.some(({ parts }) => parts.includes(place)));
          return unused.sort((a, b) => a.from - b.from).map(({ id }) => id);
        });
        assert.deepEqual(roots, scene.opened.source.tokenizer.ids(typed));
      }
    }
  });

  test("the batch's mask hides its padding and nothing else", async () => {
    const { rows } = tokens.batch(await sceneFor());
    assert.ok(rows.some(({ mask }) => mask.includes(0)));
    for (const row of rows)
      assert.deepEqual(
        [...row.mask],
        row.tokens.map(({ special }) => Number(special !== 'pad')),
      );
  });

  test('words are counted against tokens', async () => {
    assert.equal(tokens.count(await sceneFor({ model: POCKET, text: '1 2 3' })).answer, 'more');
    assert.equal(tokens.count(await sceneFor({ model: POCKET, text: '5 6 7', ids: true })).answer, 'same');
  });

  test('padding changes the output only without its mask', async () => {
    assert.equal(tokens.padded(await sceneFor({ model: POCKET, dropout: 0.3 })).answer, 'same');
    assert.equal(tokens.padded(await sceneFor({ model: POCKET, switches: { noPaddingMask: true } })).answer, 'changes');
  });
});

describe('embedding', () => {
  test('neighbours are ranked as a plain loop ranks them, also in a table compared in parts', async () => {
    const scene = await sceneFor({ model: random(512) });
    const [own, ...others] = embedding.neighbours(scene, { token: 1, text: '', id: -1 }).entries;
    const { values, shape } = scene.read('encoder.embedding.table');
    const cosines = Array.from({ length: shape[0] }, (_, id) =>
      cosine(values.subarray(id * 512, (id + 1) * 512), own.row.values),
    );
    const ranked = [...cosines].sort((a, b) => b - a);
    assert.equal(own.id, scene.sourceIds[1]);
    for (const other of others) {
      close(other.cosine, cosines[other.id]);
      close(other.cosine, ranked[other.rank]);
    }
  });

  test('the usual scaling is the one that the model applies', async () => {
    const scene = await sceneFor();
    const { cases } = embedding.balance(scene, { token: 2, dimensions: 512 });
    const { width } = scene.model.config;
    assert.deepEqual(
      cases[1].sum.values.subarray(2 * width, 3 * width),
      scene.read('encoder.position.sum', [2]).values,
    );
    close(cases[2].size, Math.sqrt(width), 1e-3);
  });

  test('a repeated token has one embedding but two encodings', async () => {
    const { answer, encoded } = embedding.repeated(await sceneFor(), { token: 1 });
    assert.deepEqual([answer, encoded.same], ['same', false]);
    const overrides = [{ tensor: 'encoder.embedding.rows', index: [null, 1], action: 'set', value: 0 }] as const;
    assert.equal(embedding.repeated(await sceneFor({ overrides }), { token: 1 }).answer, 'differ');
  });

  test('the nearest choice has the largest cosine', async () => {
    const scene = await sceneFor();
    const { centre, choices, answer } = embedding.nearest(scene);
    const row = ({ id }) => scene.read('encoder.embedding.table', [id]).values;
    const cosines = choices.map((choice) => cosine(row(choice), row(centre)));
    assert.equal(answer, cosines.indexOf(Math.max(...cosines)));
  });
});

describe('position', () => {
  test('the curves follow the formula at any width and base', async () => {
    const curves = position.curves(await sceneFor(), { width: 7, length: 100, base: 50, dimensions: [3, 6, 7] });
    assert.deepEqual(
      curves.map(({ dimension }) => dimension),
      [3, 6],
    );
    close(curves[0].values[99], Math.cos(99 / 50 ** (2 / 7)));
    close(curves[1].values[99], Math.sin(99 / 50 ** (6 / 7)));
  });

  test('a swap shows only through positions, or through a mask', async () => {
    const { on, off } = position.swap(await sceneFor({ dropout: 0.2 }), { pair: [] });
    assert.deepEqual([on.same, off.same], [false, true]);
    assert.equal(position.swap(await sceneFor({ overrides: CAUSAL_ENCODER }), { pair: [0, 3] }).off.same, false);
  });

  test('training has left the table as the formula gives it', async () => {
    assert.equal(position.drift(await sceneFor()).answer, 'same');
    const overrides = [{ tensor: 'encoder.position.table', index: [3], action: 'set', value: 0 }] as const;
    assert.equal(position.drift(await sceneFor({ overrides })).answer, 'differs');
  });

  test('only the gap counts, unless an odd width leaves a lone sine', async () => {
    assert.equal(position.gaps(await sceneFor()).answer, 'same');
    const row = (at) => [Math.sin(at), Math.cos(at), Math.sin(at / 10_000 ** (2 / 3))];
    const { pairs, answer } = position.gaps(await sceneFor({ model: random(3, 1) }));
    for (const pair of pairs) close(pair.cosine, cosine(row(pair.from), row(pair.to)));
    assert.equal(answer, 'late');
  });
});
