import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Problem } from '../../web/engine/problem.ts';
import { openModel, parseIds, readWordList, wordVocabulary } from '../../web/files/index.ts';
import { usualSpecialTokens } from '../../web/files/word-list.ts';
import { loadCore } from '../support/cores.ts';
import { assertRefuses, reference } from '../support/files.ts';

const read = (text) => readWordList(Buffer.from(text));

test('every form of a vocabulary file gives the same list', () => {
  const words = ['[PAD]', 'constructor', '__proto__', '7', '猫'];
  const forms = [
    JSON.stringify(words),
    JSON.stringify({ ...words }),
    `{${words.map((word, id) => `"${word}": ${id}`).reverse()}}`,
    words.join('\n'),
    `\uFEFF${words.join('\r\n')}\r\n\r\n`,
    words.map((word) => `${word}\t-1.5\n`).join(''),
  ];
  for (const form of forms) assert.deepEqual(read(form), words, form);
  assert.deepEqual(read('{"a": 0, "c": 2}'), ['a', '', 'c']);
});

test('a bad vocabulary file is refused, naming the cause', () => {
  const cases = {
    '{"a": 1, "b": 1}': /two tokens have the id 1/,
    '{"a": 1e12}': /"a"/,
    "{'a': 1}": /JSON/,
    '["a", 1]': /not text/,
    '\n': /no tokens/,
  };
  for (const [text, cause] of Object.entries(cases)) assertRefuses(() => read(text), 'bad_word_list', cause);
  assertRefuses(() => readWordList(Uint8Array.of(0xc3, 0xa8, 0xc3)), 'bad_word_list', /UTF-8/);
});

test('any text is a list of words or a Problem', () => {
  const property = fc.property(fc.oneof(fc.json(), fc.string({ unit: 'binary' })), (text) => {
    try {
      return read(text).every((word) => typeof word === 'string');
    } catch (error) {
      return error instanceof Problem;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('words are found as typed, in lower case, apart from punctuation, and in Chinese', () => {
  const words = ['<pad>', 'SOS', 'EOS', '<unk>', 'i', "don't", '.', '我', '喜欢', '喜', '猫'];
  const vocabulary = wordVocabulary({ words, ...usualSpecialTokens(words) });
  assert.deepEqual([vocabulary.padding, vocabulary.start, vocabulary.end, vocabulary.unknown], [0, 1, 2, 3]);
  assert.deepEqual(vocabulary.encode(" I don't  swim. 我喜欢狗"), [4, 5, 3, 6, 7, 8, 3]);
  assert.equal(vocabulary.decode([1, 7, 8, 10, 2, 0]), '我喜欢猫');
  assertRefuses(() => wordVocabulary({ words }).encode('i swim'), 'unknown_word', /"swim"/);
});

test('ids are read as people paste them', () => {
  for (const text of ['1 22 3', '[[1, 22, 3]]', '１，２２、3\n']) assert.deepEqual(parseIds(text), [1, 22, 3]);
  assertRefuses(() => parseIds('1 2.5'), 'not_an_id', /"2\.5"/);
});

test('a vocabulary must fit its side of the model', () => {
  const open = (answers) => openModel(loadCore(), reference('saved/tutorial.pt'), { heads: 4, ...answers });
  const words = [...'abcdefghijklm'];
  assertRefuses(() => open({ source: { words } }), 'vocabulary_does_not_fit', /13 tokens.*11 rows/);
  assertRefuses(() => open({ target: { start: 13 } }), 'unknown_token', /0 to 12/);
  assert.match(open({ target: { words, start: 3 } }).notes.at(-1).en, /Start token: d\. End token: —/);
  assert.equal(open({}).opened.translate('1 2 3').generation.tokens.length, 3);
});
