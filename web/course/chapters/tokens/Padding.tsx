import type { JSX } from 'preact';
import { clamp, Fit, formatNumber, formatShape, px, rem, type Size, textWidth } from '../../../figures/index.ts';
import { en } from '../../en/tokens.ts';
import { type DataOf, Fill, inLanguage, useLive, useQuery } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import './padding.css';

type Data = DataOf<'tokens.batch'>;

/** One batch three times, column under column: its tokens, their ids, and which of them count. */
export function Padding(): JSX.Element {
  const data = useQuery('tokens.batch', undefined);
  useLive(data && { length: data.length });
  return (
    <Fill class="overview-tall">
      <Fit>{(size) => data && <Batch data={data} size={size} />}</Fit>
    </Fill>
  );
}

/** As many positions as there is room for, from both ends. `undefined` stands for those left out. */
function columnsOf(length: number, room: number): (number | undefined)[] {
  const all = [...Array(length).keys()];
  return length <= room ? all : [...all.slice(0, room - 3), undefined, ...all.slice(-2)];
}

function Batch({ data: { rows, length }, size }: { data: Data; size: Size }): JSX.Element {
  const words = inLanguage({ en, zh });
  const columns = columnsOf(length, Math.max(6, Math.floor(size.width / (3.9 * rem()))));
  const needs = columns.map((at) =>
    at === undefined ? 1.4 : Math.max(2.6, ...rows.map(({ tokens }) => textWidth(tokens[at]?.label ?? ''))) + 0.7,
  );
  const type = clamp(size.width / needs.reduce((sum, need) => sum + need, 0), 0.8125 * rem(), 1.45 * rem());
  const shape = formatShape([rows.length, length]);
  const blocks = [
    { title: words.batchTokens, cell: (row: Data['rows'][0], at: number) => row.tokens[at]?.label },
    { title: words.batchIds, shape, cell: (row: Data['rows'][0], at: number) => formatNumber(row.ids[at] ?? 0) },
    { title: words.batchMask, shape, cell: (row: Data['rows'][0], at: number) => formatNumber(row.mask[at] ?? 0) },
  ];
  const style = { gridTemplateColumns: needs.map((need) => `minmax(0, ${need}fr)`).join(' '), fontSize: px(type) };
  return (
    <div class="tokens-batch" data-figure="padding" style={style}>
      {blocks.map(({ title, cell, ...block }, kind) => [
        <b key={title}>
          {title}{' '}
          <small>{block.shape ?? (columns.length < length && words.somePositions(columns.length - 1, length))}</small>
        </b>,
        rows.map((row) =>
          columns.map((at, column) =>
            at === undefined ? (
              <i key={column}>…</i>
            ) : (
              <span
                key={column}
                data-block={kind}
                data-pad={row.tokens[at]?.special === 'pad'}
                data-hidden={kind === 2 && row.mask[at] === 0}
                style={{ '--order': column / columns.length + kind * 0.6 }}
              >
                <span>{cell(row, at)}</span>
              </span>
            ),
          ),
        ),
      ])}
    </div>
  );
}
