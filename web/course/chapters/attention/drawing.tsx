/** Small pieces that the figures of attention, masks and heads are laid out and moved with. */
import type { ComponentChildren, JSX } from 'preact';
import type { Slice } from '../../../engine/types.ts';
import {
  clamp,
  formatFixed,
  type Label,
  labelText,
  px,
  rem,
  type Scale,
  textWidth,
  useHost,
  WEIGHT_SCALE,
} from '../../../figures/index.ts';
import { axisLabels, Fill, Inline, Select, type Values } from '../../kit.ts';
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
  /** For a click on a part that has a `data-part` number. */
  onPick?(part: number): void;
  children?: ComponentChildren;
}

/** An SVG over the whole of a `Fit`. */
export function Sketch({ width, height, name, tensor, onPick, children }: SketchProps): JSX.Element {
  const { pointed } = useHost();
  const pick = (event: Event): void => {
    const part = (event.target as SVGElement).closest<SVGElement>('[data-part]')?.dataset.part;
    if (part) onPick?.(Number(part));
  };
  const shared = { class: 'attention-sketch', width, height };
  return name ? (
    <svg
      {...shared}
      role="img"
      aria-label={name}
      data-figure="sketch"
      data-tensor={tensor}
      data-pointed={(tensor && pointed.value === tensor) || undefined}
      onPointerUp={pick}
    >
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

interface WriteProps {
  x: number;
  y: number;
  /** In pixels; never less than the page's smallest type. */
  size?: number;
  anchor?: 'start' | 'middle' | 'end';
  /** A token of the theme, or what `inkOn` gave. */
  colour?: string;
  opacity?: number;
  children: ComponentChildren;
}

/** Text in a `Sketch`. */
export function Write({
  x,
  y,
  size = rem(),
  anchor = 'middle',
  colour = 'ink',
  opacity,
  children,
}: WriteProps): JSX.Element {
  const fill = colour.startsWith('#') ? colour : `var(--${colour})`;
  return (
    <text {...{ x, y, fill, opacity }} font-size={Math.max(size, 0.8125 * rem())} text-anchor={anchor}>
      {children}
    </text>
  );
}

interface PanelProps {
  title: ComponentChildren;
  /** A line of prose under the picture. */
  note?: string;
  values?: Values;
  /** This is the one that the model runs with. */
  inUse?: boolean;
  children: ComponentChildren;
}

/** One of the pictures in a `<Fill class="attention-pair">`. */
export function Panel({ title, note, values, inUse, children }: PanelProps): JSX.Element {
  return (
    <div class="attention-panel" data-in-use={inUse}>
      <div class="attention-panel-title">{title}</div>
      <Fill>{children}</Fill>
      {note && (
        <div class="attention-panel-note">
          <Inline text={note} values={values} />
        </div>
      )}
    </div>
  );
}

/** Chooses one token of many in little room. */
export function TokenPicker(props: {
  label: string;
  tokens: readonly Label[];
  value: number;
  onChange(position: number): void;
}): JSX.Element {
  const options = props.tokens.map((token, value) => ({ value, label: `${value} · ${labelText(token)}` }));
  return <Select<number> label={props.label} options={options} value={props.value} onChange={props.onChange} />;
}

/** The text, cut to fit a width in ems. */
export function shortened(text: string, ems: number): string {
  if (textWidth(text) <= ems) return text;
  const letters = [...text];
  while (letters.length > 1 && textWidth(`${letters.join('')}…`) > ems) letters.pop();
  return `${letters.join('')}…`;
}

/** For maps whose cells are small: `.94`, and nothing for a weight that rounds to 0. */
export const compactWeight = (weight: number): string =>
  formatFixed(weight)
    .replace(/^0(\.00$)?/, '')
    .replace('1.00', '1');

/** Shared among many keys, nearly every weight is pale on a scale up to 1. This one then ends sooner. */
export const weightScale = (weights: { shape: readonly number[] }): Scale =>
  sizeOf(weights)[1] > 20 ? { kind: 'sequential', limit: 0.25 } : WEIGHT_SCALE;

/** A class for what holds the legend of such a scale, which then reads "0.25+". */
export const clipped = ({ kind, limit }: Scale): string =>
  kind === 'sequential' && limit < 1 ? 'attention-clipped' : '';
