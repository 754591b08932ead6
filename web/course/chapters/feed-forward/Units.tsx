import type { JSX } from 'preact';
import {
  Caption,
  Cells,
  formatNumber,
  Labels,
  labelDepth,
  rem,
  type Size,
  scaleOf,
  useSelectedIn,
} from '../../../figures/index.ts';
import {
  currentToken,
  type DataOf,
  fill,
  flagSetting,
  focusToken,
  narrow,
  select,
  Toggle,
  Toolbar,
  useLive,
  useQuery,
} from '../../kit.ts';
import { At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { currentStack, StackPicker, spotIn } from '../../layers/spot.tsx';
import { rowOf } from '../../layers/stream.ts';
import { barsPath, barWidth } from '../../layers/VectorBars.tsx';
import { chapterWords, feedForwardShown } from './shown.ts';

const sorted = flagSetting('feedForward.sorted', true);

export function Units(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('feedForward.units', { ...spotIn(feedForwardShown()), token: 0 });
  useLive(data && { silent: data.silent || null });
  return (
    <>
      <Toolbar>
        <StackPicker />
        <Toggle label={words.sort} setting={sorted} />
      </Toolbar>
      <Diagram name={words.steps.units.title} least={20}>
        {(size) => data && <FiringMap {...{ data, size }} />}
      </Diagram>
    </>
  );
}

function FiringMap({ data, size }: { data: DataOf<'feedForward.units'>; size: Size }): JSX.Element {
  const words = chapterWords();
  const { labels, activated, order, firing } = data;
  const [top, foot, tally] = [3.2 * rem(), 1.9 * rem(), (narrow.value ? 3.5 : 7) * rem()];
  const height = size.height - top - foot;
  const left = Math.min(labelDepth(labels, 'left', height), size.width / 4);
  const map = { x: left, y: top, width: size.width - left - tally - 0.6 * rem(), height };
  const pitch = height / labels.length;
  const token = currentToken(currentStack());
  const { limit } = scaleOf(activated);
  const chosen = useSelectedIn(activated);
  const follow = (row: number): void => focusToken(currentStack(), row);
  const asSorted = {
    data: data.sorted,
    columns: order.map(String),
    selected: chosen && { row: chosen.row, column: order.indexOf(chosen.column) },
    onSelect(row: number, column: number): void {
      select({ tensor: activated.tensor.name, index: [activated.origin[0] ?? 0, row, order[column] ?? 0] });
    },
  };
  const spikes = (row: number): string =>
    barsPath(
      rowOf(sorted.value ? data.sorted : activated, row),
      map.width,
      (value) => (row + 1) * pitch - Math.min(value / limit, 1) * (pitch - 2),
    );
  const thickness = Math.min(pitch * 0.7, 1.6 * rem());
  const barRoom = tally - 2.2 * rem();
  return (
    <>
      <At {...map} y={0} height={top / 2}>
        <Caption title={words.activated} shape={activated.shape} />
      </At>
      <At {...map} y={top / 2} height={top / 2}>
        {sorted.value ? (
          <small>{words.sorted}</small>
        ) : (
          <Labels labels={order.map((_, unit) => `${unit}`)} side="top" length={map.width} />
        )}
      </At>
      <At {...map} x={0} width={left}>
        <Labels labels={labels} side="left" length={height} depth={left} active={token} onPick={follow} />
      </At>
      <Wires>
        <g transform={`translate(${left} ${top})`}>
          {labels.map((_, row) => (
            <g key={row}>
              <rect class="layers-funnel" y={row * pitch + 1} width={map.width} height={pitch - 1} rx={3} />
              <path d={spikes(row)} stroke="var(--accent)" stroke-width={barWidth(map.width / order.length)} />
            </g>
          ))}
        </g>
      </Wires>
      <At {...map} class="layers-unseen">
        {' '}
        <Cells
          data={activated}
          {...(sorted.value && asSorted)}
          {...map}
          name={words.activated}
          rows={labels}
          numbers={false}
          revealed={0}
        />
      </At>
      <At x={size.width - tally} y={0} width={tally} height={top} align="start">
        <b>{words.firing}</b>
      </At>
      <Wires>
        {firing.map((count, row) => (
          <g key={row} transform={`translate(${size.width - tally} ${top + (row + 0.5) * pitch})`}>
            <path d={`M0 0h${barRoom}`} stroke="var(--sunken)" stroke-width={thickness} />
            <path d={`M0 0h${(barRoom * count) / order.length}`} stroke="var(--accent)" stroke-width={thickness} />
            {(pitch >= 0.9 * rem() || row === token) && <text x={barRoom + 5}>{count}</text>}
          </g>
        ))}
      </Wires>
      <At {...map} y={top + height} height={foot}>
        <small>{fill(words.fullHeight, { limit: formatNumber(limit) })}</small>
      </At>
    </>
  );
}
