import type { JSX } from 'preact';
import { colourOf } from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import { inLanguage, view } from '../../kit.ts';
import { zh } from '../../zh/overview.ts';

/** Says what tiles and ribbons stand for. */
export function Key({ ribbon, arrow }: { ribbon: string; arrow?: string }): JSX.Element {
  const words = inLanguage({ en, zh });
  return (
    <p class="overview-key">
      <span>
        −
        <svg viewBox="0 0 7 2" preserveAspectRatio="none" aria-hidden="true" shape-rendering="crispEdges">
          {[-3, -2, -1, 0, 1, 2, 3].map((value) => (
            <rect
              key={value}
              x={value + 3}
              width={1}
              height={2}
              fill={colourOf(value, { kind: 'diverging', limit: 3 })}
            />
          ))}
        </svg>
        + <span>{words.tileKey(view().config.width)}</span>
      </span>
      <span>
        <svg viewBox="0 0 28 12" aria-hidden="true">
          <path d="M0 0c14 0 14 6 28 6v6C14 12 14 6 0 6z" fill="var(--attention)" fill-opacity="0.7" />
        </svg>
        <span>{ribbon}</span>
      </span>
      {arrow && (
        <span>
          <svg viewBox="0 0 28 12" aria-hidden="true">
            <path d="M10 12V8q0-4 4-4h12m-4-3 4 3-4 3" fill="none" stroke="var(--ink)" stroke-width="1.5" />
          </svg>
          <span>{arrow}</span>
        </span>
      )}
    </p>
  );
}
