import type { JSX } from 'preact';
import { LineChart } from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import { Callout, Fill, inLanguage, numberSetting, Slider, select, setting, Toolbar, useQuery } from '../../kit.ts';
import { zh } from '../../zh/position.ts';

const width = numberSetting('position.width', 20, 2, 512);
const length = numberSetting('position.length', 100, 2, 512);
const base = numberSetting('position.base', 10_000, 2, 1_000_000);
const dimensions = setting<readonly number[]>(
  'position.dimensions',
  [4, 5, 6, 7],
  (value) =>
    Array.isArray(value) && value.length <= width.max && value.every((one) => Number.isInteger(one) && one >= 0),
);

/** The two dimensions of a pair share a colour. Dimensions 4 and 5 get the theme's first. */
const colourFor = (dimension: number): number => ((dimension >> 1) + 6) % 8;

export function Curves(): JSX.Element {
  const words = inLanguage({ en, zh });
  const present = dimensions.value.filter((dimension) => dimension < width.value);
  const chosen = present.length > 0 ? present : [0, 1];
  const curves = useQuery('position.curves', {
    width: width.value,
    length: length.value,
    base: base.value,
    dimensions: chosen,
  });
  const toggle = (dimension: number): void =>
    dimensions.set(
      chosen.includes(dimension)
        ? chosen.filter((one) => one !== dimension)
        : [...chosen, dimension].sort((a, b) => a - b),
    );
  return (
    <>
      <Toolbar class="position-sliders">
        <Slider label={words.width} setting={width} log />
        <Slider label={words.length} setting={length} log />
        <Slider label={words.base} setting={base} log />
      </Toolbar>
      <fieldset class="position-dimensions" aria-label={words.dimensions} data-export="skip">
        <span class="control-label">{words.dimensions}</span>
        <div>
          {Array.from({ length: width.value }, (_, dimension) => (
            <button
              key={dimension}
              type="button"
              aria-pressed={chosen.includes(dimension)}
              style={{ '--colour': `var(--series-${colourFor(dimension)})` }}
              onClick={() => toggle(dimension)}
            >
              {dimension}
            </button>
          ))}
        </div>
      </fieldset>
      <Fill>
        {curves && (
          <LineChart
            name={words.steps.curves.title}
            series={curves.map(({ dimension, values }) => ({
              name: words.curve(dimension),
              y: values,
              colour: colourFor(dimension),
              dashed: dimension % 2 === 1,
            }))}
            legend={curves.length <= 12}
            xTitle={words.positionAxis}
            yRange={[-1, 1]}
            onPick={(at, position) => select({ tensor: 'curves.table', index: [position, curves[at]?.dimension ?? 0] })}
          />
        )}
      </Fill>
      {width.value % 2 === 1 && <Callout tone="warn">{words.odd(width.value - 1)}</Callout>}
    </>
  );
}
