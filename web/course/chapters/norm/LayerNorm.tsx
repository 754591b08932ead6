import type { JSX } from 'preact';
import { formatFixed, formatNumber, rem } from '../../../figures/index.ts';
import { narrow, PlayControls, Toolbar, useLive, usePlayback, useQuery } from '../../kit.ts';
import { At, Diagram, during, mix } from '../../layers/Diagram.tsx';
import { SublayerPicker, spotIn, TokenPicker } from '../../layers/spot.tsx';
import { axisWidth, barsPath, barWidth, spanOf, VectorBars } from '../../layers/VectorBars.tsx';
import { chapterWords } from './words.ts';

export function LayerNorm(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.stages', spotIn());
  const playback = usePlayback(3, 1.7, data === undefined);
  const place = Math.ceil(playback.time);
  const along = place === 0 ? 1 : during(playback.time, place - 1);
  const [first, from, to] = [0, Math.max(place - 1, 0), place].map((at) => data?.stages[at]);
  useLive(data && first && { token: data.label, mean: formatNumber(first.mean), spread: formatNumber(first.spread) });
  return (
    <>
      <Toolbar>
        <SublayerPicker />
        <TokenPicker />
      </Toolbar>
      <div class="norm-stages">
        {data?.stages.map(({ mean, spread }, at) => (
          <button key={at} type="button" aria-pressed={at === place} onClick={() => playback.seek(at)}>
            <b>{words.stages[at]}</b>
            <span>
              {words.mean} <b>{formatFixed(mean)}</b>
            </span>
            <span>
              {words.spread} <b>{formatFixed(spread)}</b>
            </span>
          </button>
        ))}
      </div>
      <Diagram name={words.steps['layer-norm'].title} least={14}>
        {({ width, height }) => {
          if (!data || !from || !to) return null;
          const left = narrow.value ? 0 : 5 * rem();
          const box = { x: left, y: 0, width: width - left - axisWidth(), height };
          const [mean, spread] = [mix(from.mean, to.mean, along), mix(from.spread, to.spread, along)];
          const band = (y: (value: number) => number): JSX.Element => {
            const [top, middle, bottom] = [y(mean + spread), y(mean), y(mean - spread)];
            return (
              <g class="norm-band">
                <rect x={-left} y={top} width={box.width + left} height={bottom - top} rx={4} />
                <path
                  class="norm-ghost"
                  d={barsPath(data.stages[0]?.vector.values ?? [], box.width, y)}
                  stroke-width={barWidth(box.width / to.vector.values.length)}
                />
                <path class="norm-mean" d={`M${-left} ${middle}H${box.width}`} />
                {left > 0 && (
                  <>
                    <text x={6 - left} y={top - 0.7 * rem()}>{`+ ${words.spread}`}</text>
                    {middle - top > 1.3 * rem() && (
                      <text x={6 - left} y={middle - 0.7 * rem()}>
                        {words.mean}
                      </text>
                    )}
                    <text x={6 - left} y={bottom + 0.7 * rem()}>{`− ${words.spread}`}</text>
                  </>
                )}
              </g>
            );
          };
          const span = spanOf(...data.stages.map(({ vector }) => vector));
          return (
            <At {...box}>
              <VectorBars
                data={to.vector}
                name={words.stages[place] ?? ''}
                from={from.vector}
                {...box}
                {...{ span, along }}
                behind={band}
              />
            </At>
          );
        }}
      </Diagram>
      <Toolbar>
        <PlayControls playback={playback} />
        <span class="layers-note">{words.ghost}</span>
      </Toolbar>
    </>
  );
}
