import type { JSX } from 'preact';
import { Cells, Fit, formatNumber, Legend, rem } from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import { currentToken, Fill, flagSetting, inLanguage, Toggle, Toolbar, useLive, useQuery, view } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';
import { TokenPicker } from './TokenPicker.tsx';

const whole = flagSetting('embedding.whole');

/** Word plus position at three volumes. Upright stripes are the word, and the waves are the positions. */
export function Balance(): JSX.Element {
  const words = inLanguage({ en, zh });
  const { width } = view().config;
  // The waves are in the first dimensions. The others change too slowly to be seen over a few positions.
  const dimensions = whole.value ? width : Math.max(8, Math.ceil(width / 4));
  const data = useQuery('embedding.balance', { token: currentToken('encoder'), dimensions });
  const [positions = 0, shown = 0] = data?.cases[0]?.sum.shape ?? [];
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
        <Toggle label={words.allDimensions} setting={whole} />
      </Toolbar>
      <Fill class="embedding-cases overview-tall">
        {data?.cases.map(({ name, word, sum, limit, size }) => (
          <section key={name} data-used={name === (view().switches.noEmbeddingScale ? 'plain' : 'scaled')}>
            <header>
              <b>{words.cases[name].title(width)}</b>
              <span>{words.cases[name].note}</span>
            </header>
            <Fit height={1.5 * rem()}>
              {(room) => <Cells data={word} scale={{ kind: 'diverging', limit }} numbers={false} {...room} />}
            </Fit>
            <b class="embedding-note">{words.plusPositions(positions - 1)}</b>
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
      <p class="embedding-note">{data && words.balanceKey(shown, width)}</p>
    </>
  );
}
