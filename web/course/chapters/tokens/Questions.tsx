import type { JSX } from 'preact';
import { en } from '../../en/tokens.ts';
import { inLanguage, Question, useQuery } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import { TokenRows } from './TokenRows.tsx';

export function Count(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('tokens.count', undefined);
  const rows = data && [
    { title: words.wordsRow(data.words.length), tokens: data.words.map((label) => ({ label })) },
    { title: words.tokensRow(data.tokens.length), tokens: data.tokens },
  ];
  return (
    <Question
      words={words.count}
      answer={data?.answer}
      values={data && { words: data.words.length, unit: words.unit(data.words.length), tokens: data.tokens.length }}
    >
      {rows && <TokenRows rows={rows} />}
    </Question>
  );
}

export function Padded(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('tokens.padded', undefined);
  const rows = data && [
    { title: words.plainRow, tokens: data.plain },
    { title: words.paddedRow(data.pads), tokens: data.withPads, against: data.plain },
    { title: words.unmaskedRow(data.pads), tokens: data.unmasked, against: data.plain },
  ];
  return (
    <Question words={words.padded} answer={data?.answer} values={data && { pads: data.pads }}>
      {rows && <TokenRows rows={rows} />}
    </Question>
  );
}
