import type { JSX } from 'preact';
import { Heatmap, Labels, labelDepth, rem, type Size } from '../../../figures/index.ts';
import { type DataOf, Fill, Question, useQuery } from '../../kit.ts';
import { At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { stageName } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

export function Ripple(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('encoder.ripple', undefined);
  const values = { old: data?.labels[data.place], replacement: data?.replacement, watched: data?.labels[data.watched] };
  return (
    <Question words={words.ripple} answer={data?.answer} values={values}>
      <Diagram name={words.moved} least={Math.max(11, 3 + 0.9 * (data?.stages.length ?? 0))}>
        {(size) => data && <Spread {...{ data, size }} />}
      </Diagram>
    </Question>
  );
}

function Spread({ data, size }: { data: DataOf<'encoder.ripple'>; size: Size }): JSX.Element {
  const names = data.stages.map(stageName);
  const left = labelDepth(names, 'left', size.height);
  const width = size.width - left - rem();
  const top = labelDepth(data.labels, 'top', width);
  const height = size.height - top;
  const [across, down] = [width / data.labels.length, height / names.length];
  const farthest = Math.max(...data.distances.flat().filter(Number.isFinite)) || 1;
  return (
    <>
      <At x={left} y={0} width={width} height={top}>
        <Labels labels={data.labels} side="top" length={width} active={data.watched} />
      </At>
      <At x={0} y={top} width={left} height={height}>
        <Labels labels={names} side="left" length={height} depth={left} />
      </At>
      <Wires>
        <g transform={`translate(${left} ${top})`}>
          <rect x={data.watched * across} width={across} height={height} rx={6} fill="var(--accent-soft)" />
          {data.distances.flatMap((row, stage) =>
            row.map((distance, token) => {
              const [x, y] = [(token + 0.5) * across, (stage + 0.5) * down];
              const radius = Math.max(2, (Math.sqrt(distance / farthest) * Math.min(across, down)) / 2) || 2;
              const colour = Number.isNaN(distance) ? 'not-a-number' : token === data.place ? 'series-1' : 'accent';
              return distance === 0 ? (
                <path key={`${x} ${y}`} class="layers-axis" d={`M${x - 4} ${y}h8`} />
              ) : (
                <circle key={`${x} ${y}`} cx={x} cy={y} r={radius} fill={`var(--${colour})`} />
              );
            }),
          )}
        </g>
      </Wires>
    </>
  );
}

export function Identity(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('encoder.identity', undefined);
  return (
    <Question words={words.identity} answer={data?.answer} values={{ kept: data?.kept, tokens: data?.labels.length }}>
      <Fill>
        {data && (
          <Heatmap
            name={words.cosine}
            data={data.cosines}
            rows={data.labels}
            columns={data.labels}
            rowTitle={words.leaving}
            columnTitle={words.entering}
            legend={words.cosine}
            highlights={data.labels.length > 20 ? [] : data.nearest.map((column, row) => ({ row, column }))}
          />
        )}
      </Fill>
    </Question>
  );
}
