import type { Chart } from 'chart.js';
import type { VNode } from 'preact';
import { formatNumber } from '../format.ts';
import type { Box } from '../heatmap/pen.ts';
import { rem, textWidth, token } from '../look.ts';
import { ChartFrame, type ChartPlan } from './ChartFrame.tsx';
import { axis, type ChartProps, type Colour, paint, type Range } from './style.ts';

export interface ScatterPoint {
  x: number;
  y: number;
  label?: string | undefined;
  colour?: Colour | undefined;
  /** Larger, and labelled before the others. */
  strong?: boolean | undefined;
}

export interface ScatterChartProps extends ChartProps {
  points: readonly ScatterPoint[];
  /** Lines through the plane. Those with names make a legend. */
  paths?: readonly { points: readonly { x: number; y: number }[]; colour?: Colour; name?: string }[] | undefined;
  xRange?: Range | undefined;
  yRange?: Range | undefined;
  onPick?: ((index: number) => void) | undefined;
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where a label may stand, in order of preference: steps to the right and down from its point. */
const SPOTS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;

/** Puts each label in the first free spot beside its point, off other points if it can. With none, the tooltip has it. */
function drawLabels(chart: Chart, points: readonly ScatterPoint[]): void {
  const { ctx, chartArea } = chart;
  const dots = chart.getDatasetMeta(0).data;
  const dotBoxes = dots.map(({ x, y }) => ({ x: x - 4, y: y - 4, width: 8, height: 8 }));
  const taken: Box[] = [];
  const order = [...points.entries()].sort(([, a], [, b]) => Number(b.strong ?? 0) - Number(a.strong ?? 0));
  ctx.save();
  Object.assign(ctx, {
    textBaseline: 'middle',
    textAlign: 'left',
    lineJoin: 'round',
    lineWidth: 4,
    strokeStyle: token('surface'),
  });
  for (const [index, { label, strong, colour }] of order) {
    const dot = dots[index];
    if (!label || !dot) continue;
    const size = (strong ? 1.0625 : 0.875) * rem();
    const [width, height, gap] = [textWidth(label) * size, size * 1.1, strong ? 10 : 7];
    const free = SPOTS.map(([right, down]) => ({
      x: dot.x - width / 2 + right * (width / 2 + gap),
      y: dot.y - height / 2 + down * (height / 2 + gap * (right ? 0.5 : 1)),
      width,
      height,
    })).filter(
      (spot) =>
        spot.x >= chartArea.left &&
        spot.x + width <= chart.width &&
        spot.y >= 0 &&
        spot.y + height <= chartArea.bottom &&
        !taken.some((other) => overlap(spot, other)),
    );
    const box = free.find((spot) => !dotBoxes.some((other) => overlap(spot, other))) ?? free[0];
    if (!box) continue;
    taken.push(box);
    ctx.font = `${strong ? 700 : 500} ${size}px ${token('font')}`;
    ctx.fillStyle = paint(strong ? (colour ?? 'accent') : 'ink');
    ctx.strokeText(label, box.x, box.y + height / 2);
    ctx.fillText(label, box.x, box.y + height / 2);
  }
  ctx.restore();
}

export function ScatterChart(props: ScatterChartProps): VNode {
  const { points, paths = [], onPick } = props;
  const plan: ChartPlan = {
    type: 'scatter',
    series: [{ y: points.map(({ y }) => y) }],
    legend: paths.some(({ name }) => name),
    datasets: [
      {
        data: points.map(({ x, y }) => ({ x, y })),
        pointBackgroundColor: points.map(({ colour }) => paint(colour ?? 'accent')),
        pointBorderColor: token('surface'),
        pointRadius: points.map(({ strong }) => (strong ? 8 : 5)),
        pointHoverRadius: 9,
      },
      ...paths.map((path, at) => ({
        label: path.name ?? '',
        data: path.points.map(({ x, y }) => ({ x, y })),
        showLine: true,
        borderColor: paint(path.colour ?? at),
        backgroundColor: paint(path.colour ?? at),
        borderWidth: 2.5,
        pointRadius: 0,
      })),
    ],
    options: {
      scales: {
        x: { ...axis({ title: props.xTitle, range: props.xRange }), grace: '6%' },
        y: { ...axis({ title: props.yTitle, range: props.yRange }), grace: '6%' },
      },
    },
    describe(dataset, index) {
      const point = dataset === 0 ? points[index] : undefined;
      return point ? `${point.label ?? index} (${formatNumber(point.x)}, ${formatNumber(point.y)})` : '';
    },
    overlay: (chart) => drawLabels(chart, points),
    also: points.map(({ label }) => label),
    onPick: onPick && ((_, index) => onPick(index)),
  };
  return <ChartFrame {...props} plan={plan} />;
}
