import type { ComponentChildren, JSX } from 'preact';
import { colourOf, formatPercent, inkOn, Legend, WEIGHT_SCALE } from '../../../figures/index.ts';
import { narrow } from '../../kit.ts';
import { chapterWords } from './words.ts';
import './guess-grid.css';

export interface Guess {
  label: string;
  probability: number;
  /** Drawn with a frame. */
  marked: boolean;
  onPick?: () => void;
}

interface GuessGridProps {
  name: string;
  /** Above the rows' headings first, then above each column. */
  headings: readonly string[];
  rows: readonly { heading: string; guesses: readonly Guess[] }[];
  /** What the frame means. */
  mark: string;
  /** Beside the legend. */
  children?: ComponentChildren;
}

function typeSize(rows: number, columns: number): 'small' | 'large' | undefined {
  if (rows > 11 || columns > 7) return 'small';
  return rows <= 6 && !narrow.value ? 'large' : undefined;
}

/** Tokens in a table, each on the colour of its probability. A row is a position of the output. */
export function GuessGrid({ name, headings, rows, mark, children }: GuessGridProps): JSX.Element {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach that. */}
      <section class="output-grid" aria-label={name} data-figure="guesses" tabIndex={0}>
        <table style={{ '--columns': headings.length }} data-type={typeSize(rows.length, headings.length)}>
          <thead>
            <tr>
              {headings.map((heading, at) => (
                <th key={at} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ heading, guesses }, row) => (
              <tr key={row}>
                <th scope="row">{heading}</th>
                {guesses.map((guess, at) => (
                  <td key={at}>
                    <GuessCell {...guess} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div class="output-key">
        <Legend scale={WEIGHT_SCALE} label={chapterWords().probability} />
        <span class="legend">
          <i /> {mark}
        </span>
        {children}
      </div>
    </>
  );
}

function GuessCell({ label, probability, marked, onPick }: Guess): JSX.Element {
  const shared = {
    class: 'output-guess',
    title: label,
    'data-marked': marked || undefined,
    style: { background: colourOf(probability, WEIGHT_SCALE), color: inkOn(probability, WEIGHT_SCALE) },
    children: [<b key="label">{label}</b>, <small key="share">{formatPercent(probability)}</small>],
  };
  return onPick ? <button type="button" aria-pressed={marked} onClick={onPick} {...shared} /> : <div {...shared} />;
}
