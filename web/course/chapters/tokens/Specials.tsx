import type { JSX } from 'preact';
import { clamp, Fit, px, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/tokens.ts';
import { Fill, inLanguage, type Token, useQuery } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import { Chips, chipWidth } from './TokenRows.tsx';

const KINDS = ['start', 'end', 'pad', 'unknown'] as const;
const ELLIPSIS = { label: '…' };

/** The four special tokens, each at work in the reader's sentence. */
export function Specials(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('tokens.specials', undefined);
  return (
    <Fill class="tokens-kinds overview-tall">
      {data &&
        KINDS.map((kind) => (
          <section key={kind} data-special={kind}>
            <p>
              <b>{words.kinds[kind].name}</b>{' '}
              {data[kind].id < 0 ? words.noSuchToken : words.kinds[kind].job(data.strangeText)}
            </p>
            {data[kind].id >= 0 && (
              <Fit>{(size) => <Excerpt tokens={data[kind].example} size={size} fromStart={kind === 'start'} />}</Fit>
            )}
          </section>
        ))}
    </Fill>
  );
}

/** As much of one end of a sentence as fits on a line. */
function Excerpt({
  tokens,
  size,
  fromStart,
}: {
  tokens: readonly Token[];
  size: Size;
  fromStart: boolean;
}): JSX.Element {
  const type = clamp(Math.min(size.height / 3.3, size.width / 24), 0.9 * rem(), 1.6 * rem());
  const inwards = fromStart ? [...tokens] : [...tokens].reverse();
  let room = size.width / type - chipWidth(ELLIPSIS);
  const kept = inwards.filter((token) => {
    room -= chipWidth(token);
    return room >= 0;
  });
  const shown = kept.length < tokens.length ? [...kept, ELLIPSIS] : kept;
  return (
    <div class="tokens-excerpt" data-figure="tokens" style={{ fontSize: px(type) }}>
      <Chips tokens={fromStart ? shown : shown.reverse()} ids />
    </div>
  );
}
