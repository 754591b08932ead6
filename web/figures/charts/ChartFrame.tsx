import { Chart, type ChartConfiguration, type ChartDataset, type ChartOptions } from 'chart.js';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../format.ts';
import { Caption } from '../heatmap/Legend.tsx';
import { consume, moveByKey } from '../keys.ts';
import { look, pixelRatio, px, say } from '../look.ts';
import { Readable } from '../Readable.tsx';
import { rangeOf } from '../scale.ts';
import { Fit, type Size } from '../size.tsx';
import type { Place } from '../types.ts';
import { baseOptions, type ChartProps } from './style.ts';
import './charts.css';

/** What one kind of chart makes of its props. */
export interface ChartPlan {
  type: 'line' | 'bar' | 'scatter';
  labels?: readonly string[] | undefined;
  datasets: object[];
  options: object;
  legend: boolean;
  /** The values of each dataset that can be read with the keys. These come first among the datasets. */
  series: readonly { name?: string | undefined; y: ArrayLike<number> }[];
  describe(series: number, index: number): string;
  /** Draws on top of the data. */
  overlay?(chart: Chart): void;
  /** Plain data that the overlay or the ticks depend on. */
  also?: unknown;
  onPick?: ((series: number, index: number) => void) | undefined;
}

function summarise(name: string, plan: ChartPlan): string {
  const parts = plan.series.slice(0, 8).map(({ name = '', y }) => {
    const range = rangeOf({ values: y, shape: [y.length] });
    const [low, high] = [formatNumber(range.low), formatNumber(range.high)];
    return say({
      en: `${name && `${name}: `}${y.length} values from ${low} to ${high}.`,
      zh: `${name && `${name}：`}${y.length} 个数值，从 ${low} 到 ${high}。`,
    });
  });
  return `${name}${say({ en: '. ', zh: '。' })}${parts.join(' ')}`;
}

export function ChartFrame({ name, title, height, plan }: ChartProps & { plan: ChartPlan }): VNode {
  return (
    <figure class="chart" style={height === undefined ? {} : { height: px(height), flex: 'none' }}>
      {title && <Caption title={title} />}
      <Fit>{(size) => <ChartCanvas name={name} plan={plan} size={size} />}</Fit>
    </figure>
  );
}

/** One Chart.js chart for as long as it is on the page: new data updates it in place. */
function ChartCanvas({ name, plan, size }: { name: string; plan: ChartPlan; size: Size }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart | undefined>(undefined);
  const latest = useRef(plan);
  latest.current = plan;
  const [cursor, setCursor] = useState<Place | undefined>(undefined);
  const read = cursor && cursor.column < (plan.series[cursor.row]?.y.length ?? 0) ? cursor : undefined;
  const ratio = pixelRatio();
  // A plan is new at every render, and comparing it is far cheaper than laying the chart out again.
  const drawn = JSON.stringify([plan.datasets, plan.labels, plan.options, plan.legend, plan.also]);

  useLayoutEffect(
    () => () => {
      chart.current?.destroy();
      // A chart that has the focus still gets a blur as it leaves the page.
      chart.current = undefined;
    },
    [],
  );
  useLayoutEffect(() => {
    const options = {
      ...baseOptions(plan.legend, (series, index) => latest.current.describe(series, index)),
      ...plan.options,
      onClick: (_, [hit]) =>
        hit && hit.datasetIndex < plan.series.length && latest.current.onPick?.(hit.datasetIndex, hit.index),
    } as ChartOptions;
    const labels = [...(plan.labels ?? [])];
    const datasets = plan.datasets as ChartDataset[];
    if (chart.current) {
      const { data } = chart.current;
      // Chart.js keeps a dataset's elements only while the dataset is the same object.
      data.datasets = datasets.map((dataset, at) => Object.assign(data.datasets[at] ?? {}, dataset));
      data.labels = labels;
      chart.current.options = options;
      chart.current.update('none');
      // Only now does the chart know a new pixel ratio. With nothing new, this does nothing.
      chart.current.resize(size.width, size.height);
    } else {
      const element = Object.assign(canvas.current as HTMLCanvasElement, size);
      const plugins = [{ id: 'overlay', afterDatasetsDraw: (own: Chart) => latest.current.overlay?.(own) }];
      chart.current = new Chart(element, {
        type: plan.type,
        data: { labels, datasets },
        options,
        plugins,
      } as ChartConfiguration);
    }
  }, [drawn, size.width, size.height, ratio, look.value]);

  const point = (place: Place | undefined): void => {
    setCursor(place);
    const active = place ? [{ datasetIndex: place.row, index: place.column }] : [];
    chart.current?.setActiveElements(active);
    chart.current?.tooltip?.setActiveElements(active, { x: 0, y: 0 });
    chart.current?.render();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && read) {
      consume(event);
      plan.onPick?.(read.row, read.column);
    }
    const columns = Math.max(0, ...plan.series.map(({ y }) => y.length));
    const next = moveByKey(event, read, { rows: plan.series.length, columns });
    const count = next ? (plan.series[next.row]?.y.length ?? 0) : 0;
    if (next && count) point({ row: next.row, column: Math.min(next.column, count - 1) });
  };

  return (
    <Readable
      class="chart-canvas"
      summary={summarise(name, plan)}
      spoken={read ? plan.describe(read.row, read.column) : ''}
      data-figure="chart"
      data-pickable={plan.onPick !== undefined || undefined}
      onKeyDown={onKeyDown}
      onBlur={() => read && point(undefined)}
    >
      <canvas ref={canvas} style={{ width: px(size.width), height: px(size.height) }} />
    </Readable>
  );
}
