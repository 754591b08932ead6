import type { JSX } from 'preact';
import {
  Cells,
  clamp,
  formatNumber,
  Labels,
  labelDepth,
  rem,
  type Size,
  scaleOf,
  useSelectedIn,
} from '../../../figures/index.ts';
import { currentToken, type DataOf, fill, focusToken, narrow, select, Toolbar, useLive, useQuery } from '../../kit.ts';
import { At, type Box, bottomOf, Diagram, Wires } from '../../layers/Diagram.tsx';
import { currentStack, StackPicker, spotIn, TokenPicker } from '../../layers/spot.tsx';
import { rowOf } from '../../layers/stream.ts';
import { barsPath } from '../../layers/VectorBars.tsx';
import { chapterWords, feedForwardShown } from './shown.ts';

type Firing = DataOf<'feedForward.units'>;

/** More threads than this would be a solid sheet. */
const MOST_THREADS = 64;

export function Units(): JSX.Element {
  const data = useQuery('feedForward.units', { ...spotIn(feedForwardShown()), token: 0 });
  useLive(data && { silent: data.silent || null });
  const least = narrow.value ? clamp(10 + (data?.labels.length ?? 0), 24, 52) : 20;
  return (
    <>
      <Toolbar>
        <StackPicker />
        <TokenPicker />
      </Toolbar>
      <Diagram name={chapterWords().steps.units.title} least={least}>
        {(size) => data && <FiringMap {...{ data, size }} />}
      </Diagram>
    </>
  );
}

/** Every unit in its own place, and a thread from each that `token` fires to its column of the close-up. */
function Ruler({ data, token, box, to }: { data: Firing; token: number; box: Box; to: Box }): JSX.Element {
  const { awake, silent, closeUp } = data;
  const count = awake.length + silent;
  const along = (place: number, of: number): number => ((place + 0.5) * box.width) / of;
  const own = rowOf(closeUp, token);
  const fired = awake.flatMap((unit, column) => (own[column] ? [{ unit, column }] : []));
  const ticks = (units: readonly number[]): string =>
    units.map((unit) => `M${along(unit, count)} ${box.y}v${box.height}`).join('');
  const [top, bend] = [bottomOf(box), (bottomOf(box) + to.y) / 2];
  const threads = fired.map(({ unit, column }) => {
    const [from, end] = [along(unit, count), along(column, awake.length)];
    return `M${from} ${top}C${from} ${bend} ${end} ${bend} ${end} ${to.y}`;
  });
  const tick = Math.max((0.8 * box.width) / count, fired.length > MOST_THREADS ? 0.5 : 2.5);
  return (
    <g transform={`translate(${box.x})`}>
      <rect class="layers-funnel" y={box.y} width={box.width} height={box.height} rx={3} />
      <path class="feed-forward-awake" d={ticks(awake)} stroke-width={tick} />
      <path stroke="var(--accent)" d={ticks(fired.map(({ unit }) => unit))} stroke-width={tick} />
      <path
        stroke="var(--accent)"
        d={threads.join('')}
        stroke-width={clamp(MOST_THREADS / 3 / fired.length, 0.1, 2.5)}
      />
    </g>
  );
}

function FiringMap({ data, size }: { data: Firing; size: Size }): JSX.Element {
  const words = chapterWords();
  const { labels, activated, awake, silent, closeUp, firing } = data;
  const token = Math.min(currentToken(currentStack()), labels.length - 1);
  const digits = Math.max(3, `${awake.length}`.length);
  const [line, tally] = [1.6 * rem(), digits * (narrow.value ? 0.8 : 1.1) * rem()];
  const foot = (narrow.value ? 2 : 1.1) * line;
  const gap = size.height * (labels.length > 16 ? 0.06 : 0.12);
  const left = Math.min(labelDepth(labels, 'left', size.height / 1.5), size.width / 4);
  const ruler = { x: left, y: line, width: size.width - left - tally, height: 1.3 * rem() };
  const numbers = awake.map(String);
  // A sample of these numbers would say nothing of the columns between them.
  const numbered = ruler.width / awake.length >= 0.8 * rem();
  const head = { ...ruler, y: bottomOf(ruler) + gap, height: numbered ? labelDepth(numbers, 'top', ruler.width) : 0 };
  const map = { ...ruler, y: bottomOf(head), height: size.height - bottomOf(head) - foot };
  const pitch = map.height / labels.length;
  const lane = pitch - clamp(pitch / 8, 1, 6);
  const { limit } = scaleOf(activated);
  const chosen = useSelectedIn(activated);
  const column = awake.indexOf(chosen?.column ?? -1);
  const follow = (row: number): void => focusToken(currentStack(), row);
  const inspect = (row: number, place: number): void => {
    follow(row);
    select({ tensor: activated.tensor.name, index: [activated.origin[0] ?? 0, row, awake[place] ?? 0] });
  };
  const bars = (height: (value: number) => number): string =>
    labels
      .map((_, row) =>
        barsPath(Array.from(rowOf(closeUp, row), height), map.width, (share) => row * pitch + (1 - share) * lane),
      )
      .join('');
  const across = map.width / Math.max(awake.length, 1);
  return (
    <>
      <At x={0} y={0} width={size.width} height={line}>
        <b>{fill(words.allUnits, { count: awake.length + silent, awake: awake.length })}</b>
      </At>
      <Wires>
        <Ruler {...{ data, token }} box={ruler} to={head} />
        <g transform={`translate(${map.x} ${map.y})`}>
          <path
            d={labels.map((_, row) => `M0 ${row * pitch + lane / 2}h${map.width}`).join('')}
            stroke="var(--page)"
            stroke-width={lane}
          />
          <g stroke-width={across - Math.min(across / 7, 3)}>
            <path class="feed-forward-awake" data-fine={across < 5} d={bars((value) => Number(value > 0))} />
            <path stroke="var(--accent)" d={bars((value) => Math.min(value / limit, 1))} />
            <path data-sign="odd" d={bars((value) => Number(Number.isNaN(value)))} />
          </g>
          <rect
            x={-2}
            y={token * pitch - 1}
            width={map.width + 4}
            height={lane + 2}
            rx={3}
            class="feed-forward-followed"
          />
          <g text-anchor="end" font-size={clamp(pitch * 0.6, 0.75 * rem(), (narrow.value ? 1 : 1.4) * rem())}>
            {firing.map(
              (count, row) =>
                (pitch >= 0.7 * rem() || row === token) && (
                  <text key={row} x={map.width + tally} y={row * pitch + lane / 2}>
                    {count}
                  </text>
                ),
            )}
          </g>
        </g>
      </Wires>
      {numbered && (
        <At {...head}>
          <Labels labels={numbers} side="top" length={map.width} />
        </At>
      )}
      <At {...map} x={0} width={left}>
        <Labels labels={labels} side="left" length={map.height} depth={left} active={token} onPick={follow} />
      </At>
      <At x={size.width - tally} y={map.y - line} width={tally} height={line} align="end">
        <small>{words.firing}</small>
      </At>
      <At {...map} class="layers-unseen">
        <Cells
          data={closeUp}
          {...map}
          name={words.activated}
          rows={labels}
          columns={numbers.map((unit) => `${words.unit} ${unit}`)}
          selected={chosen && column >= 0 ? { row: chosen.row, column } : undefined}
          onSelect={inspect}
          numbers={false}
          revealed={0}
        />
      </At>
      <At x={0} y={bottomOf(map)} width={size.width} height={foot}>
        <small>{fill(words.fullHeight, { limit: formatNumber(limit) })}</small>
      </At>
    </>
  );
}
