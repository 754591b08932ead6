import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GLOSSARY, type TermId } from '../../course/glossary.ts';
import { Inline, inLanguage, language, TextField, Toolbar } from '../../course/kit.ts';
import { TermName } from '../TermCard.tsx';

const WORDS = {
  en: { search: 'Search', none: 'No term matches. Try a shorter word.' },
  zh: { search: '搜索', none: '没有匹配的术语，请试试更短的词。' },
};

export function Glossary(): JSX.Element {
  const words = inLanguage(WORDS);
  const terms = inLanguage(GLOSSARY);
  const [search, setSearch] = useState('');
  const has = (...texts: string[]): boolean => texts.join('\n').toLowerCase().includes(search.trim().toLowerCase());
  const named = (id: TermId): number => Number(has(GLOSSARY.en[id].name, GLOSSARY.zh[id].name));
  const ids = (Object.keys(terms) as TermId[])
    .filter((id) => named(id) || has(terms[id].meaning))
    .sort((a, b) => named(b) - named(a) || terms[a].name.localeCompare(terms[b].name, language.value));
  return (
    <>
      <Toolbar>
        <TextField label={words.search} hideLabel placeholder={words.search} value={search} onChange={setSearch} />
      </Toolbar>
      {ids.length === 0 && <p role="status">{words.none}</p>}
      <dl class="glossary">
        {ids.map((id) => (
          <div key={id}>
            <dt>
              <TermName id={id} />
            </dt>
            <dd>
              <Inline text={terms[id].meaning} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
