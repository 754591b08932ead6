/** Four ways in which code reads a mask. */
import type { JSX } from 'preact';
import { Cells, Fit, formatNumber, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import { choiceSetting, Fill, inLanguage, Segmented, Toolbar, useQuery } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { MASK_SCALE } from './MaskView.tsx';

const writing = choiceSetting('masks.writing', ['careful', 'careless']);

const asNumber = (value: number): string => formatNumber(value);
const asBoolean = (value: number): string => (value ? 'T' : 'F');

/** In each line of code, `ones` is a square of ones. */
const READERS = [
  { id: 'here', format: asNumber, name: 'masked_fill(mask == 0, …)', careful: 'ones.tril()', careless: 'ones.tril()' },
  {
    id: 'module',
    format: asBoolean,
    name: 'nn.Transformer',
    careful: 'ones.triu(1).bool()',
    careless: 'ones.tril().bool()',
  },
  {
    id: 'boolean',
    format: asBoolean,
    name: 'scaled_dot_product_attention',
    careful: 'ones.tril().bool()',
    careless: 'ones.tril().bool()',
  },
  {
    id: 'float',
    format: asNumber,
    name: 'scaled_dot_product_attention',
    careful: '(-torch.inf * ones).triu(1)',
    careless: 'ones.tril()',
  },
] as const;

export function Conventions(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('masks.conventions', { careless: writing.value === 'careless' });
  const options = (['careful', 'careless'] as const).map((value) => ({ value, label: words.writing[value] }));
  return (
    <>
      <Toolbar>
        <Segmented label={words.mask} hideLabel options={options} setting={writing} />
      </Toolbar>
      <Fill class="masks-conventions">
        {data &&
          READERS.map((reader) => {
            const { written, weights, verdict } = data[reader.id];
            // An added -infinity is drawn like any other hidden cell, and not in the colour of an overflow.
            const shown = { ...written, values: written.values.map((value) => (Number.isFinite(value) ? value : -1)) };
            const format = (value: number): string => reader.format(value < 0 ? -Infinity : value);
            const seen = { ...weights, values: weights.values.map((weight) => weight || 0) };
            return (
              <section key={reader.id} class="masks-convention" data-tone={verdict.leaks ? 'bad' : 'good'}>
                <header>
                  <b>{words.rules[reader.id]}</b>
                  <strong>{verdict.leaks ? words.leaksShort : words.causalShort}</strong>
                </header>
                <code>{reader.name}</code>
                <Fit>
                  {({ width, height }) => {
                    const size = { width: Math.min((width - 28) / 2, height * 1.4), height };
                    return (
                      <div class="masks-convention-maps">
                        <Cells
                          {...size}
                          data={shown}
                          mask={seen}
                          scale={MASK_SCALE}
                          format={format}
                          name={words.mask}
                          numbers
                        />
                        <span aria-hidden="true">→</span>
                        <Cells {...size} data={weights} mask={seen} scale={WEIGHT_SCALE} name={words.weights} numbers />
                      </div>
                    );
                  }}
                </Fit>
                <code>mask = {reader[writing.value]}</code>
              </section>
            );
          })}
      </Fill>
    </>
  );
}
