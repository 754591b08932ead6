/** Small pieces that the figures of attention, masks and heads are laid out and moved with. */
import type { ComponentChildren, JSX } from 'preact';
import type { Slice } from '../../../engine/types.ts';
import { clamp, type Label, px } from '../../../figures/index.ts';
import { axisLabels } from '../../kit.ts';
import './attention.css';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface AtProps extends Box {
  /** Where the children sit in the box, as in CSS: down, then across. */
  align?: `${'start' | 'center' | 'end'} ${'start' | 'center' | 'end'}`;
  opacity?: number;
  children?: ComponentChildren;
}

/** A box at a fixed place in a `Fit`. */
export function At({ x, y, width, height, align = 'center center', opacity, children }: AtProps): JSX.Element {
  const [alignItems, justifyContent] = align.split(' ');
  const box = { left: px(x), top: px(y), width: px(width), height: px(height) };
  return (
    <div class="attention-at" style={{ ...box, alignItems, justifyContent, opacity }}>
      {children}
    </div>
  );
}

interface SketchProps extends Pick<Box, 'width' | 'height'> {
  /** Says what it shows. Without one it only adorns the maps around it. */
  name?: string;
  /** The tensor that it shows, so that the text can point at it. */
  tensor?: string;
  children?: ComponentChildren;
}

/** An SVG over the whole of a `Fit`. */
export function Sketch({ width, height, name, tensor, children }: SketchProps): JSX.Element {
  const shared = { class: 'attention-sketch', width, height };
  return name ? (
    <svg {...shared} role="img" aria-label={name} data-figure="sketch" data-tensor={tensor}>
      {children}
    </svg>
  ) : (
    <svg {...shared} aria-hidden="true">
      {children}
    </svg>
  );
}

/** A line along `path` that ends at `tip` in an arrowhead, turned clockwise from pointing right. */
export function Arrow(props: {
  path: string;
  tip: [x: number, y: number];
  turn?: number;
  colour: string;
}): JSX.Element {
  return (
    <g class="attention-arrow" stroke={`var(--${props.colour})`}>
      <path d={props.path} />
      <path d="m-7-6 7 6-7 6" transform={`translate(${props.tip}) rotate(${props.turn ?? 0})`} />
    </g>
  );
}

/** Rises smoothly from 0 to 1 during the given beat of an animation. */
export function during(time: number, beat: number, beats = 1): number {
  const share = clamp((time - beat) / beats, 0, 1);
  return share * share * (3 - 2 * share);
}

export const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The tokens along the rows (0) or the columns (1) of a slice of the scene's run. */
export const tokensAlong = (slice: Slice, side: 0 | 1): readonly Label[] =>
  axisLabels(slice.tensor, slice.kept[side] ?? 0) ?? [];

export const sizeOf = ({ shape }: { shape: readonly number[] }): [rows: number, columns: number] => [
  shape.at(-2) ?? 1,
  shape.at(-1) ?? 1,
];
