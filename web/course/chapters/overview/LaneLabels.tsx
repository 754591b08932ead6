import type { JSX } from 'preact';
import { px } from '../../../figures/index.ts';
import { moveByKey } from '../../../figures/keys.ts';
import type { Token } from '../../kit.ts';
import type { Lanes } from './lanes.ts';

interface LaneLabelsProps {
  tokens: readonly Token[];
  lanes: Lanes;
  y: number;
  /** For screen readers. */
  name: string;
  /** Which end of its lane the row is at. */
  end: 'top' | 'bottom';
  active?: number | undefined;
  /** A second token to mark. */
  partner?: number | undefined;
  /** Only so many have been written. */
  filled?: number | undefined;
  onPick?: ((place: number) => void) | undefined;
}

/** The tokens of a row of lanes. The row is one stop for the Tab key, and arrows move along it. */
export function LaneLabels(props: LaneLabelsProps): JSX.Element {
  const { tokens, lanes, active, partner, filled = Infinity, onPick } = props;
  const onKeyDown = (event: KeyboardEvent, column: number): void => {
    const next = moveByKey(event, { row: 0, column }, { rows: 1, columns: tokens.length });
    if (!next) return;
    onPick?.(next.column);
    const row = (event.currentTarget as HTMLElement).parentElement as HTMLElement;
    (row.children[next.column] as HTMLElement).focus();
  };
  const marked = [active, partner].filter((at) => at !== undefined);
  const crowdedOut = (at: number): boolean =>
    !marked.includes(at) && (at % lanes.every !== 0 || marked.some((other) => Math.abs(at - other) < lanes.every));
  return (
    <fieldset
      class="overview-labels"
      aria-label={props.name}
      data-end={props.end}
      data-turned={lanes.turned}
      style={{ top: px(props.y), height: px(lanes.depth), fontSize: px(lanes.size), '--depth': px(lanes.depth) }}
    >
      {tokens.map(({ label, special }, at) => {
        const shared = {
          style: { left: px(lanes.centres[at] ?? 0) },
          'data-active': marked.includes(at),
          'data-special': special !== undefined,
          'data-empty': at >= filled,
          'data-crowded': crowdedOut(at),
        };
        return onPick ? (
          <button
            key={at}
            type="button"
            tabIndex={at === (active ?? 0) ? 0 : -1}
            aria-pressed={marked.includes(at)}
            onClick={() => onPick(at)}
            onKeyDown={(event) => onKeyDown(event, at)}
            {...shared}
          >
            {label}
          </button>
        ) : (
          <span key={at} {...shared}>
            {label}
          </span>
        );
      })}
    </fieldset>
  );
}
