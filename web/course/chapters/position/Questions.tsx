import type { JSX } from 'preact';
import { formatFixed, formatNumber, Heatmap, LineChart } from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import { Fill, inLanguage, Question, useQuery } from '../../kit.ts';
import { zh } from '../../zh/position.ts';

export function Drift(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('position.drift', undefined);
  return (
    <Question words={words.drift} answer={data?.answer} values={data && { largest: formatNumber(data.largest, 2) }}>
      <Fill class="position-twins">
        <Heatmap data={data?.fresh} title={words.fromFormula} />
        <Heatmap data={data?.own} title={words.inModel} />
      </Fill>
    </Question>
  );
}

export function Gaps(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('position.gaps', undefined);
  const [early, late] = data?.pairs ?? [];
  const values = early &&
    late && {
      a: early.from,
      b: early.to,
      c: late.from,
      d: late.to,
      early: formatFixed(early.cosine, 3),
      late: formatFixed(late.cosine, 3),
    };
  const series = data?.pairs.flatMap(({ from, to, row, cosine }, colour) => [
    { name: words.likeness(from), y: row, colour },
    { name: `${from}, ${to}`, x: [to], y: [cosine], colour: 'ink' as const },
  ]);
  return (
    <Question words={words.gaps} answer={data?.answer} values={values}>
      {series && (
        <LineChart
          name={words.cosine}
          series={series}
          legend={false}
          title={words.twoPeaks(early?.from ?? 0, late?.from ?? 0)}
          xTitle={words.positionAxis}
          yTitle={words.cosine}
        />
      )}
    </Question>
  );
}
