/** The same scores through softmax, with and without the division by the root of the head's width. */
import type { JSX } from 'preact';
import { BarChart, formatNumber, formatPercent, Heatmap, labelText, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import {
  currentToken,
  Fill,
  focusToken,
  HeadPicker,
  inLanguage,
  Toggle,
  Toolbar,
  useLive,
  useQuery,
  view,
} from '../../kit.ts';
import { rowOf } from '../../layers/stream.ts';
import { zh } from '../../zh/attention.ts';
import { encoderHead } from './AttentionFigure.tsx';
import { compactWeight, Panel, tokensAlong } from './drawing.tsx';
import { currentSwitches, setSwitches } from './switches.ts';

export function Scaling(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.scaling', { ...encoderHead(), row: currentToken('encoder') });
  const { config } = view();
  const off = currentSwitches().noAttentionScale;

  useLive(data && { raw: formatNumber(data.raw.spread, 2), divided: formatNumber(data.divided.spread, 2) });
  if (!data) return <Fill />;
  const { row, charted } = data;
  const tokens = tokensAlong(data.scores, 0);
  const root = `√${config.width / config.heads}`;
  const sides = [
    { ...data.divided, name: words.divided(root), inUse: !off, colour: 'attention' },
    { ...data.raw, name: words.undivided, inUse: off, colour: 'bad' },
  ] as const;
  return (
    <>
      <Toolbar class="attention-spread">
        <Toggle label={words.divideBy(root)} value={!off} onChange={(on) => setSwitches({ noAttentionScale: !on })} />
        <HeadPicker />
      </Toolbar>
      <Fill class="attention-pair" share={4.4}>
        {sides.map(({ name, weights, peak, inUse }) => (
          <Panel key={name} title={name} note={words.peak} values={{ share: formatPercent(peak) }} inUse={inUse}>
            <Heatmap
              data={weights}
              name={name}
              mask={data.mask}
              rows={tokens}
              columns={tokens}
              scale={WEIGHT_SCALE}
              role="attention"
              format={compactWeight}
              highlights={[{ row, role: 'query' }]}
              onSelect={(picked) => focusToken('encoder', picked)}
            />
          </Panel>
        ))}
      </Fill>
      <Fill class="attention-chart" share={2}>
        <BarChart
          name={words.rowOf(labelText(tokens[row]))}
          yTitle={words.rowOf(labelText(tokens[row]))}
          labels={charted.map((key) => labelText(tokens[key]))}
          xTitle={charted.length < tokens.length ? words.largestOf(charted.length, tokens.length) : undefined}
          series={sides.map(({ name, weights, colour }) => ({
            name,
            colour,
            y: charted.map((key) => rowOf(weights, row)[key] ?? 0),
          }))}
          yRange={[0, 1]}
          percent
        />
      </Fill>
    </>
  );
}
