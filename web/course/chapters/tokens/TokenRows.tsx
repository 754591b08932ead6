import type { JSX } from 'preact';
import { Fit, px, rem, type Size, textWidth } from '../../../figures/index.ts';
import type { Token } from '../../kit.ts';

export interface TokenRow {
  title: string;
  tokens: readonly (Pick<Token, 'label' | 'special'> & { id?: number })[];
  /** Marks the tokens that are not as in this other row. */
  against?: readonly Pick<Token, 'label'>[];
}

/** In ems; tokens.css sets the same. */
const CHIP = { padding: 1.3, line: 2.05, lineWithId: 2.95 };

function heightAt(type: number, rows: readonly TokenRow[], width: number, ids: boolean): number {
  let lines = 0;
  for (const { tokens } of rows) {
    let x = Infinity;
    for (const { label, id } of tokens) {
      const chip = (Math.max(textWidth(label), ids ? textWidth(`${id}`) * 0.8 : 0, 0.8) + CHIP.padding) * type;
      if (x + chip > width) [x, lines] = [0, lines + 1];
      x += chip;
    }
  }
  return lines * type * (ids ? CHIP.lineWithId : CHIP.line) + rows.length * 2.1 * rem();
}

/** Sentences as rows of chips, in the largest type that fits. It prefers type that keeps each on one line. */
export function TokenRows({ rows, ids = false }: { rows: readonly TokenRow[]; ids?: boolean }): JSX.Element {
  const draw = ({ width, height }: Size): JSX.Element => {
    const sizes = [2.2, 1.9, 1.65, 1.45, 1.3, 1.15, 1, 0.9, 0.8125].map((rems) => rems * rem());
    const fitting = sizes.filter((type) => heightAt(type, rows, width, ids) <= height);
    const unbroken = (type: number): boolean => heightAt(type, rows, width, ids) === heightAt(type, rows, 1e9, ids);
    const type = fitting.find((size) => size > 1.1 * rem() && unbroken(size)) ?? fitting[0] ?? 0.8125 * rem();
    return (
      <div class="tokens-rows" data-figure="tokens" tabIndex={fitting.length ? undefined : 0}>
        {rows.map(({ title, tokens, against }) => (
          <div key={title}>
            <b>{title}</b>
            <ol style={{ fontSize: px(type) }}>
              {tokens.map(({ label, id, special }, at) => (
                <li key={at} data-special={special} data-differs={against && against[at]?.label !== label}>
                  {label}
                  {ids && <small>{id}</small>}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    );
  };
  return <Fit>{draw}</Fit>;
}
