import type { Chart } from 'chart.js';
import type { VNode } from 'preact';
import { formatNumber } from '../format.ts';
import { token } from '../look.ts';
import { ChartFrame, type ChartPlan } from './ChartFrame.tsx';
import { axis, type ChartProps, type Colour, paint, type Range, valueText } from './style.ts';

export interface LineSeries {
  name: string;
  y: ArrayLike<number>;
  /** 0, 1, 2 and so on by default. */
  x?: ArrayLike<number> | undefined;
  colour?: Colour | undefined;
  dashed?: boolean | undefined;
  points?: boolean | undefined;
  /** Measured on a second axis, at the right. */
  right?: boolean | undefined;
}

export interface LineChartProps extends ChartProps {
  series: readonly LineSeries[];
  /** Names in place of numbers along the x axis. */
  labels?: readonly string[] | undefined;
  xRange?: Range | undefined;
  yRange?: Range | undefined;
  rightTitle?: string | undefined;
  rightRange?: Range | undefined;
  logY?: boolean | undefined;
  /** Draws an upright line at this x. */
  marker?: number | undefined;
  /** The values are shares of 1: those of the right axis if there is one, or else all. */
  percent?: boolean | undefined;
  /** By default there is one for two series or more. */
  legend?: boolean | undefined;
  onPick?: ((series: number, index: number) => void) | undefined;
}

function drawMarker({ ctx, chartArea, scales }: Chart, at: number): void {
  const x = scales.x?.getPixelForValue(at) ?? 0;
  if (x < chartArea.left - 1 || x > chartArea.right + 1) return;
  ctx.fillStyle = token('ink');
  ctx.fillRect(x - 1, chartArea.top, 2, chartArea.height);
}

export function LineChart(props: LineChartProps): VNode {
  const { series, labels, marker, percent } = props;
  const hasRight = series.some(({ right }) => right);
  const xOf = (line: LineSeries, index: number): number => line.x?.[index] ?? index;
  const ends = series.flatMap((line) => (line.y.length > 1 ? [xOf(line, 0), xOf(line, line.y.length - 1)] : []));
  const xRange = props.xRange ?? (ends.length && !labels ? [Math.min(...ends), Math.max(...ends)] : undefined);
  const plan: ChartPlan = {
    type: 'line',
    labels,
    series,
    legend: props.legend ?? series.length > 1,
    datasets: series.map((line, at) => ({
      label: line.name,
      data: Array.from(line.y, (y, index) => ({ x: xOf(line, index), y: Number.isFinite(y) ? y : Number.NaN })),
      yAxisID: line.right ? 'right' : 'y',
      borderColor: paint(line.colour ?? at),
      backgroundColor: paint(line.colour ?? at),
      borderWidth: 2.5,
      borderDash: line.dashed ? [7, 5] : [],
      borderJoinStyle: 'round',
      pointRadius: line.points || line.y.length === 1 ? 3.5 : 0,
      pointHoverRadius: 6,
      clip: 6,
    })),
    options: {
      parsing: false,
      scales: {
        x: axis({ title: props.xTitle, range: xRange, type: labels ? 'category' : 'linear', grid: false }),
        y: axis({
          title: props.yTitle,
          range: props.yRange,
          type: props.logY ? 'logarithmic' : 'linear',
          percent: percent && !hasRight,
        }),
        ...(hasRight && {
          right: {
            ...axis({ title: props.rightTitle, range: props.rightRange, percent, grid: false }),
            position: 'right',
          },
        }),
      },
    },
    describe(at, index) {
      const line = series[at] as LineSeries;
      const place = labels?.[index] ?? `${props.xTitle ?? 'x'} ${formatNumber(xOf(line, index))}`;
      return `${line.name}, ${place}: ${valueText(line.y[index] as number, percent && (line.right || !hasRight))}`;
    },
    overlay: (chart) => marker !== undefined && drawMarker(chart, marker),
    also: [marker, percent],
    onPick: props.onPick,
  };
  return <ChartFrame {...props} plan={plan} />;
}
