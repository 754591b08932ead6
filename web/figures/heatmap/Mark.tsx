import type { ComponentChildren, VNode } from 'preact';
import { formatNumber } from '../format.ts';
import type { Block } from '../grid.ts';
import { px, rem } from '../look.ts';
import type { Role } from '../types.ts';
import { boxOf, type Frame } from './draw.ts';

interface MarkProps {
  kind: 'highlight' | 'lit' | 'hover' | 'selected' | 'cursor';
  block: Block;
  frame: Frame;
  role?: Role | undefined;
}

/** An outline around the visible part of a block of cells. It lies over the canvas, so moving it redraws nothing. */
export function Mark({ kind, block, frame, role }: MarkProps): VNode | null {
  const { view } = frame;
  const [row, column] = [Math.max(block.row, view.row), Math.max(block.column, view.column)];
  const rows = Math.min(block.row + block.rows, view.row + view.rows) - row;
  const columns = Math.min(block.column + block.columns, view.column + view.columns) - column;
  if (rows <= 0 || columns <= 0) return null;
  const { x, y, width, height } = boxOf(frame, { row, column, rows, columns });
  // Around a small cell the outline stands further out, so that the cell still shows.
  const out = Math.min(width, height) < 16 && kind !== 'hover' ? 4 : 2;
  return (
    <span
      class={`cells-mark cells-${kind}`}
      data-role={role}
      data-export={kind === 'hover' || kind === 'cursor' ? 'skip' : undefined}
      style={{ left: px(x - out), top: px(y - out), width: px(width + 2 * out), height: px(height + 2 * out) }}
    />
  );
}

interface TipProps extends Pick<MarkProps, 'frame' | 'block'> {
  value: number;
  /** The cell's labels. */
  children: ComponentChildren;
}

/** What the pointer is over, unless the cell is large enough to say so itself. */
export function Tip({ frame, block, value, children }: TipProps): VNode | null {
  const { x, y, width, height } = boxOf(frame, block);
  if (width >= 2.75 * rem() && height >= rem()) return null;
  const middle = x + width / 2;
  // It slides along as the cell does, and so never leaves the map at either side.
  const transform = `translate(${(-100 * middle) / frame.width}%, calc(-100% - 7px))`;
  return (
    <span class="cells-tip" data-export="skip" style={{ left: px(middle), top: px(y), transform }}>
      {children} <b>{formatNumber(value)}</b>
    </span>
  );
}
