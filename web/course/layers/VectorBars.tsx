import type { ComponentChildren, JSX } from 'preact';
import { Cells, clamp, formatNumber, type Matrix, px, rem, type Size } from '../../figures/index.ts';
import { mix } from './Diagram.tsx';
import './layers.css';

export interface Span {
  low: number;
  high: number;
}

/** The range of an axis that holds 0 and all of these. */
export function spanOf(...matrices: readonly Matrix[]): Span {
  const span = { low: 0, high: 0 };
  for (const { values } of matrices) {
    for (const value of Array.from(values).filter(Number.isFinite)) {
      span.low = Math.min(span.low, value);
      span.high = Math.max(span.high, value);
    }
  }
  return span.low === span.high ? { low: -1, high: 1 } : span;
}

/** The room that the axis's numbers take to the right of the bars. */
export const axisWidth = (): number => 2.4 * rem();

/** A line from 0 to each value, to be stroked with `barWidth`. NaN has none. */
export const barsPath = (values: ArrayLike<number>, width: number, y: (value: number) => number): string =>
  Array.from(values, (value, at) =>
    value ? `M${(((at + 0.5) * width) / values.length).toFixed(1)} ${y(0).toFixed(1)}V${y(value).toFixed(1)}` : '',
  ).join('');

/** Bars leave gaps while there is room, and overlap rather than vanish when there is none. */
export const barWidth = (pitch: number): number => Math.max(pitch * 0.72, clamp(pitch * 3, 0.8, 1.3));

interface VectorBarsProps extends Size {
  data: Matrix;
  name?: string;
  span?: Span;
  /** While `along` goes from 0 to 1 the bars move from these values, or from 0, to their own. */
  from?: Matrix | undefined;
  along?: number;
  /** Drawn behind the bars, given the height of a value. */
  behind?: (y: (value: number) => number) => ComponentChildren;
  inFront?: (y: (value: number) => number) => ComponentChildren;
}

/** One vector, a bar for each number. The cells of a heatmap lie unseen on top, for the pointer and the keys. */
export function VectorBars({ data, name, width, height, from, along = 1, ...props }: VectorBarsProps): JSX.Element {
  const { low, high } = props.span ?? spanOf(data);
  const y = (value: number): number => (height * (high - clamp(value, low, high))) / (high - low);
  const values = Array.from(data.values, (value, at) => mix(from?.values[at] ?? 0, value, along));
  const paths = {
    positive: barsPath(
      values.map((value) => Math.max(value, 0)),
      width,
      y,
    ),
    negative: barsPath(
      values.map((value) => Math.min(value, 0)),
      width,
      y,
    ),
    odd: barsPath(
      values.map((value) => (Number.isNaN(value) ? high || low : 0)),
      width,
      y,
    ),
  };
  const edge = 0.4 * rem();
  const roomForZero = (low === 0 || y(0) < height - 3 * edge) && (high === 0 || y(0) > 3 * edge);
  const ticks = [high, low].filter((tick) => tick !== 0).concat(roomForZero ? [0] : []);
  return (
    <div class="layers-bars layers-unseen" style={{ width: px(width), height: px(height) }}>
      <svg class="layers-wires" aria-hidden="true">
        {props.behind?.(y)}
        {Object.entries(paths).map(([sign, path]) => (
          <path key={sign} d={path} data-sign={sign} stroke-width={barWidth(width / values.length)} />
        ))}
        <path class="layers-axis" d={`M0 ${y(0)}H${width}M${width + 2} 0V${height}`} />
        {ticks.map((tick) => (
          <text key={tick} class="layers-tick" x={width + 6} y={clamp(y(tick), edge, height - edge)}>
            {formatNumber(tick, 2)}
          </text>
        ))}
        {props.inFront?.(y)}
      </svg>
      <Cells {...{ data, name, width, height }} numbers={false} revealed={0} />
    </div>
  );
}
