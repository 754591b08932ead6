import type { JSX } from 'preact';
import {
  Cells,
  colourOf,
  Fit,
  formatCount,
  formatFixed,
  inkOn,
  Legend,
  rem,
  type Scale,
  type Size,
} from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import { type DataOf, Fill, inLanguage, PlayControls, Toolbar, usePlayback, useQuery, useTensor } from '../../kit.ts';
import { zh } from '../../zh/position.ts';

const [LAST_POSITION, WIDTH] = [40, 16];
const SCALE: Scale = { kind: 'diverging', limit: 1 };
const TURN = 2 * Math.PI;

/** A position as the hands of clocks that run at different speeds. */
export function Clocks(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('position.clocks', { length: LAST_POSITION + 1, width: WIDTH });
  const playback = usePlayback(LAST_POSITION, 0.45);
  const position = Math.floor(playback.time);
  const row = useTensor(data ? 'clocks.table' : null, [position]);
  // The hands tick: they rest on each position, and move in the last part of its beat.
  const ticking = position + Math.max(0, (playback.time - position - 0.5) * 2);
  return (
    <>
      <div class="overview-foot">
        <Toolbar class="position-scrubber">
          <PlayControls playback={playback} />
        </Toolbar>
        <b class="position-now">{words.position(position)}</b>
      </div>
      <Fill class="overview-tall">
        <Fit>{(size) => data && <Dials {...{ data, size, position, ticking }} />}</Fit>
      </Fill>
      <div class="embedding-numbers">
        <div class="overview-foot">
          <b>{words.rowOf(position, WIDTH)}</b>
          <Legend scale={SCALE} />
        </div>
        <Fit height={2.6 * rem()}>{(size) => <Cells data={row} scale={SCALE} {...size} />}</Fit>
      </div>
    </>
  );
}

interface DialsProps {
  data: DataOf<'position.clocks'>;
  size: Size;
  position: number;
  ticking: number;
}

function Dials({ data: { table, speeds }, size, position, ticking }: DialsProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const columns = size.width > 28 * rem() ? 4 : 3;
  const [across, down] = [size.width / columns, size.height / Math.ceil(speeds.length / columns)];
  const radius = Math.min(across * 0.42, (down - 5.2 * rem()) / 2);
  const chip = { width: Math.min(across * 0.45, 4.9 * rem()), height: 1.7 * rem() };
  return (
    <svg class="position-dials" {...size} data-figure="clocks" role="img" aria-label={words.dialsName}>
      {speeds.map((speed, pair) => {
        const angle = ticking * speed;
        const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
        const centre = [((pair % columns) + 0.5) * across, (Math.floor(pair / columns) + 0.5) * down - 0.9 * rem()];
        return (
          <g key={pair} transform={`translate(${centre.join(' ')})`}>
            <text y={-radius - 0.55 * rem()}>{words.period(formatCount(Math.round(TURN / speed)))}</text>
            <circle class="position-face" r={radius} />
            <path
              class="position-swept"
              d={`M0 0V${-radius}A${radius} ${radius} 0 ${Number(angle % TURN > Math.PI)} 1 ${x} ${y}Z`}
            />
            <path class="position-axes" d={`M${-radius} 0H${radius}M0 ${-radius}V${radius}`} />
            <path class="position-shadows" d={`M${x} 0V${y}H0`} />
            <path class="position-hand" d={`M0 0L${x} ${y}`} />
            <circle class="position-tip" cx={x} cy={y} r={Math.max(3.5, radius * 0.075)} />
            {['sin', 'cos'].map((name, side) => {
              const value = table.values[position * WIDTH + 2 * pair + side] ?? 0;
              const [left, top] = [side ? 1 : -chip.width - 1, radius + 0.45 * rem()];
              return (
                <g key={name}>
                  <rect x={left} y={top} {...chip} rx={5} fill={colourOf(value, SCALE)} />
                  <text
                    class="position-value"
                    x={left + chip.width / 2}
                    y={top + chip.height / 2}
                    style={{ fill: inkOn(value, SCALE) }}
                  >
                    {formatFixed(value)}
                  </text>
                  <text x={left + chip.width / 2} y={top + chip.height + 0.95 * rem()}>
                    {2 * pair + side}: {name}
                  </text>
                </g>
              );
            })}
          </g>
        );
      })}
    </svg>
  );
}
