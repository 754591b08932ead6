import type { JSX } from 'preact';
import { formatNumber, LineChart } from '../../../figures/index.ts';
import { Fill, fill, Inline, numberSetting, Slider, Toolbar, useLive, useQuery, view } from '../../kit.ts';
import { spotIn } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

const power = numberSetting('norm.power', 0, -7, 1, 0.25);

const Root = ({ children }: { children: JSX.Element | JSX.Element[] }): JSX.Element => (
  <span class="norm-root">
    <svg viewBox="0 0 12 40" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 25l3-2 4 16L12 0" />
    </svg>
    <span class="spoken">√</span>
    <span>{children}</span>
  </span>
);

const Fraction = ({ over, under }: { over: string; under: JSX.Element }): JSX.Element => (
  <span class="norm-fraction">
    <span>{over}</span>
    <span class="spoken">÷</span>
    {under}
  </span>
);

export function Formulas(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.formulas', { ...spotIn(), power: power.value });
  useLive(data && { token: data.label, gap: formatNumber(data.gap, 2) });
  return (
    <>
      <div class="norm-formulas" data-figure="formulas">
        {data?.both.map(({ formula, squares, count, divisor, value }, at) => {
          const epsilon = (
            <span>
              +{' '}
              <mark>
                <Inline text={formula === 'sample' ? '10^−6^' : '10^−5^'} />
              </mark>
            </span>
          );
          const variance = <Fraction over="Σ (x − μ)²" under={<mark>{formula === 'sample' ? 'n − 1' : 'n'}</mark>} />;
          return (
            <section key={formula} style={{ '--own': `var(--series-${at})` }}>
              <h2>
                {words.formulas[formula]}
                {formula === view().switches.normFormula && <small>{words.inUse}</small>}
              </h2>
              <div class="norm-formula">
                {formula === 'sample' ? (
                  <>
                    <Root>{variance}</Root>
                    {epsilon}
                  </>
                ) : (
                  <Root>
                    {variance}
                    {epsilon}
                  </Root>
                )}
              </div>
              <dl>
                <dt>{words.variance}</dt>
                <dd>{`${formatNumber(squares, 5)} ÷ ${count}`}</dd>
                <dt>{words.divisor}</dt>
                <dd>{formatNumber(divisor, 5)}</dd>
                <dt>{fill(words.result, { dimension: data.dimension })}</dt>
                <dd>{formatNumber(value, 5)}</dd>
              </dl>
            </section>
          );
        })}
      </div>
      <Toolbar>
        <Slider label={words.shrink} setting={power} />
      </Toolbar>
      <Fill class="norm-chart">
        {data && (
          <LineChart
            name={words.spreadAfter}
            xTitle={words.shrink}
            yTitle={words.spreadAfter}
            marker={power.value}
            series={data.both.map(({ formula, spreads }, at) => ({
              name: words.formulas[formula],
              x: data.powers,
              y: spreads,
              colour: at,
            }))}
          />
        )}
      </Fill>
    </>
  );
}
