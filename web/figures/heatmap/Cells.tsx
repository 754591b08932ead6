import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Block, contains, type Direction, Grid } from '../grid.ts';
import { useHost, useShowsSelected } from '../host.ts';
import { consume, moveByKey } from '../keys.ts';
import { clamp, px } from '../look.ts';
import { Readable } from '../Readable.tsx';
import { type Scale, scaleOf } from '../scale.ts';
import type { Size } from '../size.tsx';
import { roleOf } from '../tensors.ts';
import { type Highlight, type Label, labelText, type Matrix, type Place, type Role } from '../types.ts';
import type { Scene } from './draw.ts';
import { Mark, Tip } from './Mark.tsx';
import { Picture } from './Picture.tsx';
import { describeCell, summarise } from './words.ts';

/** Rows and columns are always as drawn, that is after `transposed`. */
export interface CellsProps {
  data: Matrix | undefined;
  /** For screen readers; the tensor's name by default. */
  name?: string | undefined;
  rows?: readonly Label[] | undefined;
  columns?: readonly Label[] | undefined;
  scale?: Scale | undefined;
  role?: Role | undefined;
  transposed?: boolean | undefined;
  /** Draws each row, or each column, as a vector of its own. */
  strips?: Direction | undefined;
  /** In the shape of `data`. Its zeros are hatched. */
  mask?: Matrix | undefined;
  /** By default, wherever they fit. */
  numbers?: boolean | undefined;
  format?: ((value: number) => string) | undefined;
  highlights?: readonly Highlight[] | undefined;
  /** Fades what is not highlighted. */
  dim?: boolean | undefined;
  /** Fills in only this many cells, row by row. */
  revealed?: number | undefined;
  /** By default, the page's selected cell. */
  selected?: Place | undefined;
  /** A slice's cells open in the inspector unless this is false. */
  inspectable?: boolean | undefined;
  onSelect?: ((row: number, column: number) => void) | undefined;
  onHover?: ((at: Place | null) => void) | undefined;
  /** Called once for each cell that a stroke enters. */
  onPaint?: ((row: number, column: number, first: boolean) => void) | undefined;
}

/** For showing a part of a large matrix. */
export interface Panning {
  view: Block;
  moveTo(corner: Place): void;
}

export function useGrid({
  data,
  transposed,
  mask,
}: Pick<CellsProps, 'data' | 'transposed' | 'mask'>): Grid | undefined {
  const grid = useMemo(() => data && new Grid(data, transposed, mask), [data, transposed, mask]);
  return grid?.rows && grid.columns ? grid : undefined;
}

/** The cells of a heatmap with nothing around them, in exactly the size given. */
export function Cells(props: CellsProps & Size & { panning?: Panning | undefined }): VNode {
  const grid = useGrid(props);
  if (grid && props.width >= 1 && props.height >= 1) return <FilledCells {...props} grid={grid} />;
  return <div class="cells" style={{ width: px(props.width), height: px(props.height) }} />;
}

/** A pointer that has moved this many pixels is dragging, not clicking. */
const DRAG_DISTANCE = 5;

const single = (place: Place): Block => ({ ...place, rows: 1, columns: 1 });
const samePlace = (a: Place | undefined, b: Place | undefined): boolean => a?.row === b?.row && a?.column === b?.column;

function FilledCells(props: CellsProps & Size & { grid: Grid; panning?: Panning | undefined }): VNode {
  const { grid, width, height, panning, highlights = [], onPaint } = props;
  const host = useHost();
  const [ownCursor, setCursor] = useState<Place | undefined>(undefined);
  const [hover, setHover] = useState<Place | undefined>(undefined);
  const press = useRef<{ x: number; y: number; view: Block; last: Place; dragged: boolean } | undefined>(undefined);

  const tensor = grid.slice?.tensor.name;
  const inspectable = tensor !== undefined && props.inspectable !== false;
  const view = panning?.view ?? grid.whole;
  const role = props.role ?? (tensor ? roleOf(tensor) : undefined);
  const blockOf = ({ row, column }: Highlight): Block => ({
    row: row ?? 0,
    column: column ?? 0,
    rows: row === undefined ? grid.rows : 1,
    columns: column === undefined ? grid.columns : 1,
  });
  const ownScale = useMemo(() => scaleOf(grid.matrix), [grid]);
  const scene: Scene = {
    grid,
    view,
    width,
    height,
    role,
    scale: props.scale ?? ownScale,
    strips: props.strips,
    numbers: props.numbers,
    format: props.format,
    revealed: props.revealed ?? grid.rows * grid.columns,
    spotlights: props.dim ? highlights.map(blockOf) : [],
  };
  const inspected = inspectable ? grid.placeOf(host.selected.value) : undefined;
  const selected = props.selected ?? inspected;
  useShowsSelected(inspected !== undefined);
  const lit = inspectable ? host.lit.value : undefined;
  const litBlocks = useMemo(() => grid.blocksOf(lit ?? []), [grid, lit]);
  const cursor = (!onPaint && selected) || (ownCursor && contains(grid.whole, ownCursor) ? ownCursor : selected);

  const labelAt = (direction: Direction, at: number): string =>
    labelText((props[direction] ?? grid.labels(direction, host))[at]);
  const describe = ({ row, column }: Place): string =>
    describeCell(labelAt('rows', row), labelAt('columns', column), grid.value(row, column), grid.hidden(row, column));

  const choose = (place: Place): void => {
    setCursor(place);
    const cell = inspectable && grid.cellAt(place);
    if (cell) host.select(cell);
    props.onSelect?.(place.row, place.column);
  };
  const hoverOver = (place: Place | undefined): void => {
    if (samePlace(place, hover)) return;
    setHover(place);
    props.onHover?.(place ?? null);
  };
  const placeUnder = (event: MouseEvent): Place => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const along = (offset: number, length: number, count: number): number =>
      clamp(Math.floor((offset / length) * count), 0, count - 1);
    return {
      row: view.row + along(event.clientY - box.top, box.height, view.rows),
      column: view.column + along(event.clientX - box.left, box.width, view.columns),
    };
  };

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const place = placeUnder(event);
    press.current = { x: event.clientX, y: event.clientY, view, last: place, dragged: false };
    if (onPaint || panning) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    onPaint?.(place.row, place.column, true);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const place = placeUnder(event);
    if (event.pointerType === 'mouse') hoverOver(place);
    const held = event.buttons ? press.current : undefined;
    if (!held) return;
    const [dx, dy] = [event.clientX - held.x, event.clientY - held.y];
    if (onPaint) {
      for (const { row, column } of stroke(held.last, place)) onPaint(row, column, false);
      held.last = place;
    } else if (panning && (held.dragged || Math.hypot(dx, dy) > DRAG_DISTANCE)) {
      held.dragged = true;
      panning.moveTo({
        row: held.view.row - Math.round((dy / height) * view.rows),
        column: held.view.column - Math.round((dx / width) * view.columns),
      });
    }
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (press.current && !press.current.dragged) (onPaint ? setCursor : choose)(placeUnder(event));
    press.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' || (event.key === ' ' && onPaint)) {
      consume(event);
      const place = cursor ?? { row: view.row, column: view.column };
      (onPaint ? setCursor : choose)(place);
      onPaint?.(place.row, place.column, true);
    }
    const next = moveByKey(event, cursor, grid);
    if (!next) return;
    (onPaint ? setCursor : choose)(next);
    panning?.moveTo({
      row: clamp(view.row, next.row - view.rows + 1, next.row),
      column: clamp(view.column, next.column - view.columns + 1, next.column),
    });
  };

  const hovered = hover && contains(view, hover) ? hover : undefined;
  return (
    <Readable
      class="cells"
      style={{ width: px(width), height: px(height) }}
      summary={summarise(grid, props.name)}
      spoken={ownCursor && cursor ? describe(cursor) : ''}
      data-figure="heatmap"
      data-tensor={tensor}
      data-role={role}
      data-drag={onPaint ? 'paint' : panning && 'pan'}
      data-pointed={(tensor !== undefined && host.pointed.value === tensor) || undefined}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
      onPointerLeave={() => hoverOver(undefined)}
    >
      <Picture scene={scene} />
      {highlights.map((highlight, at) => (
        <Mark key={at} kind="highlight" frame={scene} block={blockOf(highlight)} role={highlight.role} />
      ))}
      {litBlocks.map((block, at) => (
        <Mark key={`lit ${at}`} kind="lit" frame={scene} block={block} />
      ))}
      {hovered && <Mark kind="hover" frame={scene} block={single(hovered)} />}
      {cursor && (
        <Mark kind={samePlace(cursor, selected) ? 'selected' : 'cursor'} frame={scene} block={single(cursor)} />
      )}
      {hovered && !onPaint && (
        <Tip frame={scene} block={single(hovered)} value={grid.value(hovered.row, hovered.column)}>
          {labelAt('rows', hovered.row)} · {labelAt('columns', hovered.column)}
        </Tip>
      )}
    </Readable>
  );
}

/** The cells after `from` on a straight line to `to`, so that a quick stroke leaves no gaps. */
function stroke(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    column: Math.round(from.column + ((to.column - from.column) * (step + 1)) / steps),
  }));
}
