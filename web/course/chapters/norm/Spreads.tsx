import { Fragment, type JSX } from 'preact';
import { formatFixed, formatNumber, Labels, labelDepth, rem, type Size } from '../../../figures/index.ts';
import { currentToken, type DataOf, focusToken, narrow, Toolbar, useLive, useQuery } from '../../kit.ts';
import { At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { currentStack, SublayerPicker, spotIn } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

export function Spreads(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.spreads', { ...spotIn(), token: 0 });
  const before = data?.panels[0]?.map(({ spread }) => spread);
  useLive(before && { least: formatNumber(Math.min(...before)), most: formatNumber(Math.max(...before)) });
  return (
    <>
      <Toolbar>
        <SublayerPicker />
      </Toolbar>
      <Diagram name={words.steps.spreads.title} least={20}>
        {(size) => data && <Ranges {...{ data, size }} />}
      </Diagram>
      <div class="layers-note norm-key">{words.key}</div>
    </>
  );
}

function Ranges({ data: { labels, panels }, size }: { data: DataOf<'norm.spreads'>; size: Size }): JSX.Element {
  const words = chapterWords();
  const [head, foot, gap] = [2.8 * rem(), 1.3 * rem(), (narrow.value ? 0.4 : 1) * rem()];
  const height = size.height - head - foot;
  const left = Math.min(labelDepth(labels, 'left', height), size.width / 4);
  const width = (size.width - left - 2 * gap) / 3;
  const pitch = height / labels.length;
  const numbered = pitch >= 2.3 * rem();
  const thickness = Math.min(pitch * (numbered ? 0.4 : 0.66), 2 * rem());
  const limit = Math.max(...panels.flat().flatMap(({ min, max }) => [-min, max])) || 1;
  const x = (value: number): number => (width / 2 - 6) * (value / limit);
  const token = currentToken(currentStack());
  return (
    <>
      <At x={0} y={head} width={left} height={height}>
        <Labels
          labels={labels}
          side="left"
          length={height}
          depth={left}
          active={token}
          onPick={(at) => focusToken(currentStack(), at)}
        />
      </At>
      {panels.map((rows, panel) => {
        const start = left + panel * (width + gap);
        return (
          <Fragment key={panel}>
            <At x={start} y={0} width={width} height={head}>
              <b>{words.panels[panel]}</b>
            </At>
            <Wires>
              <g transform={`translate(${start + width / 2} ${head})`}>
                <rect class="layers-funnel" x={-width / 2} width={width} height={height} rx={8} />
                {[-limit, 0, limit].map((tick, at) => (
                  <text
                    key={at}
                    class="layers-tick"
                    x={x(tick)}
                    y={height + foot / 2}
                    text-anchor={['start', 'middle', 'end'][at]}
                  >
                    {formatNumber(tick, 2)}
                  </text>
                ))}
                {rows.map(({ min, max, mean, spread }, row) => (
                  <g key={row} transform={`translate(0 ${(row + 0.5) * pitch + (numbered ? 0.5 * rem() : 0)})`}>
                    <path d={`M${x(min)} 0H${x(max)}`} stroke="var(--ink-soft)" stroke-width={1.5} />
                    <path
                      d={`M${x(mean - spread)} 0H${x(mean + spread)}`}
                      stroke="var(--accent)"
                      stroke-width={thickness}
                    />
                    <path d={`M${x(mean) - 1} 0h2`} stroke="var(--on-accent)" stroke-width={thickness} />
                    {numbered && (
                      <text class="norm-measure" y={-thickness / 2 - 0.55 * rem()}>
                        {`${narrow.value ? '' : formatFixed(mean)} ± ${formatFixed(spread)}`}
                      </text>
                    )}
                  </g>
                ))}
              </g>
            </Wires>
          </Fragment>
        );
      })}
    </>
  );
}
