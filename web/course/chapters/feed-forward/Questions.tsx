import type { JSX } from 'preact';
import { colourOf, formatPercent, Heatmap, Legend, rem, type Scale, scaleOf } from '../../../figures/index.ts';
import { fill, Question, useQuery } from '../../kit.ts';
import { Diagram, Wires } from '../../layers/Diagram.tsx';
import { spotIn } from '../../layers/spot.tsx';
import { rowOf } from '../../layers/stream.ts';
import { chapterWords } from './shown.ts';

/** The wiped token's own row would outshine the others, so they set the scale if they have changed at all. */
function scaleBeside({ values, shape }: { values: Float32Array; shape: number[] }, token: number): Scale {
  const others = { values: values.slice(), shape };
  rowOf(others, token).fill(0);
  return scaleOf(others.values.some(Boolean) ? others : { values, shape });
}

export function Reach(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('feedForward.reach', spotIn('encoder.feed_forward'));
  return (
    <Question words={words.reach} answer={data?.answer} values={{ token: data?.label }}>
      {data && (
        <div class="layers-pair">
          {(['feedForward', 'attention'] as const).map((branch) => (
            <Heatmap
              key={branch}
              title={words.changeIn[branch]}
              data={data[branch].change}
              scale={scaleBeside(data[branch].change, data.token)}
              rows={data.labels}
              legend={fill(words.rowsChanged, { count: data[branch].moved.filter(Boolean).length })}
              highlights={[{ row: data.token }]}
            />
          ))}
        </div>
      )}
    </Question>
  );
}

export function Sparsity(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('feedForward.sparsity', spotIn('encoder.feed_forward'));
  const activations = Array.from(data?.activated.values ?? []);
  const scale = scaleOf(data?.activated);
  const values = {
    token: data?.label,
    firing: data?.firing,
    share: data && formatPercent(data.firing / activations.length),
  };
  return (
    <Question words={words.sparsity} answer={data?.answer} values={values}>
      <Diagram name={words.lamps} least={10}>
        {({ width, height }) => {
          const across = Math.ceil(Math.sqrt((activations.length * width) / height));
          const down = Math.ceil(activations.length / across);
          const pitch = Math.min(width / across, height / down, 4 * rem());
          return (
            <Wires>
              {activations.map((value, unit) => (
                <circle
                  key={unit}
                  cx={width / 2 + ((unit % across) + 0.5 - across / 2) * pitch}
                  cy={height / 2 + (Math.floor(unit / across) + 0.5 - down / 2) * pitch}
                  r={pitch * (value > 0 ? 0.42 : 0.14)}
                  fill={value > 0 ? colourOf(value, scale) : 'var(--line-strong)'}
                  stroke={value > 0 ? 'var(--accent)' : 'none'}
                  stroke-width={Math.min(2, pitch / 10)}
                />
              ))}
            </Wires>
          );
        }}
      </Diagram>
      <Legend scale={scale} label={words.lamps} />
    </Question>
  );
}
