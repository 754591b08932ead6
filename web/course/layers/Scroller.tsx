import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { px, type Size } from '../../figures/index.ts';
import { reducedMotion } from '../kit.ts';
import './layers.css';

interface ScrollerProps extends Size {
  name: string;
  /** The place in the content that is brought to the middle whenever it changes. */
  follow: { x: number };
  children: ComponentChildren;
}

/** A window on a figure that a long sentence makes too wide for the stage. */
export function Scroller({ name, width, height, follow: { x }, children }: ScrollerProps): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    frame.current?.scrollTo({ left: x - width / 2, behavior: reducedMotion.value ? 'instant' : 'smooth' });
  }, [x, width]);
  return (
    <section
      class="layers-scroller"
      ref={frame}
      aria-label={name}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach that.
      tabIndex={0}
      onKeyDown={keepArrows}
      style={{ width: px(width), height: px(height) }}
    >
      {children}
    </section>
  );
}

/** While there is something to scroll, the arrow keys do that and leave the step alone. */
function keepArrows(event: KeyboardEvent): void {
  const { scrollWidth, clientWidth } = event.currentTarget as HTMLElement;
  if (scrollWidth > clientWidth && /^Arrow(Left|Right)$/.test(event.key)) event.stopPropagation();
}
