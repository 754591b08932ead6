import type { VNode } from 'preact';
import type { Cell } from '../engine/types.ts';
import { formatPercent } from './format.ts';
import { sameCell, useHost } from './host.ts';
import { clamp, say } from './look.ts';
import { type Label, labelText } from './types.ts';
import './tokens.css';

export interface Probability {
  label: Label;
  value: number;
  /** What it was before some change: drawn as a tick across the bar. */
  before?: number | undefined;
  /** For a candidate that has been ruled out. */
  muted?: boolean | undefined;
  /** Picking the bar opens this cell in the inspector. */
  cell?: Cell | undefined;
}

export interface ProbabilityBarsProps {
  items: readonly Probability[];
  /** For screen readers. */
  name: string;
  chosen?: number | undefined;
  onPick?: ((index: number) => void) | undefined;
}

const lengthOf = (share: number): { width: string } => ({ width: `${clamp(share || 0, 0, 1) * 100}%` });

/** Candidates for a token, each with a bar out of 100%. The rows grow to fill a parent that has a height. */
export function ProbabilityBars({ items, name, chosen, onPick }: ProbabilityBarsProps): VNode {
  const host = useHost();
  return (
    <ol class="probabilities" aria-label={name} data-figure="probabilities">
      {items.map(({ label, value, before, muted, cell }, at) => {
        const shared = {
          class: 'probability',
          'data-chosen': at === chosen || undefined,
          'data-muted': muted || undefined,
          'data-selected': sameCell(cell, host.selected.value) || undefined,
        };
        const content = (
          <>
            <span class="probability-label">{labelText(label)}</span>
            <span class="probability-track" data-nan={Number.isNaN(value) || undefined}>
              <span class="probability-bar" style={lengthOf(value)} />
              {before !== undefined && <span class="probability-before" style={lengthOf(before)} />}
            </span>
            <span class="probability-value">
              {formatPercent(value)}
              {before !== undefined && <small>{`${say({ en: 'was', zh: '原为' })} ${formatPercent(before)}`}</small>}
            </span>
          </>
        );
        const pick = (): void => {
          if (cell) host.select(cell);
          onPick?.(at);
        };
        return (
          <li key={at}>
            {onPick || cell ? (
              <button type="button" aria-current={at === chosen} onClick={pick} {...shared}>
                {content}
              </button>
            ) : (
              <div {...shared}>{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
