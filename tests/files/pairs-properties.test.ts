import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Problem } from '../../web/engine/problem.ts';
import { readPairs } from '../../web/files/pairs/index.ts';

const RUNS = { seed: 11, numRuns: 500 };

const word = fc.constantFrom(
  'tea',
  'Été',
  'well,',
  'so;',
  '"hot"',
  '"Oh',
  "it's",
  '茶',
  '3,5',
  '=1+1',
  '<img onerror=x>',
);
const sentence = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 5 }), fc.constantFrom('.', '?', ' !', '。', '."'))
  .map(([words, end]) => words.join(' ') + end);
const pairs = fc.array(fc.tuple(sentence, sentence), { minLength: 4, maxLength: 25 });

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csv = (separator) => (cells) =>
  cells.map((cell) => (cell.includes(separator) || cell.includes('"') ? quoted(cell) : cell)).join(separator);
const WRITERS = {
  'plain tabs': (cells) => cells.join('\t'),
  'plain bars': (cells) => cells.join(' ||| '),
  'CSV with commas': csv(','),
  'CSV with semicolons': csv(';'),
  'CSV with tabs': csv('\t'),
  'CSV with every cell quoted': (cells) => cells.map(quoted).join(','),
  'JSON Lines': (cells) => JSON.stringify(cells),
};

const habits = fc.record({
  header: fc.boolean(),
  title: fc.boolean(),
  index: fc.boolean(),
  credit: fc.boolean(),
  bom: fc.boolean(),
  gzip: fc.boolean(),
  ending: fc.constantFrom('\n', '\r\n', '\n\n'),
});

for (const [name, write] of Object.entries(WRITERS)) {
  test(`pairs survive being saved as ${name}`, () => {
    const survives = fc.property(pairs, habits, (expected, habit) => {
      const row = (index, cells, credit) =>
        write([...(habit.index ? [index] : []), ...cells, ...(habit.credit ? [credit] : [])]);
      const lines = expected.map((pair, i) => row(String(i), pair, `CC-BY 2.0 #${i}`));
      if (habit.header) lines.unshift(row('id', ['English', 'French'], 'credit'));
      if (habit.title && name !== 'JSON Lines') lines.unshift('My sentences');
      const bytes = Buffer.from((habit.bom ? '\ufeff' : '') + lines.join(habit.ending));
      assert.deepEqual(readPairs(habit.gzip ? gzipSync(bytes) : bytes).pairs, expected);
    });
    fc.assert(survives, RUNS);
  });
}

test('any input gives clean pairs or a refusal in words', () => {
  const fragment = fc.constantFrom(
    ...'a 猫 1 " "" \\ , ; | ||| [ ] { } : null en zh # ["a","b"] {"a":{"b":1}}'.split(' '),
    '\t',
    '\n',
    '\r',
    ' ',
  );
  const text = fc.string({ unit: fragment, maxLength: 40, size: 'max' });
  const damagedGzip = fc.tuple(text, fc.nat(), fc.nat(255)).map(([content, at, byte]) => {
    const bytes = gzipSync(content);
    bytes[at % bytes.length] = byte;
    return bytes;
  });
  const isHandled = fc.property(fc.oneof(text, fc.json(), fc.uint8Array(), damagedGzip), (input) => {
    try {
      for (const side of readPairs(input).pairs.flat()) assert.match(side, /^\S([^\t\r\n]*\S)?$/u);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  });
  fc.assert(isHandled, { ...RUNS, numRuns: 4000 });
});
