/** For figures laid out by hand: wires in an SVG, and boxes of HTML placed over it. */
import type { ComponentChildren, JSX } from 'preact';
import { clamp, Fit, px, type Size } from '../../figures/index.ts';
import './layers.css';

export interface Box extends Size {
  x: number;
  y: number;
}

interface DiagramProps {
  name: string;
  /** The least height, in rems. The stage scrolls rather than squeeze the diagram below it. */
  least: number;
  children: (size: Size) => ComponentChildren;
}

export function Diagram({ name, least, children }: DiagramProps): JSX.Element {
  return (
    <figure class="layers-diagram" aria-label={name} data-figure="diagram" style={{ minHeight: `${least}rem` }}>
      <Fit>{children}</Fit>
    </figure>
  );
}

export function Wires({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="layers-wires" aria-hidden="true">
      {children}
    </svg>
  );
}

interface AtProps extends Box {
  align?: 'start' | 'center' | 'end';
  class?: string;
  opacity?: number;
  children?: ComponentChildren;
}

/** Its children stand in a column, centred from top to bottom. */
export function At({ x, y, width, height, align = 'center', opacity, children, ...rest }: AtProps): JSX.Element {
  const style = { left: px(x), top: px(y), width: px(width), height: px(height), opacity };
  return (
    <div class={`layers-at ${rest.class ?? ''}`} data-align={align} style={style}>
      {children}
    </div>
  );
}

const HEADS = { down: 'l-6-10h12z', up: 'l-6 10h12z', right: 'l-10-6v12z', left: 'l10-6v12z' };
const LAST_STRETCH = { down: [0, -8], up: [0, 8], right: [-8, 0], left: [8, 0] } as const;

interface ArrowProps {
  /** The path up to its last straight stretch, which ends at `to`. */
  from: string;
  to: readonly [x: number, y: number];
  heading?: keyof typeof HEADS;
  tone?: 'residual' | 'key' | 'value' | 'accent' | 'bad' | undefined;
}

export function Arrow({ from, to: [x, y], heading = 'down', tone }: ArrowProps): JSX.Element {
  const [dx, dy] = LAST_STRETCH[heading];
  return (
    <g class="layers-arrow" data-wire={tone}>
      <path d={`${from}L${x + dx} ${y + dy}`} />
      <path d={`M${x} ${y}${HEADS[heading]}`} />
    </g>
  );
}

/** A linear layer, drawn as the change of width from the box above to the box below. */
export function Funnel({ from, to }: { from: Box; to: Box }): JSX.Element {
  const [top, bottom] = [from.y + from.height + 4, to.y - 4];
  const middle = (top + bottom) / 2;
  const [left, right] = [from.x, from.x + from.width];
  const [toLeft, toRight] = [to.x, to.x + to.width];
  const down = `C${right} ${middle} ${toRight} ${middle} ${toRight} ${bottom}`;
  const up = `C${toLeft} ${middle} ${left} ${middle} ${left} ${top}`;
  return <path class="layers-funnel" d={`M${left} ${top}H${right}${down}H${toLeft}${up}z`} />;
}

/** Cuts a box into rows with heights in these proportions. */
export function rowsOf<Name extends string>(box: Box, shares: Readonly<Record<Name, number>>): Record<Name, Box> {
  const entries = Object.entries<number>(shares);
  const total = entries.reduce((sum, [, share]) => sum + share, 0);
  let y = box.y;
  const rows = entries.map(([name, share]) => {
    const row = { ...box, y, height: (box.height * share) / total };
    y += row.height;
    return [name, row];
  });
  return Object.fromEntries(rows);
}

export const narrowed = (box: Box, width: number): Box => ({ ...box, x: box.x + (box.width - width) / 2, width });
export const bottomOf = ({ y, height }: Box): number => y + height;
export const middleOf = ({ y, height }: Box): number => y + height / 2;

/** How far along beat number `beat` is at this time, from 0 to 1, with a soft start and a rest at the end. */
export function during(time: number, beat: number): number {
  const along = clamp((time - beat) / 0.8, 0, 1);
  return along * along * (3 - 2 * along);
}

export const mix = (from: number, to: number, along: number): number => (along >= 1 ? to : from + (to - from) * along);
