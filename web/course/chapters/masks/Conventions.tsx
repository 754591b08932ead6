/** Four ways in which code reads a mask. */
import type { JSX } from 'preact';
import { Cells, Fit, formatNumber, px, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import { choiceSetting, Fill, inLanguage, Segmented, Toolbar, useQuery } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { compactWeight } from '../attention/drawing.tsx';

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
                        <div class="masks-written" style={{ width: px(size.width), height: px(height) }}>
                          {Array.from(written.values, (value, cell) => (
                            <span key={cell} data-hidden={seen.values[cell] === 0}>
                              <b>{reader.format(value)}</b>
                            </span>
                          ))}
                        </div>
                        <span aria-hidden="true">→</span>
                        <Cells
                          {...size}
                          data={weights}
                          mask={seen}
                          scale={WEIGHT_SCALE}
                          name={words.weights}
                          format={compactWeight}
                          numbers
                        />
                      </div>
                    );
                  }}
                </Fit>
                <code>{reader[writing.value]}</code>
              </section>
            );
          })}
      </Fill>
    </>
  );
}
