import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { END, PAD, START, Tokenizer, UNKNOWN, unknownCharacters } from '../../web/engine/tokenizer.ts';
import { loadCore } from '../support/cores.ts';

const core = loadCore();

const TEXTS = {
  english: [
    "I don't think Tom and I saw the TV.",
    'The kettle, she said, costs $3.50 (or 1,200 beans)!',
    'We met on 2021-03-03 at 10:30 p.m. in the rain.',
    'He typed "3 1 4" and left. Why?',
    "The dogs' bowls are well-made... and empty.",
  ],
  french: [
    "Qu'est-ce que l'élève a peut-être dit ?",
    'Écoute : il a dit « non » à Zoé !',
    "Ça coûte 3,50 ; c'est 20 % de trop.",
  ],
  chinese: [
    '我们喜欢喝茶，你们呢？',
    '他说：“我们有3.5个苹果。”',
    '我们在用Linux和Open Office！',
    '苹果、茶……都好（真的）。',
  ],
  greek: ['Ο δρόμος είναι στενός.', 'Ένας σκύλος τρέχει.'],
  russian: ['Ёжик пьёт чай.', 'Где живёт Юля?'],
};
const learn = (sentences, size = 500) => Tokenizer.learn(core, [...sentences, ...sentences], size);
const learned = Object.fromEntries(Object.entries(TEXTS).map(([name, sentences]) => [name, learn(sentences)]));
const { english, french, chinese } = learned;
const pieces = (tokenizer, text) =>
  tokenizer
    .encode(text)
    .map(({ piece }) => piece)
    .join(' ');

for (const [name, sentences] of Object.entries(TEXTS)) {
  test(`${name} decodes to normal text, however it was typed`, () => {
    const tokenizer = learned[name];
    const fullWidth = (text) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
    for (const sentence of sentences) {
      const ids = tokenizer.ids(sentence);
      assert.equal(tokenizer.decode([START, ...ids, END, PAD]), sentence);
      const spellings = [
        sentence.toUpperCase(),
        sentence.toLowerCase(),
        sentence.normalize('NFD'),
        fullWidth(sentence),
        sentence.replaceAll("'", '’').replace(/"(.*)"/, '“$1”'),
        sentence.replaceAll("'", '´'),
        `\ufeff ${sentence.replaceAll(' ', '\u00a0\u200b\t\u3000')}\r\n`,
        sentence.replace(/ ([?!:;])/g, '$1'),
        sentence.replace(/[?!]|\.$/g, ' $&'),
        sentence.replaceAll(', ', '，'),
        sentence.replace(/\p{sc=Han}/gu, ' $& '),
      ];
      for (const spelling of spellings) assert.deepEqual(tokenizer.ids(spelling), ids, spelling);
    }
  });
}

test('common words are one token, and new ones split into pieces', () => {
  assert.equal(pieces(english, 'the kettle'), '▁the ▁kettle');
  assert.equal(pieces(english, 'kettles'), '▁kettle s');
  assert.equal(pieces(french, "l'élève, peut-être"), "▁l' élève , ▁peut - être");
  assert.equal(pieces(english, '2021 3'), '▁2 0 2 1 ▁3');
  assert.equal(pieces(chinese, '我们'), '我们');
});

test('the most frequent pair is merged first', () => {
  // Five letters take ten ids, which leaves two for merges.
  const tokenizer = Tokenizer.learn(core, ['ab ab ab ab', 'cde cde cde', 'ade ade'], 16);
  assert.deepEqual([tokenizer.size, tokenizer.piece(14), tokenizer.piece(15)], [16, 'de', '▁ab']);
});

test('a large alphabet gives up its rarest characters to leave room for merges', () => {
  const han = (i) => String.fromCodePoint(0x4e00 + i);
  const common = Array.from({ length: 300 }, (_, i) => han(i) + han((i + 1) % 300));
  const rare = Array.from({ length: 400 }, (_, i) => han(300 + i));
  const tokenizer = Tokenizer.learn(core, [...common, ...common, ...rare], 600);
  assert.equal(tokenizer.size, 600);
  assert.equal(tokenizer.ids(common[0]).length, 1);
  assert.ok(!tokenizer.encodeAll(common).ids.includes(UNKNOWN));
  assert.deepEqual(tokenizer.ids(rare[399]), [UNKNOWN]);
});

test('each token knows its text, so that unknown characters can be named', () => {
  const tokens = english.encode('THE 猫 kettle🙂猫');
  assert.deepEqual(
    tokens.map(({ text }) => text),
    ['THE', '猫', 'kettle', '🙂', '猫'],
  );
  assert.deepEqual(unknownCharacters(tokens), ['猫', '🙂']);
});

test('labels show which pieces continue a word', () => {
  const labels = (tokenizer, text) => [START, ...tokenizer.ids(text)].map((id) => tokenizer.label(id));
  assert.deepEqual(labels(english, 'tom kettles.'), ['<start>', 'Tom', 'kettle', '·s', '.']);
  assert.deepEqual(labels(chinese, '我们'), ['<start>', '我们']);
});

test('bulk encoding, single encoding and a stored copy all agree', () => {
  const copy = Tokenizer.fromJSON(core, JSON.parse(JSON.stringify(french)));
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(..."lé'-3., \n\0«") }));
  const agree = fc.property(fc.array(text), (sentences) => {
    const { ids, offsets } = copy.encodeAll(sentences);
    assert.equal(offsets.length, sentences.length + 1);
    for (const [i, sentence] of sentences.entries()) {
      const expected = french.encode(sentence).map(({ id }) => id);
      assert.deepEqual([...ids.subarray(offsets[i], offsets[i + 1])], expected);
      assert.equal(copy.decode(expected), french.decode(expected));
    }
  });
  fc.assert(agree, { seed: 3, numRuns: 200 });
});

test('a vocabulary stored in format 1 keeps its meaning', () => {
  const style = { spacing: 'french', quotes: 'angled', capitals: true };
  const stored = Tokenizer.fromJSON(core, { version: 1, style, pieces: '▁a b c ? bc ▁ab ▁Zoé' });
  assert.deepEqual(stored.ids('abc zoé?'), [4, 8, 10, 7]);
  assert.equal(stored.decode([4, 8, 10, 7]), 'Abc Zoé ?');
});

test('bad arguments are refused by their cause', () => {
  const stored = (change) => () => Tokenizer.fromJSON(core, { ...english.toJSON(), ...change });
  assert.throws(stored({ version: 2 }), { code: 'bad_vocabulary' });
  assert.throws(stored({ pieces: 'a  b' }), { code: 'bad_piece' });
  assert.throws(stored({ pieces: 'a b A' }), { code: 'repeated_piece' });
  assert.throws(() => Tokenizer.learn(core, [' ', ''], 100), { code: 'no_text' });
  assert.throws(() => Tokenizer.learn(core, ['a'], 3), { code: 'out_of_range' });
  assert.throws(() => english.decode([english.size]), { code: 'unknown_token' });
  const freed = learn(['a']);
  freed.free();
  assert.throws(() => freed.ids('a'), /freed/);
});
