import type { JSX } from 'preact';
import { Heatmap, LineChart, scaleOf, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import { Fill, inLanguage, numberSetting, Slider, Toolbar, useQuery } from '../../kit.ts';
import { zh } from '../../zh/position.ts';

const chosen = numberSetting('position.from', 20, 0, 511);

export function Similarity(): JSX.Element {
  const words = inLanguage({ en, zh });
  const cosines = useQuery('position.similarity', undefined);
  const length = cosines?.shape[0] ?? 1;
  const from = Math.min(chosen.value, length - 1);
  return (
    <>
      <Toolbar class="position-scrubber">
        <Slider label={words.compare} value={from} onChange={chosen.set} min={0} max={length - 1} />
      </Toolbar>
      <Fill share={2.2} class="position-likeness">
        <Heatmap
          data={cosines}
          name={words.cosine}
          rowTitle={words.positionAxis}
          columnTitle={words.everyPair(length)}
          legend={words.cosine}
          scale={cosines?.values.some((value) => value < 0) ? scaleOf(cosines) : WEIGHT_SCALE}
          highlights={[{ row: from }]}
          onSelect={chosen.set}
        />
      </Fill>
      <Fill share={1}>
        {cosines && (
          <LineChart
            name={words.likeness(from)}
            title={words.likeness(from)}
            series={[
              {
                name: words.cosine,
                y: cosines.values.subarray(from * length, (from + 1) * length),
                colour: 1,
                points: length <= 80,
              },
            ]}
            xTitle={words.positionAxis}
            marker={from}
            onPick={(_, position) => chosen.set(position)}
          />
        )}
      </Fill>
    </>
  );
}
