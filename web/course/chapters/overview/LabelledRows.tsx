import type { ComponentChildren, JSX } from 'preact';
import { Cells, type CellsProps, Fit, Labels, labelDepth, px } from '../../../figures/index.ts';

interface LabelledRowsProps extends CellsProps {
  rows: readonly string[];
  /** Shown over the cells. */
  children?: ComponentChildren;
}

/** A vector for each token. Unlike a `Heatmap`, it takes all of its parent's height however few the tokens. */
export function LabelledRows({ children, ...cells }: LabelledRowsProps): JSX.Element {
  return (
    <Fit>
      {({ width, height }) => {
        const depth = Math.min(labelDepth(cells.rows, 'left', height), width * 0.48);
        return (
          <div class="overview-rows">
            <Labels labels={cells.rows} side="left" length={height} depth={depth} />
            <Cells {...cells} width={width - depth - 3} height={height} />
            {children && (
              <div class="overview-over" style={{ left: px(depth) }}>
                {children}
              </div>
            )}
          </div>
        );
      }}
    </Fit>
  );
}
