import type { JSX } from 'preact';
import { en } from '../../en/tokens.ts';
import { Fill, inLanguage, useQuery } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import { TokenRows } from './TokenRows.tsx';

const KINDS = ['start', 'end', 'pad', 'unknown'] as const;

export function Specials(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('tokens.specials', undefined);
  const rows = data && [
    { title: words.encoderReads, tokens: data.source },
    { title: words.decoderWrites, tokens: data.target },
  ];
  return (
    <>
      <Fill>{rows && <TokenRows rows={rows} ids />}</Fill>
      <dl class="tokens-kinds">
        {KINDS.map((kind) => (
          <div key={kind} data-special={kind}>
            <dt>
              ⟨{kind}⟩ <small>{data && (data.ids[kind] < 0 ? words.noSuchToken : words.id(data.ids[kind]))}</small>
            </dt>
            <dd>{words.kinds[kind]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
