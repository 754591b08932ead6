import type { ComponentChildren, JSX } from 'preact';

interface Box {
  children?: ComponentChildren;
  class?: string;
}

/** A row of controls that wraps. It is left out of exported images. */
export function Toolbar({ children, class: own = '' }: Box): JSX.Element {
  return (
    <div class={`toolbar ${own}`} data-export="skip">
      {children}
    </div>
  );
}

/** Takes the height that is left on the stage, or its `share` of it, so that a figure inside can fill it. */
export function Fill({ children, class: own = '', share }: Box & { share?: number }): JSX.Element {
  return (
    <div class={`fill ${own}`} style={{ flexGrow: share }}>
      {children}
    </div>
  );
}

/** A verdict or a remark that belongs to the figure. */
export function Callout({
  children,
  tone = 'accent',
}: Box & { tone?: 'accent' | 'good' | 'warn' | 'bad' }): JSX.Element {
  return (
    <div class="callout" data-tone={tone} role="status">
      {children}
    </div>
  );
}
