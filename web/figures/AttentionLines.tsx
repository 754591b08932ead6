import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatFixed } from './format.ts';
import { contains, type Grid } from './grid.ts';
import { useGrid } from './heatmap/Cells.tsx';
import { Labels, labelDepth } from './heatmap/Labels.tsx';
import { describeCell, summarise } from './heatmap/words.ts';
import { useHost, useShowsSelected } from './host.ts';
import { moveByKey } from './keys.ts';
import { clamp, rem, say } from './look.ts';
import { Readable } from './Readable.tsx';
import { Fit, type Size } from './size.tsx';
import { type Label, labelText, type Matrix, type Place } from './types.ts';
import './tokens.css';

export interface AttentionLinesProps {
  /** [query, key]. */
  weights: Matrix | undefined;
  rows?: readonly Label[] | undefined;
  columns?: readonly Label[] | undefined;
  mask?: Matrix | undefined;
  name?: string | undefined;
  /** `across` has the queries on the left; `down` has the keys on top. */
  direction?: 'across' | 'down' | undefined;
  /** The query whose lines stand out. By default, that of the selected cell. */
  focus?: number | undefined;
  inspectable?: boolean | undefined;
  onFocus?: ((row: number | undefined) => void) | undefined;
  onSelect?: ((row: number, column: number) => void) | undefined;
  width?: number | undefined;
  height?: number | undefined;
}

/** A line from each query to each key, as thick as the weight between them. */
export function AttentionLines({ width, height, ...props }: AttentionLinesProps): VNode {
  const grid = useGrid({ data: props.weights, mask: props.mask });
  return <Fit {...{ width, height }}>{(size) => grid && <Lines {...props} grid={grid} size={size} />}</Fit>;
}

/** A fainter line could not be seen. The limit rises until no more than `MOST_LINES` are left. */
const FAINTEST = 0.01;
const MOST_LINES = 600;

function visibleLines(grid: Grid): { lines: (Place & { weight: number })[]; faintest: number } {
  let lines: (Place & { weight: number })[] = [];
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const weight = grid.value(row, column);
      if (!(weight < FAINTEST)) lines.push({ row, column, weight });
    }
  }
  lines.sort((a, b) => a.weight - b.weight);
  const crowded = lines.length > MOST_LINES;
  lines = lines.slice(-MOST_LINES);
  return { lines, faintest: (crowded && lines[0]?.weight) || FAINTEST };
}

function Lines({ grid, size, ...props }: AttentionLinesProps & { grid: Grid; size: Size }): VNode {
  const host = useHost();
  const [ownCursor, setCursor] = useState<Place | undefined>(undefined);
  const down = props.direction === 'down';
  const inspectable = props.inspectable !== false;
  const queries = props.rows ?? grid.labels('rows', host);
  const keys = props.columns ?? grid.labels('columns', host);
  const selected = inspectable ? grid.placeOf(host.selected.value) : undefined;
  useShowsSelected(selected !== undefined);
  const cursor = selected ?? (ownCursor && contains(grid.whole, ownCursor) ? ownCursor : undefined);
  const focus = props.focus ?? cursor?.row;

  const [along, across] = down ? [size.width, size.height - 1.75 * rem()] : [size.height - 1.75 * rem(), size.width];
  const length = Math.min(along, Math.max(grid.rows, grid.columns) * (down ? 8 : 4.5) * rem());
  const [querySide, keySide] = down ? (['bottom', 'top'] as const) : (['left', 'right'] as const);
  const queryDepth = Math.min(labelDepth(queries, querySide, length), across * 0.3);
  const keyDepth = Math.min(labelDepth(keys, keySide, length), across * 0.3);
  const span = clamp(across - queryDepth - keyDepth, 1, 34 * rem());
  const thickest = clamp((length / Math.max(grid.rows, grid.columns)) * 0.36, 2.5, 14);
  const dot = clamp(thickest / 2 + 1, 2, 6);

  /** `out` runs from the queries at 0 to the keys at 1. */
  const point = (out: number, at: number, count: number): [x: number, y: number] => {
    const [a, b] = [dot + out * (span - 2 * dot), ((at + 0.5) * length) / count];
    return down ? [b, span - a] : [a, b];
  };
  const curve = ({ row, column }: Place): string =>
    `M${point(0, row, grid.rows)}C${point(0.45, row, grid.rows)} ${point(0.55, column, grid.columns)} ${point(1, column, grid.columns)}`;

  const choose = (place: Place): void => {
    setCursor(place);
    const cell = inspectable && grid.cellAt(place);
    if (cell) host.select(cell);
    props.onFocus?.(place.row);
    props.onSelect?.(place.row, place.column);
  };
  const strongest = (places: Place[]): Place =>
    places.reduce((best, next) =>
      grid.value(next.row, next.column) > grid.value(best.row, best.column) ? next : best,
    );
  const pickQuery = (row: number): void =>
    choose(strongest(Array.from({ length: grid.columns }, (_, column) => ({ row, column }))));
  const pickKey = (column: number): void =>
    choose(
      focus === undefined
        ? strongest(Array.from({ length: grid.rows }, (_, row) => ({ row, column })))
        : { row: focus, column },
    );
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = moveByKey(event, cursor, grid);
    if (next) choose(next);
  };

  const { lines, faintest } = visibleLines(grid);
  const inFront = [...lines.filter(({ row }) => row !== focus), ...lines.filter(({ row }) => row === focus)];
  const dots = (out: number, count: number, role: string): VNode[] =>
    Array.from({ length: count }, (_, at) => {
      const [cx, cy] = point(out, at, count);
      return <circle key={`${role} ${at}`} cx={cx} cy={cy} r={dot} fill={`var(--${role})`} />;
    });
  const spoken =
    ownCursor && cursor
      ? describeCell(
          labelText(queries[cursor.row]),
          labelText(keys[cursor.column]),
          grid.value(cursor.row, cursor.column),
          grid.hidden(cursor.row, cursor.column),
        )
      : '';
  const tensor = grid.slice?.tensor.name;
  const limit = formatFixed(faintest, 2);

  return (
    <div class="attention-lines">
      <Readable
        class={down ? 'attention-lines-down' : 'attention-lines-across'}
        summary={summarise(grid, props.name)}
        spoken={spoken}
        data-figure="lines"
        data-tensor={tensor}
        data-pointed={(tensor !== undefined && host.pointed.value === tensor) || undefined}
        onKeyDown={onKeyDown}
      >
        <Labels
          labels={queries}
          side={querySide}
          length={length}
          depth={queryDepth}
          role="query"
          active={focus}
          onPick={pickQuery}
        />
        <svg width={down ? length : span} height={down ? span : length} aria-hidden="true">
          {inFront.map((line) => {
            const weight = Number.isNaN(line.weight) ? 0.2 : Math.min(line.weight, 1);
            const faded = focus !== undefined && line.row !== focus;
            return (
              <path
                key={`${line.row} ${line.column}`}
                d={curve(line)}
                stroke={Number.isNaN(line.weight) ? 'var(--not-a-number)' : 'var(--attention)'}
                stroke-width={0.75 + weight * thickest}
                stroke-opacity={(0.2 + 0.72 * Math.sqrt(weight)) * (faded ? 0.25 : 1)}
                onPointerUp={() => choose(line)}
              />
            );
          })}
          {cursor && cursor.row === focus && <path class="attention-line-selected" d={curve(cursor)} />}
          {dots(0, grid.rows, 'query')}
          {dots(1, grid.columns, 'key')}
        </svg>
        <Labels
          labels={keys}
          side={keySide}
          length={length}
          depth={keyDepth}
          role="key"
          active={cursor?.row === focus ? cursor?.column : undefined}
          onPick={pickKey}
        />
      </Readable>
      <div class="legend">
        <b data-role="query">{say({ en: '● queries', zh: '● 查询' })}</b>
        <b data-role="key">{say({ en: '● keys', zh: '● 键' })}</b>
        <span>
          {say({ en: 'weight', zh: '权重' })} {limit}
          <svg width="48" height="14" aria-hidden="true">
            <path d={`M0 6.6 48 ${7 - thickest / 2}v${thickest}L0 7.4z`} fill="var(--attention)" />
          </svg>
          1
        </span>
      </div>
    </div>
  );
}
