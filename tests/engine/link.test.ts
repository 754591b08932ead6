import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { isLink, readLink, writeLink } from '../../web/app/link.ts';
import { ATTENTIONS, BUNDLED_MODELS, DEFAULT_STATE, type FieldName, type State } from '../../web/course/state.ts';
import { MASK_FILLS, MASK_KINDS, NORM_ORDERS, OVERRIDE_ACTIONS, STRATEGIES } from '../../web/engine/types.ts';

const RUNS = { seed: 7, numRuns: 150 };
const plain = { noNullPrototype: true };
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('null', '"a"', '5', 'a&b=c#d', '100%', ' + ', '猫。'),
);
const place = fc.nat();
const anyNumber = fc.double().map((value) => value + 0);
const number = anyNumber.filter(Number.isFinite);
const oneOf = <Value>(values: readonly Value[]) => fc.constantFrom(...values);
const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { ...plain, requiredKeys: [] });

const fields: Record<FieldName, fc.Arbitrary<unknown>> = {
  model: fc.oneof(
    fc.record({ kind: oneOf(['bundled']), name: oneOf(BUNDLED_MODELS) }, plain),
    fc.record(
      { kind: oneOf(['random']), width: place, heads: place, layers: place, feedForward: place, seed: place },
      plain,
    ),
    fc.constant({ kind: 'full-size' }),
    fc.record({ kind: oneOf(['held']), id: text, name: text }, plain),
  ),
  text: fc.option(text),
  ids: fc.boolean(),
  target: text,
  sentence: place,
  decoding: some({ strategy: oneOf(STRATEGIES), beams: place, temperature: number, topK: place, topP: number }),
  padding: place,
  switches: some({
    normOrder: oneOf(NORM_ORDERS),
    mask: oneOf(MASK_KINDS),
    maskDiagonal: fc.integer(),
    maskFill: oneOf(MASK_FILLS),
    noPositions: fc.boolean(),
  }),
  dropout: number,
  dropoutSeed: place,
  overrides: fc.array(
    fc.record(
      { tensor: text, index: fc.array(fc.option(place)), action: oneOf(OVERRIDE_ACTIONS), value: anyNumber },
      { ...plain, requiredKeys: ['tensor', 'action', 'value'] },
    ),
  ),
  forced: fc.array(place),
  step: text,
  tour: fc.boolean(),
  attention: oneOf(ATTENTIONS),
  layer: place,
  head: place,
  sourceToken: place,
  targetToken: place,
  selected: fc.option(fc.record({ tensor: text, index: fc.array(place) }, plain)),
  language: oneOf(['auto', 'en', 'zh']),
  theme: oneOf(['auto', 'light', 'dark']),
  presenting: fc.boolean(),
  settings: fc.dictionary(
    fc.string().map((name) => `chapter.${name}`),
    fc.oneof(text, anyNumber, fc.boolean(), fc.array(number)),
    plain,
  ),
};
const fewFields = fc
  .subarray(Object.entries(fields), { maxLength: 3 })
  .chain((few) => fc.record(Object.fromEntries(few)));
const states = fc.oneof(fc.record(fields), fewFields).map((patch) => ({ ...DEFAULT_STATE, ...patch }) as State);

test('any state survives the trip through its link, as a browser would store it', () => {
  fc.assert(
    fc.property(states, (state) => {
      const { href } = new URL(writeLink(state), 'file:///C:/课件 2/glassformer.html');
      assert.ok(isLink(href));
      assert.deepEqual(readLink(href), state);
    }),
    RUNS,
  );
});

test('a link cut short anywhere is read, or refused as damaged', () => {
  fc.assert(
    fc.property(states, fc.nat(), (state, cut) => {
      const link = writeLink(state);
      try {
        assert.deepEqual(Object.keys(readLink(link.slice(0, cut % link.length))), Object.keys(DEFAULT_STATE));
      } catch (error) {
        assert.equal((error as { code?: string }).code, 'damaged_link');
      }
    }),
    RUNS,
  );
});

test('links of version 1 keep their meaning', () => {
  const link = '#v=1&model=en-zh&text=Hello%2C+Tom.&switches={"mask":"triu"}&step=masks/diagonal&head=2&language=zh';
  assert.deepEqual(readLink(link), {
    ...DEFAULT_STATE,
    model: { kind: 'bundled', name: 'en-zh' },
    text: 'Hello, Tom.',
    switches: { mask: 'triu' },
    step: 'masks/diagonal',
    head: 2,
    language: 'zh',
  });
});

test('a painted mask of 400 cells still fits a QR code', () => {
  const overrides = Array.from({ length: 400 }, (_, cell) => ({
    tensor: 'decoder.*.self_attention.mask',
    index: [null, null, Math.floor(cell / 20), cell % 20],
    action: 'set' as const,
    value: 0,
  }));
  assert.ok(writeLink({ ...DEFAULT_STATE, overrides }).length < 2900);
});

test('bad links name their fault', () => {
  const bomb = Buffer.from(deflateSync(Buffer.from(`text=${'a'.repeat(5e6)}`))).toString('base64url');
  for (const link of [
    '#junk',
    '#v=1&head=-1',
    '#v=1&model=gpt',
    '#v=1&switches={"mask',
    '#v=1&z=!!',
    `#v=1&z=${bomb}`,
  ]) {
    assert.throws(() => readLink(link), { code: 'damaged_link' }, link.slice(0, 30));
  }
  assert.throws(() => readLink('#v=2&anything'), { code: 'newer_link' });
  assert.equal(readLink('file:///a/index.html'), DEFAULT_STATE);
});

test('a pasted sentence is not taken for a link', () => {
  for (const sentence of ['I am #v=1 here', 'https://example.org/', 'v=1']) assert.equal(isLink(sentence), false);
  assert.ok(isLink(' file:///D:/my talks/glassformer.html#v=1&step=masks\n'));
});
