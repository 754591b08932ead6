/** The output matrix spreads each head's piece over the whole width. */
import type { JSX } from 'preact';
import { Caption, Cells, Fit, Labels, Legend, labelDepth, rem, type Size, scaleOf } from '../../../figures/index.ts';
import { en } from '../../en/heads.ts';
import {
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  Inline,
  inLanguage,
  inLayer,
  labelsOf,
  PlayControls,
  Toolbar,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { rowOf } from '../../layers/stream.ts';
import { zh } from '../../zh/heads.ts';
import { At, between, during, Sketch, sizeOf, TokenPicker, Write } from '../attention/drawing.tsx';
import { headColour } from './Pieces.tsx';

/** The pieces drop to their own lines; each is then spread; the lines are added. */
const BEATS = 3;

export function Mixing(): JSX.Element {
  const words = inLanguage({ en, zh });
  const row = currentToken('encoder');
  const data = useQuery('heads.contributions', { prefix: inLayer('encoder.self_attention'), row });
  const playback = usePlayback(BEATS, 1.5);
  return (
    <>
      <Toolbar class="attention-spread">
        <PlayControls playback={playback} />
        <TokenPicker
          label={words.token}
          tokens={labelsOf(view().source)}
          value={row}
          onChange={(next) => focusToken('encoder', next)}
        />
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Spreading data={data} time={playback.time} {...size} />}</Fit>
      </Fill>
    </>
  );
}

function Spreading({
  data,
  time,
  width,
  height,
}: Size & { data: DataOf<'heads.contributions'>; time: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const unit = rem();
  const [heads, dimensions] = sizeOf(data.shares);
  const names = Array.from({ length: heads }, (_, head) => words.head(head));
  const [line, bar] = [1.7 * unit, Math.min(height * 0.085, 3.5 * unit)];
  const top = line + bar + 1.2 * line;
  const lanes = height - top - bar - 2.4 * line;
  const pitch = lanes / heads;
  const left = labelDepth(names, 'left', lanes);
  const long = width - left - 2;
  const piece = long / heads;
  const thick = Math.min(pitch * 0.36, bar);
  const scale = scaleOf(data.merged, data.shares, data.output);
  const strip = (values: Float32Array, across: number, down: number): JSX.Element => (
    <Cells data={{ values, shape: [values.length] }} scale={scale} width={across} height={down} numbers={false} />
  );
  const [dropped, spread, added] = [during(time, 0.1, 0.8), during(time, 1.1, 0.8), during(time, 2.1, 0.8)];
  const sum = { x: left, y: top + lanes + 0.8 * line, width: long, height: bar };
  const places = names.map((_, head) => {
    const [x, y] = [left + head * piece, top + head * pitch];
    const from = {
      x: x + 2,
      y: between(line, y, dropped),
      width: piece - 4,
      height: between(bar, thick * 0.6, dropped),
    };
    const to = {
      x: between(x, left, spread),
      y: y + pitch * 0.88 - thick,
      width: between(piece, long, spread),
      height: thick,
    };
    return { from, to };
  });
  return (
    <>
      <At x={left} y={0} width={long} height={line}>
        <Caption title={words.joined} shape={[dimensions]} role="value" />
      </At>
      <At x={left} y={line} width={long} height={bar}>
        <Cells data={data.merged} scale={scale} width={long} height={bar} numbers={false} />
      </At>
      <At x={left} y={line + bar} width={long} height={1.2 * line} opacity={spread}>
        <Caption title={<Inline text={words.eachTimes} />} />
      </At>
      <At x={0} y={top} width={left} height={lanes}>
        <Labels labels={names} side="left" length={lanes} depth={left} />
      </At>
      <Sketch width={width} height={height}>
        {places.map(({ from, to }, head) => (
          <g key={head} stroke={`var(--${headColour(head)})`} fill={`var(--${headColour(head)})`}>
            <rect x={from.x - 1} y={line - 1} width={piece - 2} height={bar + 2} fill="none" stroke-width={3} />
            <path
              d={`M${from.x} ${from.y + from.height}h${from.width}L${to.x + to.width} ${to.y}H${to.x}z`}
              stroke="none"
              opacity={spread * 0.25}
            />
            <rect {...from} stroke-width={4} />
            <rect {...to} stroke-width={4} opacity={spread} />
          </g>
        ))}
        <g opacity={added}>
          <path d={`M${left} ${sum.y - 0.45 * line}h${long}`} stroke="var(--ink)" stroke-width={2.5} />
          <Write x={left - 8} y={sum.y + bar / 2} anchor="end">
            {words.sum}
          </Write>
        </g>
      </Sketch>
      {places.map(({ from, to }, head) => (
        <div key={head} inert>
          <At {...from}>
            {strip(
              data.merged.values.subarray((head * dimensions) / heads, ((head + 1) * dimensions) / heads),
              from.width,
              from.height,
            )}
          </At>
          <At {...to} opacity={spread}>
            {strip(rowOf(data.shares, head), to.width, to.height)}
          </At>
        </div>
      ))}
      <At {...sum} opacity={added}>
        <Cells data={data.output} scale={scale} width={long} height={bar} numbers={false} />
      </At>
      <At {...sum} y={sum.y + bar + 4} height={line}>
        <div class="heads-foot">
          <Caption title={words.output} shape={[dimensions]} />
          <Legend scale={scale} width={Math.min(long * 0.4, 12 * unit)} />
        </div>
      </At>
    </>
  );
}
