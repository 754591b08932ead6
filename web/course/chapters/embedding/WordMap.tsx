import type { JSX } from 'preact';
import { formatPercent, ScatterChart } from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import { Fill, inLanguage, TextField, Toolbar, textSetting, useLive, useQuery, view } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';

const typed = textSetting('embedding.words');

/** Just wide enough for the points and their labels. */
function rangeOf(values: readonly number[]): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = (high - low) * 0.08 || 1;
  return [low - margin, high + margin];
}

export function WordMap(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('embedding.map', { text: typed.value });
  const seeds = data?.points.slice(0, data.seeds) ?? [];
  useLive(
    data && {
      kept: formatPercent(data.explained[0] + data.explained[1]),
      untrained: view().trained ? null : words.untrained,
    },
  );
  return (
    <>
      <Toolbar class="embedding-pickers">
        <TextField label={words.ownWords} placeholder={seeds.map(({ label }) => label).join(' ')} setting={typed} />
      </Toolbar>
      <Fill class="overview-tall">
        {data && (
          <ScatterChart
            name={words.steps.map.title}
            points={data.points.map((point, at) => ({ ...point, colour: point.group, strong: at < data.seeds }))}
            xRange={rangeOf(data.points.map(({ x }) => x))}
            yRange={rangeOf(data.points.map(({ y }) => y))}
            xTitle={words.direction(1, formatPercent(data.explained[0]))}
            yTitle={words.direction(2, formatPercent(data.explained[1]))}
          />
        )}
      </Fill>
    </>
  );
}
