import type { VNode } from 'preact';
import { type Label, labelSub, labelText, type Role } from './types.ts';
import './tokens.css';

export interface TokenChipsProps {
  tokens: readonly Label[];
  /** For screen readers. */
  name?: string | undefined;
  active?: number | undefined;
  role?: Role | undefined;
  size?: 'large' | undefined;
  /** For tokens that do not count, such as padding or those not written yet. */
  muted?: ((index: number) => boolean) | undefined;
  onPick?: ((index: number) => void) | undefined;
}

/** A sentence as a row of tokens, which wraps. */
export function TokenChips({ tokens, name, active, role, size, muted, onPick }: TokenChipsProps): VNode {
  return (
    <ol class="token-chips" aria-label={name} data-figure="tokens" data-role={role} data-size={size}>
      {tokens.map((label, at) => {
        const shared = {
          class: 'token-chip',
          'data-active': at === active || undefined,
          'data-muted': muted?.(at) || undefined,
        };
        const content = (
          <>
            {labelText(label)}
            {labelSub(label) && <small>{labelSub(label)}</small>}
          </>
        );
        return (
          <li key={at}>
            {onPick ? (
              <button type="button" aria-pressed={at === active} onClick={() => onPick(at)} {...shared}>
                {content}
              </button>
            ) : (
              <span {...shared}>{content}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
