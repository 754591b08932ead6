import { clamp, rem, type Size } from '../../../figures/index.ts';
import { labelsOf, type Token } from '../../kit.ts';
import { type Lanes, layOutLanes } from './lanes.ts';

export interface FlowLayout {
  width: number;
  /** The room at the left for the names of the parts. A phone has none. */
  gutter: number;
  source: Lanes;
  target: Lanes;
  /** The height of a tile. */
  tile: number;
  /** The top of each row of tiles, and of the written tokens. */
  y: Record<'embedded' | 'encoded' | 'informed' | 'decoded' | 'written', number>;
}

export function layOutFlow({ width, height }: Size, read: readonly Token[], written: readonly Token[]): FlowLayout {
  const gutter = width < 30 * rem() ? 0 : 7.6 * rem();
  const margin = 0.35 * rem();
  const lanesOf = (tokens: readonly Token[]): Lanes =>
    layOutLanes(labelsOf(tokens), gutter + margin, width - gutter - 2 * margin);
  const [source, target] = [lanesOf(read), lanesOf(written)];
  const tile = clamp(height * 0.045, 1.1 * rem(), 2.4 * rem());
  const stem = clamp(height * 0.028, 0.6 * rem(), 1.3 * rem());
  const embedded = Math.max(source.depth + stem, gutter ? 4.1 * rem() - tile / 2 : 0);
  const last = height - target.depth - (target.turned ? 0 : 1.25 * rem());
  const decoded = last - stem - tile;
  const stack = (decoded - embedded) * 0.31;
  const y = { embedded, encoded: embedded + stack, informed: decoded - stack, decoded, written: last };
  return { width, gutter, source, target, tile, y };
}
