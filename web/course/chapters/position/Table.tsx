import type { JSX } from 'preact';
import type { Slice } from '../../../engine/types.ts';
import {
  Caption,
  Cells,
  Fit,
  Labels,
  Legend,
  labelDepth,
  px,
  rem,
  type Size,
  scaleOf,
} from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import { Fill, inLanguage, useLive, useTensor, view } from '../../kit.ts';
import { zh } from '../../zh/position.ts';
import { At } from '../embedding/At.tsx';

/** The model's own table: the rows that the sentence uses, and the edge past which there are none. */
export function Table(): JSX.Element {
  const words = inLanguage({ en, zh });
  const table = useTensor('encoder.position.table');
  useLive({ computed: table && (table.tensor.op === 'sinusoid' ? null : words.fromFile) });
  return (
    <>
      <div class="overview-foot">
        <Caption title={words.table} shape={table?.shape} />
        {table && <Legend scale={scaleOf(table)} />}
      </div>
      <Fill class="overview-tall">
        <Fit>{(size) => table && <Picture table={table} size={size} />}</Fit>
      </Fill>
    </>
  );
}

const counting = (count: number): string[] => Array.from({ length: count }, (_, at) => String(at));

function Picture({ table, size }: { table: Slice; size: Size }): JSX.Element {
  const words = inLanguage({ en, zh });
  const [length = 1, dimensions = 1] = table.shape;
  const used = Math.min(view().source.length, length);
  const [top, edge, title] = [2.7 * rem(), 2.6 * rem(), 1.3 * rem()];
  const height = size.height - top - edge;
  const left = title + labelDepth(counting(length), 'left', height);
  const width = size.width - left - 4;
  return (
    <>
      <At x={left} y={0} width={width} class="position-axis">
        <span>{words.fast}</span>
        <b>{words.dimensionAxis}</b>
        <span>{words.slow}</span>
      </At>
      <At x={left} y={top - 1.4 * rem()}>
        <Labels labels={counting(dimensions)} side="top" length={width} depth={1.4 * rem()} />
      </At>
      <b class="position-side" style={{ top: px(top), height: px(height) }}>
        {words.positionAxis}
      </b>
      <At x={title} y={top}>
        <Labels labels={counting(length)} side="left" length={height} />
      </At>
      <At x={left} y={top}>
        <Cells data={table} {...{ width, height }} />
        <div class="position-used" style={{ height: px((used / length) * height) }}>
          <b>{words.used(used)}</b>
        </div>
      </At>
      <At x={left} y={top + height + 4} width={width} class="position-edge">
        <b>{words.edge(length)}</b>
      </At>
    </>
  );
}
