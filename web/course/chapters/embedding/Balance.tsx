import type { JSX } from 'preact';
import { Cells, Fit, formatNumber, Legend } from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import { currentToken, Fill, inLanguage, Toolbar, useLive, useQuery, view } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';
import { TokenPicker } from './TokenPicker.tsx';

/** Word plus position at three volumes. Upright stripes are the word, and the waves are the positions. */
export function Balance(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('embedding.balance', { token: currentToken('encoder') });
  const [positions = 0, width = 0] = data?.cases[0]?.sum.shape ?? [];
  useLive(
    data && {
      token: data.label,
      factor: formatNumber(data.factor),
      switchedOff: view().switches.noEmbeddingScale ? words.scalingOff : null,
    },
  );
  return (
    <>
      <Toolbar>
        <TokenPicker />
      </Toolbar>
      <Fill class="embedding-cases overview-tall">
        {data?.cases.map(({ name, sum, limit, size }) => (
          <section key={name} data-used={name === (view().switches.noEmbeddingScale ? 'plain' : 'scaled')}>
            <header>
              <b>{words.cases[name].title(width)}</b>
              <span>{words.cases[name].note}</span>
            </header>
            <Fit>{(room) => <Cells data={sum} scale={{ kind: 'diverging', limit }} numbers={false} {...room} />}</Fit>
            <Legend scale={{ kind: 'diverging', limit }} width={100} />
            <div class="embedding-volumes">
              <div aria-hidden="true">
                <i style={{ flexGrow: size / (size + data.positionSize) }} />
                <i style={{ flexGrow: data.positionSize / (size + data.positionSize) }} />
              </div>
              <span>
                {words.word} <b>{formatNumber(size, 2)}</b>
              </span>
              <span>
                {words.position} <b>{formatNumber(data.positionSize, 2)}</b>
              </span>
            </div>
          </section>
        ))}
      </Fill>
      <p class="embedding-note">{data && words.balanceKey(data.label, positions - 1, width)}</p>
    </>
  );
}
