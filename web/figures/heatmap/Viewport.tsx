/** Zooming and panning over a matrix that is too large to show, or to read, at once. */
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatCount } from '../format.ts';
import { type Block, contains, type Direction, type Grid } from '../grid.ts';
import { clamp, rem, say } from '../look.ts';
import type { Size } from '../size.tsx';
import { AXIS_WORDS } from '../tensors.ts';
import type { Place } from '../types.ts';
import type { Panning } from './Cells.tsx';

export interface Viewport extends Panning {
  /** Each is missing where the zoom can go no further. */
  zoomIn: (() => void) | undefined;
  zoomOut: (() => void) | undefined;
}

/** An axis that does not fit even at one pixel a cell opens with cells of this size. */
const OPENING_CELL = 3;

/** Keeps `follow` in view whenever it moves. */
export function useViewport(grid: Grid, room: Size, follow: Place | undefined): Viewport {
  const [zoom, setZoom] = useState<number | undefined>(undefined);
  const [corner, moveTo] = useState<Place>({ row: 0, column: 0 });
  const fitting = (count: number, length: number, cell: number | undefined): number =>
    clamp(Math.floor(length / (cell ?? (count <= length ? 1 : OPENING_CELL))), 1, count);
  const around = (centre: Place, cell: number | undefined): Place => ({
    row: centre.row - Math.floor(fitting(grid.rows, room.height, cell) / 2),
    column: centre.column - Math.floor(fitting(grid.columns, room.width, cell) / 2),
  });
  const [rows, columns] = [fitting(grid.rows, room.height, zoom), fitting(grid.columns, room.width, zoom)];
  const view: Block = {
    row: clamp(corner.row, 0, grid.rows - rows),
    column: clamp(corner.column, 0, grid.columns - columns),
    rows,
    columns,
  };

  useLayoutEffect(() => {
    if (follow && !contains(view, follow)) moveTo(around(follow, zoom));
  }, [follow?.row, follow?.column]);

  const cell = Math.min(room.width / columns, room.height / rows);
  const largest = 3 * rem();
  const zoomTo = (next: number): void => {
    const middle = { row: view.row + Math.floor(rows / 2), column: view.column + Math.floor(columns / 2) };
    setZoom(next);
    moveTo(around(follow && contains(view, follow) ? follow : middle, next));
  };
  return {
    view,
    moveTo,
    zoomIn: cell < largest - 1 ? () => zoomTo(Math.min(cell * 2, largest)) : undefined,
    zoomOut: rows < grid.rows || columns < grid.columns ? () => zoomTo(cell / 2.1) : undefined,
  };
}

const PLAIN_WORDS = { rows: { en: 'rows', zh: '行' }, columns: { en: 'columns', zh: '列' } } as const;

/** "32 of 128 dimensions", if the view or the slice leaves some of this direction out. */
export function partShown(grid: Grid, view: Block, direction: Direction): string | undefined {
  const axis = grid.axis(direction) ?? -1;
  const total = grid.slice?.tensor.shape[axis] ?? grid[direction];
  if (view[direction] >= total) return undefined;
  const kind = grid.slice?.tensor.axes[axis];
  const unit = say(kind ? AXIS_WORDS[kind].many : PLAIN_WORDS[direction]);
  const [some, all] = [formatCount(view[direction]), formatCount(total)];
  return say({ en: `${some} of ${all} ${unit}`, zh: `${all} ${unit}中的 ${some} ${unit}` });
}

export function ViewportControls({ grid, viewport }: { grid: Grid; viewport: Viewport }): VNode {
  const { view, moveTo, zoomIn, zoomOut } = viewport;
  const sliders = [
    ['rows', 'row', '↕', say({ en: 'First row shown', zh: '显示的第一行' })],
    ['columns', 'column', '↔', say({ en: 'First column shown', zh: '显示的第一列' })],
  ] as const;
  const buttons = [
    ['−', zoomOut, say({ en: 'Zoom out', zh: '缩小' })],
    ['+', zoomIn, say({ en: 'Zoom in', zh: '放大' })],
  ] as const;
  return (
    <div class="viewport-controls" data-export="skip">
      {sliders.map(
        ([direction, start, arrow, label]) =>
          view[direction] < grid[direction] && (
            <label key={direction}>
              <span aria-hidden="true">{arrow}</span>
              <input
                type="range"
                aria-label={label}
                max={grid[direction] - view[direction]}
                value={view[start]}
                onInput={(event) => moveTo({ ...view, [start]: event.currentTarget.valueAsNumber })}
              />
            </label>
          ),
      )}
      {buttons.map(([sign, action, label]) => (
        <button key={sign} type="button" aria-label={label} title={label} aria-disabled={!action} onClick={action}>
          {sign}
        </button>
      ))}
    </div>
  );
}
