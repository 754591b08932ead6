import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Block, Direction, Grid } from '../grid.ts';
import { useHost } from '../host.ts';
import { consume } from '../keys.ts';
import { px, rem } from '../look.ts';
import { scaleOf } from '../scale.ts';
import { Fit, type Size } from '../size.tsx';
import { roleOf } from '../tensors.ts';
import type { Label, Role } from '../types.ts';
import { Cells, type CellsProps, useGrid } from './Cells.tsx';
import { Labels, labelDepth, layOutLabels } from './Labels.tsx';
import { Caption, Legend } from './Legend.tsx';
import { partShown, useViewport, ViewportControls } from './Viewport.tsx';

export interface HeatmapProps extends CellsProps {
  title?: ComponentChildren;
  rowTitle?: string | undefined;
  columnTitle?: string | undefined;
  /** A word for what the colours show, or false for no legend. */
  legend?: boolean | string | undefined;
  square?: boolean | undefined;
  /** The largest side of a cell, in pixels. */
  maxCell?: number | undefined;
  /** Offers the zoom buttons even while the whole matrix is in view. */
  zoomable?: boolean | undefined;
  width?: number | undefined;
  height?: number | undefined;
}

/** A matrix with its title, shape, labels and legend. It fills its parent unless it is given a size. */
export function Heatmap({ width, height, ...props }: HeatmapProps): VNode {
  const grid = useGrid(props);
  return <Fit {...{ width, height }}>{(size) => grid && <LaidOut {...props} grid={grid} size={size} />}</Fit>;
}

/** The heights of the lines around the cells, in rems. heatmap.css sets the same. */
const LINE = { title: 1.75, axis: 1.25, footer: 1.875 };
/** Looking for what the legend must explain stops after this many cells. */
const MOST_SCANNED = 1 << 18;

function oddities(grid: Grid): { hatched: boolean; notFinite: number[] } {
  const notFinite = new Set<number>();
  let hatched = false;
  for (let row = 0; row < grid.rows && row * grid.columns < MOST_SCANNED; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const [value, hidden] = [grid.value(row, column), grid.hidden(row, column)];
      hatched ||= hidden;
      if (!Number.isFinite(value) && !(hidden && value < 0)) notFinite.add(Math.abs(value));
    }
  }
  return { hatched, notFinite: [...notFinite] };
}

/** The size of the cells together: as large as the room allows, without any cell turning into a sliver or a slab. */
function cellsSize(view: Block, room: Size, { square, maxCell = 6 * rem() }: HeatmapProps): Size {
  const [across, down] = [Math.min(room.width / view.columns, maxCell), Math.min(room.height / view.rows, maxCell)];
  const wide = Math.min(across, square ? down : Math.max(1.8 * down, 3.25 * rem()));
  const tall = Math.min(down, square ? across : Math.max(1.15 * across, 3 * rem()));
  return { width: Math.floor(wide * view.columns), height: Math.floor(tall * view.rows) };
}

function LaidOut({ grid, size, ...props }: HeatmapProps & { grid: Grid; size: Size }): VNode {
  const { title, rowTitle, columnTitle, legend = true, highlights = [] } = props;
  const host = useHost();
  const labelsFor = (direction: Direction): readonly Label[] => {
    const unnamed = grid[direction] === 1 && grid.axis(direction) === undefined;
    return props[direction] ?? (unnamed ? [] : grid.labels(direction, host));
  };
  const [rowLabels, columnLabels] = [labelsFor('rows'), labelsFor('columns')];
  const ownScale = useMemo(() => scaleOf(grid.matrix), [grid]);
  const odd = useMemo(() => oddities(grid), [grid]);
  const scale = props.scale ?? ownScale;
  const role = props.role ?? (grid.slice && roleOf(grid.slice.tensor.name));
  const inspectable = props.inspectable !== false;
  const selected = props.selected ?? (inspectable ? grid.placeOf(host.selected.value) : undefined);
  const firstLit = inspectable ? host.lit.value.find((cell) => grid.placeOf(cell)) : undefined;

  const rowTitleWidth = rowTitle ? LINE.axis * rem() : 0;
  const lines = (title ? LINE.title : 0) + (columnTitle ? LINE.axis : 0) + (legend ? LINE.footer : 0);
  const roomFor = (rows: readonly Label[], columns: readonly Label[], footers: number) => {
    const height = size.height - (lines + footers * LINE.footer) * rem() - 3;
    const left = Math.min(labelDepth(rows, 'left', height), size.width * 0.3);
    const width = size.width - left - rowTitleWidth - 3;
    const widest = Math.min(
      width,
      cellsSize({ ...grid.whole, columns: columns.length }, { width, height }, props).width,
    );
    const { turn, depth } = layOutLabels(columns, 'top', widest * 0.85);
    const top = columns.length ? Math.min(depth, height * 0.3) : 0;
    // Slanted labels lean out past the last column.
    return { left, top, width: Math.max(1, width - (turn % 90 ? rem() : 0)), height: Math.max(1, height - top) };
  };

  const viewport = useViewport(grid, roomFor(rowLabels, columnLabels, 0), selected ?? grid.placeOf(firstLit));
  const { view } = viewport;
  const rows = rowLabels.slice(view.row, view.row + view.rows);
  const columns = columnLabels.slice(view.column, view.column + view.columns);
  const part = [partShown(grid, view, 'rows'), partShown(grid, view, 'columns')].filter(Boolean).join(' · ');
  const controls = props.zoomable || viewport.zoomOut !== undefined;
  // The zoom buttons alone fit beside the legend.
  const ownLine = Boolean(part) || (controls && !legend);
  const room = roomFor(rows, columns, ownLine ? 1 : 0);
  const cells = cellsSize(view, room, props);
  const top = Math.min(labelDepth(columns, 'top', cells.width), room.top);

  const isAttention = role === 'attention' && !props.transposed;
  const activeIn = (place: 'row' | 'column', usual: Role): { active: number | undefined; role: Role | undefined } => {
    const highlight = highlights.find((each) => each[place] !== undefined);
    const at = selected?.[place] ?? highlight?.[place];
    return { active: at === undefined ? at : at - view[place], role: highlight?.role ?? (isAttention ? usual : role) };
  };
  const zoomBy = (event: Event, direction: number): void => {
    consume(event);
    (direction > 0 ? viewport.zoomIn : viewport.zoomOut)?.();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (['+', '=', '-'].includes(event.key) && !event.ctrlKey && !event.metaKey)
      zoomBy(event, event.key === '-' ? -1 : 1);
  };
  // The title and the legend are centred on the cells, unless they need the room beside the labels too.
  const indent = { paddingLeft: px(cells.width > 22 * rem() ? room.left + rowTitleWidth : 0) };

  return (
    <figure class="heatmap" onKeyDown={onKeyDown}>
      {title && (
        <figcaption class="heatmap-title" style={indent}>
          <Caption
            title={title}
            role={role}
            shape={grid.matrix.shape.length > 1 ? [grid.rows, grid.columns] : grid.matrix.shape}
          />
        </figcaption>
      )}
      <div class="heatmap-body">
        {columnTitle && <b class="heatmap-column-title">{columnTitle}</b>}
        {rowTitle && (
          <b class="heatmap-row-title">
            <span>{rowTitle}</span>
          </b>
        )}
        <Labels labels={columns} side="top" length={cells.width} depth={top} {...activeIn('column', 'key')} />
        <Labels labels={rows} side="left" length={cells.height} depth={room.left} {...activeIn('row', 'query')} />
        <Cells
          {...props}
          {...cells}
          name={props.name ?? (typeof title === 'string' ? title : undefined)}
          scale={scale}
          panning={viewport.zoomOut && viewport}
        />
      </div>
      {legend && (
        <div class="heatmap-footer" style={indent}>
          <Legend scale={scale} label={legend === true ? undefined : legend} {...odd} />
          {controls && !ownLine && <ViewportControls grid={grid} viewport={viewport} />}
        </div>
      )}
      {ownLine && (
        <div class="heatmap-footer">
          {part && <span class="heatmap-part">{part}</span>}
          {controls && <ViewportControls grid={grid} viewport={viewport} />}
        </div>
      )}
    </figure>
  );
}
