import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import { say } from './look.ts';
import './figures.css';

interface ReadableProps extends Omit<HTMLAttributes<HTMLDivElement>, 'role' | 'children'> {
  /** The whole figure in a sentence or two. */
  summary: string;
  /** What is under the cursor. A screen reader says it whenever it changes. */
  spoken: string;
  children: ComponentChildren;
}

/** A picture that takes the focus and can be read, one number at a time, with the arrow keys. */
export function Readable({ summary, spoken, children, ...rest }: ReadableProps): VNode {
  const keys = say({ en: 'Arrow keys read each number.', zh: '用方向键逐个读数。' });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application handles its own keys, so it must take the focus
    <div role="application" tabIndex={0} aria-label={`${summary} ${keys}`} {...rest}>
      {children}
      <span class="spoken" aria-live="polite" data-export="skip">
        {spoken}
      </span>
    </div>
  );
}
