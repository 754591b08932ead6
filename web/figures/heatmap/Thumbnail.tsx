import type { ComponentChildren, VNode } from 'preact';
import { px } from '../look.ts';
import { type Scale, scaleOf } from '../scale.ts';
import type { Matrix } from '../types.ts';
import { useGrid } from './Cells.tsx';
import { Picture } from './Picture.tsx';

export interface ThumbnailProps {
  data: Matrix | undefined;
  /** For screen readers. */
  label: string;
  scale?: Scale | undefined;
  mask?: Matrix | undefined;
  /** The picture's width in pixels, and its height unless that is given too. */
  size?: number | undefined;
  height?: number | undefined;
  caption?: ComponentChildren;
  chosen?: boolean | undefined;
  onPick?: (() => void) | undefined;
}

/** A small heatmap that is chosen as a whole, such as one head among many. */
export function Thumbnail(props: ThumbnailProps): VNode {
  const { label, size = 64, height = size, caption, chosen, onPick } = props;
  const grid = useGrid(props);
  const content = (
    <>
      <span class="thumbnail-picture" style={{ width: px(size), height: px(height) }}>
        {grid && size >= 1 && height >= 1 && (
          <Picture
            scene={{
              grid,
              view: grid.whole,
              width: size,
              height,
              scale: props.scale ?? scaleOf(grid.matrix),
              numbers: false,
              revealed: grid.rows * grid.columns,
              spotlights: [],
              plain: true,
            }}
          />
        )}
      </span>
      {caption !== undefined && <span class="thumbnail-caption">{caption}</span>}
    </>
  );
  const shared = { class: 'thumbnail', 'data-figure': 'thumbnail', 'data-chosen': chosen || undefined };
  return onPick ? (
    <button type="button" aria-label={label} aria-pressed={chosen} onClick={onPick} {...shared}>
      {content}
    </button>
  ) : (
    <span role="img" aria-label={label} {...shared}>
      {content}
    </span>
  );
}
