/** What a hidden score is replaced with, and what softmax makes of each choice. */
import type { JSX } from 'preact';
import type { Slice } from '../../../engine/types.ts';
import { Cells, Fit, formatFixed, formatPercent, Labels, scaleOf, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import { Button, Fill, HeadPicker, Inline, inLanguage, numberSetting, Toolbar, useQuery } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { TokenPicker } from '../attention/drawing.tsx';
import { currentSwitches, setSwitches } from '../attention/switches.ts';
import { maskedHead } from './MaskView.tsx';

/** Until the reader picks a row, the query finds one that tells the fills apart. */
const UNPICKED = -1;
const row = numberSetting('masks.row', UNPICKED, UNPICKED, 5);
const NAMES = { '-1e9': '−1e9', '0': '0', '-infinity': '−∞' } as const;

export function Fills(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('masks.fills', { ...maskedHead(), row: row.value === UNPICKED ? undefined : row.value });
  if (!data) return <Fill />;
  const { maskFill } = currentSwitches();
  const scale = scaleOf(...data.cases.map(({ masked }) => masked));
  const line = (name: string, slice: Slice, mask: Slice): JSX.Element => (
    <>
      <span class="masks-fill-label">{name}</span>
      <Fit>
        {(size) => (
          <Cells
            {...size}
            data={slice}
            mask={mask}
            name={name}
            columns={data.tokens}
            numbers
            format={(value) => formatFixed(value)}
            scale={slice.tensor.op === 'softmax' ? WEIGHT_SCALE : scale}
          />
        )}
      </Fit>
    </>
  );
  return (
    <>
      <Toolbar class="attention-spread">
        <TokenPicker label={words.rowOf} tokens={data.tokens} value={data.row} onChange={row.set} />
        <HeadPicker />
      </Toolbar>
      <div class="masks-fill masks-fill-heading">
        <span class="masks-fill-part">
          {data.total > data.tokens.length && words.firstOf(data.tokens.length, data.total)}
        </span>
        <Fit>
          {({ width, height }) => (
            <Labels labels={data.tokens} side="top" length={width} depth={height} active={data.row} role="query" />
          )}
        </Fit>
      </div>
      {data.cases.map(({ fill, masked, weights, mask, leaked, empty }) => (
        <div key={fill} class="masks-fill" data-in-use={fill === maskFill}>
          <div class="masks-fill-choice">
            <Button
              kind={fill === maskFill ? 'primary' : 'plain'}
              pressed={fill === maskFill}
              label={words.fillWith(NAMES[fill])}
              onClick={() => setSwitches({ maskFill: fill })}
            >
              {NAMES[fill]}
            </Button>
            <span data-leaks={leaked > 0}>
              <Inline text={words.leaked} values={{ share: formatPercent(leaked) }} />
            </span>
          </div>
          {line(words.scores, masked, mask)}
          {line(words.weights, weights, mask)}
          {line(words.allHidden, empty.weights, empty.mask)}
        </div>
      ))}
    </>
  );
}
