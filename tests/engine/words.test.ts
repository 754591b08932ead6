import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { en as glossary } from '../../web/course/en/glossary.ts';
import { fill, paragraphsOf, parse, type Span, valueNames } from '../../web/course/markup.ts';
import { repoPath } from '../support/paths.ts';

test('markup nests, and leaves ordinary brackets alone', () => {
  assert.deepEqual(parse('**d~k~** is `{n}**2`; [batch, T] ~ 10^−9^ [the {word}](key tensor:a.{layer}.k)'), [
    { kind: 'strong', spans: ['d', { kind: 'sub', spans: ['k'] }] },
    ' is ',
    { kind: 'code', spans: [{ kind: 'value', name: 'n' }, '**2'] },
    '; [batch, T] ~ 10',
    { kind: 'sup', spans: ['−9'] },
    ' ',
    { kind: 'link', spans: ['the ', { kind: 'value', name: 'word' }], targets: { role: 'key', tensor: 'a.{layer}.k' } },
  ]);
  assert.deepEqual(paragraphsOf('\n one\n two\n  \n three '), ['one\n two', ' three']);
  assert.equal(fill('{a} {b}', { a: '{b}$&', b: 0 }), '{b}$& 0');
});

function* stringsOf(words: unknown, path: string): Generator<[string, string]> {
  if (typeof words === 'string') yield [path, words];
  else if (words && typeof words === 'object') {
    for (const [key, inner] of Object.entries(words)) yield* stringsOf(inner, `${path}.${key}`);
  }
}

const targetsIn = (spans: Span[]): [string, string][] =>
  spans.flatMap((span) => {
    if (typeof span === 'string' || span.kind === 'value') return [];
    return [...(span.kind === 'link' ? Object.entries(span.targets) : []), ...targetsIn(span.spans)];
  });

const ROLES = ['query', 'key', 'value', 'attention', 'residual'];
const distinct = (list: string[]) => [...new Set(list)].sort();
/** Prose, as opposed to a formula, a name or a line of code. */
const ENGLISH_SENTENCE = /\b(the|is|of|and|with) [a-z]+ [a-z]+/;

for (const file of readdirSync(repoPath('web/course/en'))) {
  const name = file.replace(/\.ts$/, '');
  test(`${name}: both languages use the same values and tensors, and only known terms and roles`, async () => {
    const { en } = await import(`../../web/course/en/${name}.ts`);
    const { zh } = await import(`../../web/course/zh/${name}.ts`);
    const english = new Map(stringsOf(en, name));
    assert.ok(english.size > 0);
    const faults: string[] = [];
    for (const [path, chinese] of stringsOf(zh, name)) {
      const both = [english.get(path) ?? '', chinese];
      const [ours, theirs] = both.map((text) => {
        const targets = targetsIn(parse(text));
        for (const [kind, target] of targets) {
          const known = { role: ROLES.includes(target), term: target in glossary, tensor: true, step: true }[kind];
          if (!known) faults.push(`${path}: unknown ${kind} "${target}"`);
        }
        return distinct([
          ...valueNames(text),
          ...targets.flatMap(([kind, target]) => (kind === 'tensor' ? target : [])),
        ]);
      });
      if (`${ours}` !== `${theirs}`) faults.push(`${path}: English has ${ours}; Chinese has ${theirs}`);
      if (chinese === both[0] && ENGLISH_SENTENCE.test(chinese) && !/example|sentence|code|line/i.test(path)) {
        faults.push(`${path} is not translated`);
      }
    }
    assert.deepEqual(faults, []);
  });
}
