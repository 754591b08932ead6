import type { JSX } from 'preact';
import { Fit, px, rem, type Size, textWidth } from '../../../figures/index.ts';
import type { Token } from '../../kit.ts';
import './chips.css';

type Chip = Pick<Token, 'label' | 'special'> & { id?: number };

interface ChipsProps {
  tokens: readonly Chip[];
  /** Marks the tokens that are not as in this other row. */
  against?: readonly Chip[] | undefined;
  ids?: boolean;
}

/** In ems, with the gap to the next chip; chips.css sets the same. */
const [PADDING, LINE] = [1.25, 2.05];

export const chipWidth = ({ label, id }: Chip): number =>
  Math.max(textWidth(label), textWidth(`${id ?? ''}`) * 0.7, 0.85) + PADDING;

export function Chips({ tokens, against, ids }: ChipsProps): JSX.Element {
  return (
    <ol class="tokens-chips">
      {tokens.map(({ label, id, special }, at) => (
        <li key={at} data-special={special} data-differs={against && against[at]?.label !== label}>
          {label}
          {ids && <small>{id}</small>}
        </li>
      ))}
    </ol>
  );
}

/** How many lines the chips take when each has room for `ems`. */
function linesOf(tokens: readonly Chip[], ems: number): number {
  let [x, lines] = [Infinity, 0];
  for (const { label } of tokens) {
    const width = chipWidth({ label });
    if (x + width > ems) [x, lines] = [0, lines + 1];
    x += width;
  }
  return lines;
}

/** Sentences as rows of chips, in the largest type that fits. It prefers type that keeps each on one line. */
export function TokenRows({ rows }: { rows: readonly (ChipsProps & { title: string })[] }): JSX.Element {
  const draw = ({ width, height }: Size): JSX.Element => {
    const lines = (type: number): number =>
      rows.reduce((sum, row) => sum + linesOf(row.tokens, (width - 1.4 * rem()) / type), 0);
    const sizes = Array.from({ length: 24 }, (_, step) => (2.25 - step / 16) * rem());
    const fitting = sizes.filter((type) => lines(type) * type * LINE + rows.length * 2.7 * rem() <= height);
    const type = fitting.find((size) => size > rem() && lines(size) <= rows.length) ?? fitting[0] ?? 0.8125 * rem();
    return (
      <div
        class="tokens-rows"
        data-figure="tokens"
        tabIndex={fitting.length ? undefined : 0}
        style={{ fontSize: px(type) }}
      >
        {rows.map(({ title, ...chips }) => (
          <div key={title}>
            <b>{title}</b>
            <Chips {...chips} />
          </div>
        ))}
      </div>
    );
  };
  return <Fit>{draw}</Fit>;
}
