import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  checkPairFileSize,
  choosePairs,
  describeReading,
  describeSkipped,
  MAX_PAIR_FILE_BYTES,
  MAX_PAIRS,
  readPairs,
  readTable,
  splitPairs,
} from '../../web/files/pairs/index.ts';

const PAIRS = [
  ['The kettle is on.', '水壶在烧。'],
  ['Where is my scarf?', '我的围巾在哪里？'],
  ['Mind the step!', '小心台阶！'],
];
const lines = (write) => PAIRS.map(([a, b], i) => write(a, b, i)).join('\n');
const TABS = lines((a, b) => `${a}\t${b}`);
const COMMAS = lines((a, b) => `${a},${b}`);
const json = JSON.stringify;
const records = PAIRS.map(([en, zh]) => ({ en, zh }));
const pairsOf = (input, options?) => readPairs(input, options).pairs;
const refuses = (input, code, options?) => assert.throws(() => readPairs(input, options), { code });

describe('the same pairs come from', () => {
  const FORMS = {
    tabs: TABS,
    commas: COMMAS,
    semicolons: lines((a, b) => `${a};${b}`),
    bars: lines((a, b) => `${a} ||| ${b}`),
    'commas with a space': lines((a, b) => `${a}, ${b}`),
    'columns lined up with tabs': lines((a, b, i) => a + '\t'.repeat(i + 1) + b),
    'a BOM, CRLF and blank rows': Buffer.from(`\ufeff${COMMAS.replaceAll('\n', '\r\n\r\n,\r\n')}\r\n`),
    'old Mac line ends': TABS.replaceAll('\n', '\r'),
    'a header': `English,Chinese\n${COMMAS}`,
    'a Chinese header': `英文\t中文\n${TABS}`,
    'a header of unknown names': `left,right\n${COMMAS}`,
    "pandas' numbered header": `0,1\n${COMMAS}`,
    'a title and a header': `Unit 3, week 2\nExported:,today\n\nsrc_text,tgt_text\n${COMMAS}`,
    'a title alone': `Unit 3, week 2\n${COMMAS}`,
    "Excel's sep line": `sep=;\n${lines((a, b) => `${a};${b}`)}`,
    'an index column': `,en,zh\n${lines((a, b, i) => `${i},${a},${b}`)}`,
    "R's row names": `"en"\t"zh"\n${lines((a, b, i) => `"${i}"\t"${a}"\t"${b}"`)}`,
    'ids before both sides': lines((a, b, i) => `${i}\t${a}\t${i + 70}\t${b}`),
    'language codes': lines((a, b) => `eng\tcmn\t${a}\t${b}`),
    'a credit column first': lines((a, b, i) => `CC-BY 2.0 Attribution: #${i}\t${a}\t${b}`),
    'a credit on one row': `${TABS}\tCC-BY 2.0`,
    'unknown names, one of them abbreviated': `Nr.;Englisch;Chinesisch\n${PAIRS.map((pair, i) => [i + 1, ...pair].join(';')).join('\n')}`,
    'the target column first': `target,source\n${lines((a, b) => `${b},${a}`)}`,
    'every cell in quotes': lines((a, b) => `"${a}"\t"${b}"`),
    gzip: gzipSync(TABS),
    'two gzip members': Buffer.concat([gzipSync(TABS.slice(0, 9)), gzipSync(TABS.slice(9))]),
    'JSON lists': json(PAIRS, null, 2),
    'JSON records': json(records),
    'JSON records with their keys in any order': json([records[0], { zh: PAIRS[1][1], en: PAIRS[1][0] }, records[2]]),
    'JSON under a key': json({ version: 1, data: records }),
    'a JSON map': json(Object.fromEntries(PAIRS)),
    'JSON columns': json({ en: PAIRS.map(([a]) => a), zh: PAIRS.map(([, b]) => b) }),
    "pandas' JSON": json({ en: { ...PAIRS.map(([a]) => a) }, zh: { ...PAIRS.map(([, b]) => b) } }),
    'JSON in a code fence': `\`\`\`json\n${json(records)}\n\`\`\``,
    'nested JSON Lines': records.map((translation, id) => json({ id, translation })).join('\r\n'),
    'JSON Lines with commas': records.map((record) => `${json(record)},`).join('\n'),
  };
  for (const [name, input] of Object.entries(FORMS)) test(name, () => assert.deepEqual(pairsOf(input), PAIRS));
});

describe('quotes', () => {
  test('between tabs they are part of the sentence', () => {
    const pairs = [
      ['"Duck!"', '"Baisse-toi !"'],
      ['"Look, no hands', 'Regarde, sans les mains'],
      ['It is 5" wide.', 'Il fait 5"'],
      ['"Soup?" "Yes."', '"汤？""好。"'],
      ['"One side opens', 'the other closes"'],
    ];
    assert.deepEqual(pairsOf(pairs.map((pair) => pair.join('\t')).join('\n')), pairs);
  });

  test('a stray one in a comma file swallows nothing', () => {
    assert.deepEqual(pairsOf('"Wait,Attends\nSit.,Assis.\nGo",Va\n'), [
      ['"Wait', 'Attends'],
      ['Sit.', 'Assis.'],
      ['Go"', 'Va'],
    ]);
  });

  test('a comma file that escapes nothing keeps those around a sentence', () => {
    assert.deepEqual(pairsOf('Say "ah".,Dis "ah".\n"Duck!",Baisse-toi !')[1], ['"Duck!"', 'Baisse-toi !']);
  });

  test("a spreadsheet's are undone", () => {
    const expected = [
      ['Say "ah", please.', 'Dis ah.'],
      ['Sit.', 'Assis.'],
    ];
    for (const s of [',', ';', '\t'])
      assert.deepEqual(pairsOf(`"Say ""ah"", please."${s}Dis ah.\nSit.${s}Assis.`), expected);
    assert.deepEqual(pairsOf('"Say \\"ah\\", please.",Dis ah.\nSit.,Assis.'), expected);
  });

  test('a cell may hold a line break, and later lines keep their numbers', () => {
    const file = readPairs('Sit.,Assis.\nUp.,"Debout,\nvite, vite."\nAlone.\nGo.,Va.');
    assert.deepEqual(file.pairs[1], ['Up.', 'Debout, vite, vite.']);
    assert.deepEqual(file.skipped, [{ line: 4, reason: 'one_side' }]);
  });
});

test('commas inside unquoted sentences are told from the separator', () => {
  assert.deepEqual(pairsOf('Well, no.,Eh bien, non.\nSit.,Assis.')[0], ['Well, no.', 'Eh bien, non.']);
  assert.deepEqual(pairsOf('Well, no.;Eh bien, non.'), [['Well, no.', 'Eh bien, non.']]);
});

test('a first pair is not mistaken for a header', () => {
  for (const first of [
    'French\tfrançais',
    'question\t问题',
    'Hello\tBonjour',
    '12+30\t42',
    '[Music]\t[Musique]',
    '#1 fan\tFan',
  ])
    assert.equal(pairsOf(`${first}\nSit.\tAssis.\nGo.\tVa.`).length, 3, first);
  assert.equal(pairsOf('cat\t猫\nanswer\t翻译\ndog\t狗').length, 3);
});

test('skipped rows are reported with their lines and reasons', () => {
  const file = readPairs(`My list\nen\tzh\n${TABS}\n\nAlone.\nen\tzh\na\tb\tc\n\t孤单。`);
  assert.deepEqual(file.pairs, PAIRS);
  assert.equal(
    describeReading(file).en,
    '3 pairs, tab-separated: column 1 (en) to column 2 (zh). The header is line 2.',
  );
  assert.deepEqual(
    file.skipped.map(({ line, reason }) => `${line} ${reason}`),
    ['1 title', '7 one_side', '8 repeated_header', '9 extra_cells', '10 one_side'],
  );
  assert.deepEqual(describeSkipped(file)[2], {
    en: 'Skipped 2 rows (lines 7, 10): one side is missing.',
    zh: '跳过了 2 行（第 7、10 行）：缺少一侧的句子。',
  });
  assert.deepEqual(readPairs(`${json(records[0])}\n{"en": "cut\n${json(records[1])}`).skipped, [
    { line: 2, reason: 'bad_json' },
  ]);
});

test('the columns and the header can be chosen without reading again', () => {
  const table = readTable('en,fr,de\nYes.,Oui.,Ja.');
  assert.deepEqual(choosePairs(table).columns[2], { name: 'de', examples: ['Ja.'] });
  assert.deepEqual(choosePairs(table, { columns: [2, 0] }).pairs, [['Ja.', 'Yes.']]);
  assert.deepEqual(choosePairs(table, { header: false }).pairs[0], ['en', 'fr']);
  for (const columns of [
    [0, 3],
    [1, 1],
    [-1, 0],
  ])
    assert.throws(() => choosePairs(table, { columns }), { code: 'bad_columns' });
});

test('the encoding is the one chosen, and never a guess', () => {
  const gb18030 = Uint8Array.of(0x61, 0x09, 0xc3, 0xa8);
  assert.deepEqual(pairsOf(gb18030, { encoding: 'gb18030' }), [['a', '猫']]);
  refuses(Uint8Array.of(0x61, 0x09, 0xb9, 0xb7), 'wrong_encoding');
  const western = Buffer.from('\x93egg\x94\t\x9cuf', 'latin1');
  assert.deepEqual(pairsOf(western, { encoding: 'windows-1252' }), [['“egg”', 'œuf']]);
  const utf16 = Buffer.from(`\ufeff${TABS}`, 'utf16le');
  assert.deepEqual(pairsOf(utf16, { encoding: 'utf-16' }), PAIRS);
  refuses(utf16, 'wrong_encoding');
  refuses(Buffer.from('a\tb', 'utf16le'), 'wrong_encoding');
  refuses(gb18030, 'unknown_encoding', { encoding: 'klingon' });
});

test('what holds no pairs is refused by its cause', () => {
  refuses(' \n\n', 'no_pairs');
  refuses('source,target\n', 'no_pairs');
  refuses('["one", "two", "three"]', 'no_pairs');
  refuses(json({ en: ['a', 'b'], fr: ['c'] }), 'no_pairs');
  refuses('Well, then.\nOne.\nTwo.\nThree.', 'no_separator');
  refuses(json(records).slice(0, -9), 'broken_json');
  refuses(`[\n${records.map((record) => json(record)).join(',\n')},\n`, 'broken_json');
  refuses(gzipSync(TABS).subarray(0, 40), 'broken_gzip');
  refuses(Buffer.from('PK\x03\x04xl/workbook.xml'), 'pairs_in_archive');
});

test('a gzip file that is cut or changed anywhere is refused, or still gives the same pairs', () => {
  for (const level of [0, 6]) {
    const first = gzipSync(`${TABS}\n`, { level });
    const whole = Buffer.concat([first, gzipSync(TABS, { level })]);
    for (let at = 2; at < whole.length; at++) {
      if (at !== first.length) refuses(whole.subarray(0, at), 'broken_gzip');
      for (let bit = 0; bit < 8; bit++) {
        let pairs: unknown;
        try {
          pairs = pairsOf(whole.map((byte, place) => (place === at ? byte ^ (1 << bit) : byte)));
        } catch (error) {
          assert.equal(error.code, 'broken_gzip');
          continue;
        }
        assert.deepEqual(pairs, [...PAIRS, ...PAIRS], `bit ${bit} of byte ${at}`);
      }
    }
  }
});

test('joined gzip files are read wherever the joint falls among the steps of unpacking', () => {
  for (let spaces = 2 ** 15 - 60; spaces < 2 ** 15; spaces++) {
    const members = [gzipSync(`${' '.repeat(spaces)}\n`, { level: 0 }), gzipSync(TABS), gzipSync('')];
    assert.deepEqual(pairsOf(Buffer.concat(members)), PAIRS, `${spaces} spaces`);
  }
});

test('limits are enforced, also on what gzip hides', () => {
  assert.throws(() => checkPairFileSize(MAX_PAIR_FILE_BYTES + 1), { code: 'pairs_file_too_large' });
  const member = gzipSync(Buffer.alloc(MAX_PAIR_FILE_BYTES / 16, 'a'));
  refuses(Buffer.concat(Array(17).fill(member)), 'pairs_file_too_large');
  refuses('a\tb\n'.repeat(MAX_PAIRS + 200), 'too_many_pairs');
  refuses('a,b '.repeat(30_000), 'line_too_long');
});

test('progress rises to 1', () => {
  const shares = [];
  readPairs(gzipSync(`${TABS}\n`.repeat(10_000)), { onProgress: (share) => shares.push(share) });
  assert.ok(new Set(shares).size > 3);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
  assert.equal(shares.at(-1), 1);
});

describe('the validation split', () => {
  const many = (count) => Array.from({ length: count }, (_, i) => [`Sentence ${i}.`, `Phrase ${i}.`]);

  test('drops duplicates first, however they are spelled', () => {
    const { train, duplicates } = splitPairs([
      ["It's me!", '是我。'],
      ['it’s  me ！', '是 我 。'],
      ["It's me!", '就是我。'],
    ]);
    assert.deepEqual(train, [
      ["It's me!", '是我。'],
      ["It's me!", '就是我。'],
    ]);
    assert.equal(duplicates, 1);
  });

  test('keeps the translations of a sentence together', () => {
    const { train, validation } = splitPairs(
      many(400).flatMap(([a, b]) => [
        [a, b],
        [a.toUpperCase(), `Autre ${b}`],
      ]),
    );
    assert.deepEqual([train.length, validation.length], [760, 40]);
    const trained = new Set(train.map(([source]) => source.toLowerCase()));
    assert.ok(validation.every(([source]) => !trained.has(source.toLowerCase())));
  });

  test('depends on the seed and not on the order, and is bounded', () => {
    const { validation } = splitPairs(many(400), 1);
    assert.deepEqual(splitPairs(many(400).reverse(), 1).validation.reverse(), validation);
    assert.notDeepEqual(splitPairs(many(400), 2).validation, validation);
    assert.equal(splitPairs(many(19)).validation.length, 0);
    assert.equal(splitPairs(many(30_000)).validation.length, 1000);
  });
});
