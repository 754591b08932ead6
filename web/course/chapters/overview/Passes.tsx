import type { JSX } from 'preact';
import { clamp, Fit, ProbabilityBars, px, rem, type Size, textWidth } from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import {
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  inLanguage,
  PlayControls,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import './passes.css';

/** The decoder's loop as a staircase: each row is one pass, and reads all that the rows above it wrote. */
export function Passes(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('overview.passes', undefined);
  const count = data?.written.length ?? 0;
  const playback = usePlayback(count, clamp(10 / count, 0.35, 1.1));
  const beat = Math.floor(playback.time);
  const pass = beat < count ? beat : Math.min(currentToken('decoder'), count - 1);
  const candidates = data?.candidates[pass] ?? [];
  const chosen = candidates.findIndex(({ id }) => id === data?.written[pass]?.id);
  useLive(data && { passes: count, forced: view().ownTarget ? words.forced : null });
  const pick = (place: number): void => {
    focusToken('decoder', place);
    playback.seek(count);
  };
  return (
    <>
      <Toolbar>
        <PlayControls playback={playback} />
      </Toolbar>
      <Fill share={5}>
        <Fit>
          {(size) => data && <Stairs {...{ data, size, pass }} done={Math.min(beat + 1, count)} onPick={pick} />}
        </Fit>
      </Fill>
      <Fill share={3} class="overview-candidates">
        <b>{data && words.candidates(pass + 1, count)}</b>
        {data && <ProbabilityBars name={words.output} items={candidates} chosen={chosen < 0 ? undefined : chosen} />}
      </Fill>
    </>
  );
}

interface StairsProps {
  data: DataOf<'overview.passes'>;
  size: Size;
  pass: number;
  done: number;
  onPick(pass: number): void;
}

/** In ems. */
const ROW = 2.05;
const NUMBER = 4.2;

function Stairs({ data: { read, written }, size, pass, done, onPick }: StairsProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const tokens = [...read.slice(0, 1), ...written];
  const widths = tokens.map(({ label }) => Math.max(textWidth(label), 0.8) + 1.25);
  const across = (from: number, to: number): number => widths.slice(from, to).reduce((sum, width) => sum + width, 0);
  const fitting = Math.min(size.height / (written.length * ROW), size.width / (across(0, tokens.length) + NUMBER));
  const type = clamp(fitting, 0.875 * rem(), 1.6 * rem());
  // A long output does not fit, so the stairs follow the current pass and leave out what is far behind it.
  const rows = Math.min(written.length, Math.max(1, Math.floor(size.height / (type * ROW) + 0.01)));
  const firstRow = clamp(pass - rows + 2, 0, written.length - rows);
  let first = 0;
  while (
    first < pass &&
    (across(first, Math.max(pass, firstRow + rows - 1) + 2) + NUMBER + (first ? 1.5 : 0)) * type > size.width + 1
  )
    first++;
  return (
    <ol class="overview-stairs" data-figure="passes" style={{ fontSize: px(type) }}>
      {Array.from({ length: rows }, (_, at) => firstRow + at).map((row) => (
        <li key={row} data-waiting={row >= done}>
          <button type="button" aria-pressed={row === pass} onClick={() => onPick(row)}>
            <small>{words.pass(row + 1)}</small>
            {first > 0 && <i>…</i>}
            {tokens.slice(first, row + 2).map(({ label }, at) => (
              <span
                key={at}
                data-new={first + at === row + 1}
                style={{ width: `${(widths[first + at] ?? 0) - 0.25}em` }}
              >
                {label}
              </span>
            ))}
          </button>
        </li>
      ))}
    </ol>
  );
}
