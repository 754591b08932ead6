/** Chart.js in the page's theme. Only the parts that the page uses are registered. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartOptions,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import { formatNumber, formatPercent } from '../format.ts';
import { pixelRatio, rem, token } from '../look.ts';
import type { Role } from '../types.ts';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement, ScatterController);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip);

/** A colour of the theme, or the number of a series. */
export type Colour = Role | 'accent' | 'good' | 'bad' | 'warn' | 'ink' | 'ink-soft' | 'positive' | 'negative' | number;

const SERIES_COLOURS = 8;

export const paint = (colour: Colour): string =>
  token(typeof colour === 'number' ? `series-${colour % SERIES_COLOURS}` : colour);

export type Range = readonly [low: number | undefined, high: number | undefined];

export interface ChartProps {
  /** For screen readers. */
  name: string;
  title?: string | undefined;
  xTitle?: string | undefined;
  yTitle?: string | undefined;
  /** In pixels. Without it the chart fills its parent. */
  height?: number | undefined;
}

export const font = (size: number, weight = 500): { family: string; size: number; weight: number } => ({
  family: token('font'),
  size: size * rem(),
  weight,
});

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

/** A tick is a round number already, so it needs no padding with zeros. */
function tickText(value: number): string {
  if (value >= 1e4 && value < 1e9) return COMPACT.format(value);
  return formatNumber(value, 4)
    .replace(/(\.\d*?)0+$/, '$1')
    .replace(/\.$/, '');
}

export interface AxisSettings {
  title?: string | undefined;
  range?: Range | undefined;
  type?: 'linear' | 'logarithmic' | 'category';
  percent?: boolean | undefined;
  grid?: boolean;
}

export function axis({ title, range, type = 'linear', percent, grid = type !== 'category' }: AxisSettings): object {
  const numbered = {
    maxTicksLimit: 7,
    includeBounds: false,
    maxRotation: 0,
    callback: (value: number) => (percent ? `${tickText(value * 100)}%` : tickText(value)),
  };
  return {
    type,
    min: range?.[0],
    max: range?.[1],
    title: { display: Boolean(title), text: title, color: token('ink-soft'), font: font(0.875, 650), padding: 2 },
    border: { color: token('line-strong') },
    grid: {
      display: grid,
      tickLength: 5,
      color: ({ tick }: { tick?: { value: number } }) => token(tick?.value === 0 ? 'line-strong' : 'line'),
    },
    ticks: {
      color: token(type === 'category' ? 'ink' : 'ink-soft'),
      font: font(type === 'category' ? 0.875 : 0.8125),
      ...(type === 'category' ? { autoSkipPadding: 1 } : numbered),
    },
  };
}

export const valueText = (value: number, percent?: boolean): string =>
  percent ? formatPercent(value) : formatNumber(value, 4);

/** What all charts share. `describe` words one point, for the tooltip as for a screen reader. */
export function baseOptions(showLegend: boolean, describe: (series: number, index: number) => string): ChartOptions {
  return {
    responsive: false,
    maintainAspectRatio: false,
    animation: false,
    devicePixelRatio: pixelRatio(),
    interaction: { mode: 'nearest', intersect: false },
    layout: { padding: { top: 4, right: 8 } },
    plugins: {
      legend: {
        display: showLegend,
        onClick: () => {},
        labels: {
          color: token('ink'),
          font: font(0.875, 600),
          boxWidth: 22,
          boxHeight: 3,
          filter: ({ text }) => Boolean(text),
        },
      },
      tooltip: {
        backgroundColor: token('ink'),
        bodyColor: token('surface'),
        bodyFont: font(0.875, 600),
        displayColors: false,
        callbacks: { title: () => '', label: ({ datasetIndex, dataIndex }) => describe(datasetIndex, dataIndex) },
      },
    },
  };
}
