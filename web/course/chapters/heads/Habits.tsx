/** The heads ranked by one measurement, and the map of the highest. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BarChart, formatPercent, Heatmap } from '../../../figures/index.ts';
import { en } from '../../en/heads.ts';
import {
  AttentionPicker,
  choiceSetting,
  currentHead,
  currentLayer,
  Fill,
  inLanguage,
  Segmented,
  stackOf,
  state,
  Toolbar,
  update,
  useLive,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/heads.ts';
import { clipped, compactWeight, Panel, tokensAlong, weightScale } from '../attention/drawing.tsx';

const MEASURES = ['previous', 'same', 'next', 'oneKey', 'evenness'] as const;
/** In cross-attention the keys are another sentence, so there is no previous, same or next one. */
const UNALIGNED = MEASURES.slice(3);
const chosen = choiceSetting('heads.measure', MEASURES);

export function Habits(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('heads.all', { kind: state.attention });
  const offered = data?.kind === 'decoder.cross_attention' ? UNALIGNED : MEASURES;
  const measure = offered.includes(chosen.value) ? chosen.value : 'oneKey';
  useLive({ meaning: words.meanings[measure] });
  const [picked, pick] = usePick(`${data?.kind} ${measure}`);
  if (!data) return <Fill />;

  const ranked = data.layers.flat().sort((a, b) => b.measures[measure] - a.measures[measure]);
  const [best] = ranked;
  if (!best) return <Fill />;
  const shown = (picked && data.layers[currentLayer(stackOf(data.kind))]?.[currentHead()]) || best;
  const offset = { previous: -1, same: 0, next: 1, oneKey: undefined, evenness: undefined }[measure];
  const tokens = tokensAlong(shown.weights, 0);
  const counted =
    offset === undefined || tokens.length > 24 ? [] : tokens.map((_, row) => ({ row, column: row + offset }));
  const name = `${words.layer(shown.layer)} · ${words.head(shown.head)}`;
  return (
    <>
      <Toolbar class="attention-spread">
        <Segmented
          label={words.measure}
          hideLabel
          options={offered.map((value) => ({ value, label: words.measures[value] }))}
          value={measure}
          onChange={chosen.set}
        />
        <AttentionPicker />
      </Toolbar>
      <Fill class={`attention-pair heads-habits ${clipped(weightScale(shown.weights))}`}>
        <Panel title={words.everyHead}>
          <BarChart
            horizontal
            percent
            name={words.measures[measure]}
            labels={ranked.map(({ layer, head }) => words.layerAndHead(layer, head))}
            series={[
              {
                name: words.measures[measure],
                y: ranked.map(({ measures }) => measures[measure]),
                colour: 'attention',
              },
            ]}
            active={ranked.indexOf(shown)}
            onPick={(_, place) => {
              const { layer, head } = ranked[place] ?? best;
              update({ layer, head, selected: null });
              pick();
            }}
          />
        </Panel>
        <Panel
          title={shown === best ? words.highest(name) : name}
          note={words.scoreOf}
          values={{ measure: words.measures[measure], score: formatPercent(shown.measures[measure]) }}
        >
          <Heatmap
            data={shown.weights}
            mask={shown.mask}
            scale={weightScale(shown.weights)}
            format={compactWeight}
            highlights={counted.filter(({ column }) => column >= 0 && column < tokens.length)}
          />
        </Panel>
      </Fill>
    </>
  );
}

/** Whether the reader has picked a head since `topic` last changed. */
function usePick(topic: string): [picked: boolean, pick: () => void] {
  const [pickedFor, setPickedFor] = useState<string>();
  return [pickedFor === topic, () => setPickedFor(topic)];
}
