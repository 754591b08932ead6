import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber, formatShape } from '../format.ts';
import { px, say } from '../look.ts';
import { rampOf, type Scale } from '../scale.ts';
import type { Role } from '../types.ts';
import './heatmap.css';

export interface LegendProps {
  scale: Scale;
  label?: string | undefined;
  /** Also explains hatched cells. */
  hatched?: boolean | undefined;
  /** Also explains the colours of NaN and infinity. */
  notFinite?: readonly number[] | undefined;
  /** The most that the bar and its two numbers may take, in pixels. */
  width?: number | undefined;
}

export function Legend({ scale, label, hatched, notFinite = [], width }: LegendProps): VNode {
  const id = useId();
  const { stops } = rampOf(scale);
  return (
    <div class="legend">
      {label && <b>{label}</b>}
      <span class="legend-scale" style={width === undefined ? {} : { width: px(width) }}>
        {formatNumber(scale.kind === 'diverging' ? -scale.limit : 0, 2)}
        <svg class="legend-ramp" aria-hidden="true">
          <linearGradient id={id}>
            {stops.map((colour, at) => (
              <stop key={colour} offset={at / (stops.length - 1)} stop-color={colour} />
            ))}
          </linearGradient>
          <rect width="100%" height="100%" rx="3" fill={`url(#${id})`} />
        </svg>
        {formatNumber(scale.limit, 2)}
      </span>
      {hatched && (
        <span>
          <svg class="legend-swatch" viewBox="0 0 14 14" aria-hidden="true">
            <path d="M.5.5h13v13H.5zM.5 7 7 .5M.5 13.5l13-13M7 13.5 13.5 7" fill="none" stroke="var(--hatch)" />
          </svg>
          {say({ en: 'masked', zh: '已遮住' })}
        </span>
      )}
      {notFinite.map((value) => (
        <span key={String(value)}>
          <i class="legend-swatch" style={{ background: `var(--${Number.isNaN(value) ? 'not-a-number' : 'ink'})` }} />
          {Number.isNaN(value) ? 'NaN' : '±∞'}
        </span>
      ))}
    </div>
  );
}

export interface CaptionProps {
  title: ComponentChildren;
  shape?: readonly number[] | undefined;
  role?: Role | undefined;
  align?: 'left' | 'center' | 'right' | 'start' | 'end' | undefined;
}

/** A figure's name, in the colour of its role, and its shape. The shape drops to a second line where room is short. */
export function Caption({ title, shape, role, align = 'center' }: CaptionProps): VNode {
  return (
    <div class="caption" data-role={role} style={{ textAlign: align }}>
      <b>{title}</b> {shape && <span>{formatShape(shape)}</span>}
    </div>
  );
}
