import type { VNode } from 'preact';
import { clamp, px, rem, textWidth } from '../look.ts';
import { type Label, labelSub, labelText, type Role } from '../types.ts';
import './heatmap.css';

type Side = 'left' | 'right' | 'top' | 'bottom';

export interface LabelLayout {
  /** Of the type, in pixels. */
  size: number;
  /** Only every so many labels are shown. */
  every: number;
  /** In degrees. */
  turn: number;
  /** Which labels stay unturned all the same. */
  upright?: readonly boolean[] | undefined;
  twoLines: boolean;
  /** The room needed across the axis. */
  depth: number;
  /** The labels count up by one, from this number. */
  countsFrom: number | undefined;
}

const GAP = 7;
const SUB_SIZE = 0.78;
const LONGEST_IN_EMS = 7.5;
/** Past this many labels, a sample of them is measured. */
const MEASURED = 96;
const ROUND_STEPS = [1, 2, 4, 8, 16, 32, 64, 100, 200, 500, 1000, 2000, 5000, 10000, 50000];

function widest(labels: readonly Label[], text: (label: Label) => string): number {
  const stride = Math.ceil(labels.length / MEASURED);
  let most = 0;
  for (let at = labels.length - 1; at >= 0; at -= stride) most = Math.max(most, textWidth(text(labels[at] as Label)));
  return Math.min(most, LONGEST_IN_EMS);
}

export function layOutLabels(labels: readonly Label[], side: Side, length: number): LabelLayout {
  const pitch = Math.max(length, 1) / Math.max(labels.length, 1);
  const first = Number(labels[0]);
  const counts = labels.length > 1 && labels.every((label, at) => label === String(first + at));
  const countsFrom = counts ? first : undefined;
  const [smallest, largest] = [0.75 * rem(), (counts ? 0.8125 : 1.0625) * rem()];
  const [main, sub] = [widest(labels, labelText), widest(labels, labelSub) * SUB_SIZE];
  const thinned = (room: number): number => {
    const every = Math.ceil(room / pitch);
    return counts ? (ROUND_STEPS.find((step) => step >= every) ?? every) : every;
  };

  if (side === 'left' || side === 'right') {
    const twoLines = sub > 0 && pitch >= 1.9 * rem();
    const size = clamp(pitch * (twoLines ? 0.46 : 0.72), smallest, largest);
    const depth = Math.max(main, twoLines ? sub : 0) * size + GAP + 2;
    return { size, every: thinned(size * (counts ? 1.4 : 0.95)), turn: 0, twoLines, depth, countsFrom };
  }
  const allUpright = Math.min(largest, (pitch - 3) / main);
  if (counts || allUpright >= smallest) {
    const size = counts ? largest : allUpright;
    const twoLines = sub > 0 && sub * size <= pitch;
    const every = counts ? thinned((main + 0.9) * size) : 1;
    return { size, every, turn: 0, twoLines, depth: size * (twoLines ? 2.3 : 1.2) + GAP, countsFrom };
  }
  const size = clamp(pitch * 0.62, smallest, 0.9375 * rem());
  const every = thinned(size * 0.95);
  // Digits and Chinese characters read badly on their side, so where most labels fit only the others turn.
  const fitting = every > 1 ? [] : labels.map((label) => textWidth(labelText(label)) * size <= pitch - 1);
  const upright = fitting.filter(Boolean).length >= 0.7 * labels.length ? fitting : undefined;
  const turn = pitch >= (upright ? 2.4 : 1.3) * rem() ? 50 : 90;
  const depth = (main * Math.sin((turn * Math.PI) / 180) + (turn < 90 ? 0.7 : 0)) * size + GAP + 2;
  return { size, every, turn, upright, twoLines: false, depth, countsFrom };
}

/** The room, in pixels, that these labels need across their axis. */
export const labelDepth = (labels: readonly Label[], side: Side, length: number): number =>
  labels.length ? Math.ceil(layOutLabels(labels, side, length).depth) : 0;

export interface LabelsProps {
  labels: readonly Label[];
  side: Side;
  /** Along the axis, in pixels: the same as that of the cells. */
  length: number;
  depth?: number | undefined;
  /** This one is always shown, in bold and in the colour of the role. */
  active?: number | undefined;
  role?: Role | undefined;
  onPick?: ((index: number) => void) | undefined;
}

/** The labels of one side of a heatmap. When crowded they turn, and then thin out. */
export function Labels({ labels, side, length, depth, active, role, onPick }: LabelsProps): VNode {
  const layout = layOutLabels(labels, side, length);
  const { every, turn, countsFrom = 0 } = layout;
  const across = depth ?? Math.ceil(layout.depth);
  const vertical = side === 'left' || side === 'right';
  const pitch = length / labels.length;
  const room = vertical || turn ? (across - GAP) / Math.sin(((turn || 90) * Math.PI) / 180) : pitch * every;
  const shown = [...labels.keys()].filter(
    (at) =>
      at === active || ((at + countsFrom) % every === 0 && (active === undefined || Math.abs(at - active) >= every)),
  );
  // Picking a label is a short cut for the pointer. The keys reach the same row or column through the cells.
  const pick = (event: MouseEvent): void => {
    const index = (event.target as Element).closest<HTMLElement>('[data-index]')?.dataset.index;
    if (index) onPick?.(Number(index));
  };
  return (
    <div
      class={`labels labels-${side}`}
      aria-hidden="true"
      data-role={role}
      data-counts={layout.countsFrom !== undefined || undefined}
      data-pickable={onPick !== undefined || undefined}
      onClick={pick}
      style={{
        width: px(vertical ? across : length),
        height: px(vertical ? length : across),
        fontSize: px(layout.size),
        '--turn': `${-turn}deg`,
      }}
    >
      {shown.map((at) => (
        <span
          key={at}
          class={at === active ? 'label label-active' : 'label'}
          data-index={at}
          data-turned={(turn > 0 && !layout.upright?.[at]) || undefined}
          style={{ [vertical ? 'top' : 'left']: px((at + 0.5) * pitch), maxWidth: px(room + 2) }}
        >
          <span>{labelText(labels[at])}</span>
          {layout.twoLines && <small>{labelSub(labels[at])}</small>}
        </span>
      ))}
    </div>
  );
}
