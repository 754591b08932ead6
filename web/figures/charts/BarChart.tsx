import type { VNode } from 'preact';
import { formatCount, formatNumber } from '../format.ts';
import { say, token } from '../look.ts';
import { ChartFrame, type ChartPlan } from './ChartFrame.tsx';
import { axis, type ChartProps, type Colour, paint, type Range, valueText } from './style.ts';

export interface BarSeries {
  name: string;
  y: ArrayLike<number>;
  colour?: Colour | undefined;
  /** Colours each bar by its sign. */
  signed?: boolean | undefined;
}

/** `x` is always the axis of the labels and `y` that of the values, whichever way the bars point. */
export interface BarChartProps extends ChartProps {
  labels: readonly string[];
  series: readonly BarSeries[];
  horizontal?: boolean | undefined;
  stacked?: boolean | undefined;
  yRange?: Range | undefined;
  logY?: boolean | undefined;
  percent?: boolean | undefined;
  /** The label whose bars are outlined. */
  active?: number | undefined;
  onPick?: ((series: number, index: number) => void) | undefined;
}

export function BarChart(props: BarChartProps): VNode {
  const { labels, series, horizontal, stacked = false, percent, active } = props;
  const [names, values] = horizontal ? ['y', 'x'] : ['x', 'y'];
  const plan: ChartPlan = {
    type: 'bar',
    labels,
    series,
    legend: series.length > 1,
    datasets: series.map(({ name, y, colour, signed }, at) => ({
      label: name,
      data: Array.from(y, (value) => (Number.isFinite(value) ? value : null)),
      backgroundColor: signed
        ? Array.from(y, (value) => paint(value < 0 ? 'negative' : 'positive'))
        : paint(colour ?? at),
      borderColor: token('ink'),
      borderWidth: Array.from(y, (_, index) => (index === active ? 2.5 : 0)),
      borderSkipped: false,
      borderRadius: 3,
      categoryPercentage: 0.86,
      maxBarThickness: 72,
    })),
    options: {
      indexAxis: names,
      interaction: { mode: 'nearest', axis: names, intersect: false },
      scales: {
        [names]: { ...axis({ title: props.xTitle, type: 'category' }), stacked },
        [values]: {
          ...axis({ title: props.yTitle, range: props.yRange, type: props.logY ? 'logarithmic' : 'linear', percent }),
          stacked,
        },
      },
    },
    describe: (at, index) =>
      `${series[at]?.name}, ${labels[index]}: ${valueText(series[at]?.y[index] as number, percent)}`,
    also: percent,
    onPick: props.onPick,
  };
  return <ChartFrame {...props} plan={plan} />;
}

export interface HistogramChartProps extends ChartProps {
  histogram: { low: number; high: number; counts: ArrayLike<number> } | undefined;
  colour?: Colour | undefined;
}

export function HistogramChart(props: HistogramChartProps): VNode {
  const { low, high, counts } = props.histogram ?? { low: 0, high: 1, counts: [] };
  const edge = (bin: number): number => low + (bin * (high - low)) / counts.length;
  const plan: ChartPlan = {
    type: 'bar',
    series: [{ name: say({ en: 'Counts', zh: '个数' }), y: counts }],
    legend: false,
    datasets: [
      {
        data: Array.from(counts, (y, bin) => ({ x: edge(bin + 0.5), y })),
        backgroundColor: paint(props.colour ?? 'accent'),
        categoryPercentage: 1,
        barPercentage: 0.92,
      },
    ],
    options: {
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: { ...axis({ title: props.xTitle, range: [low, high], grid: false }), offset: false },
        y: axis({ title: props.yTitle }),
      },
    },
    describe: (_, bin) =>
      `${formatNumber(edge(bin))} … ${formatNumber(edge(bin + 1))}: ${formatCount(counts[bin] as number)}`,
  };
  return <ChartFrame {...props} plan={plan} />;
}
