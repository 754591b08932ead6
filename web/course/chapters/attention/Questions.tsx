import type { JSX } from 'preact';
import { BarChart, formatNumber, Heatmap, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import { currentToken, Fill, inLanguage, labelsOf, Question, useQuery, view } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { encoderHead } from './AttentionFigure.tsx';
import { compactWeight, tokensAlong } from './drawing.tsx';

export function DoublingQuestion(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.doubling', encoderHead());
  const tokens = data && tokensAlong(data.mask, 0);
  const shared = {
    mask: data?.mask,
    rows: tokens,
    columns: tokens,
    scale: WEIGHT_SCALE,
    role: 'attention',
    format: compactWeight,
  } as const;
  return (
    <Question words={words.doubling} answer={data?.answer} values={{ gap: formatNumber(data?.gap ?? 0) }}>
      <Fill class="attention-pair">
        <Heatmap {...shared} data={data?.once} title={words.weightsBefore} />
        <Heatmap {...shared} data={data?.twice} title={words.weightsDoubled} />
      </Fill>
    </Question>
  );
}

export function ErasingQuestion(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.erasedValue', { ...encoderHead(), row: currentToken('encoder') });
  const tokens = labelsOf(view().source);
  const values = { query: tokens[data?.row ?? -1] ?? '…', key: tokens[data?.column ?? -1] ?? '…' };
  const charted = (row: Float32Array): Float32Array => Float32Array.from(data?.charted ?? [], (key) => row[key] ?? 0);
  const compare = (before: Float32Array, after: Float32Array, colour: 'attention' | 'value') => [
    { name: words.before, y: before, colour: 'ink-soft' as const },
    { name: words.after, y: after, colour },
  ];
  return (
    <Question words={words.erasing} answer={data?.answer} values={values}>
      {data && (
        <Fill class="attention-pair">
          <BarChart
            name={words.weights}
            title={words.rowOf(values.query)}
            labels={data.charted.map((key) => tokens[key] ?? '')}
            xTitle={
              data.charted.length < tokens.length ? words.largestOf(data.charted.length, tokens.length) : undefined
            }
            series={compare(charted(data.before.values), charted(data.after.values), 'attention')}
            active={data.charted.indexOf(data.column)}
            percent
          />
          <BarChart
            name={words.mixed}
            title={words.mixedFor(values.query)}
            labels={Array.from(data.mixedAfter.values, (_, dimension) => `${dimension}`)}
            series={compare(data.mixedBefore.values, data.mixedAfter.values, 'value')}
          />
        </Fill>
      )}
    </Question>
  );
}
