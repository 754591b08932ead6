/** Four things to measure in a head: for each, the head that scores highest, and the scores of them all. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatFixed, formatPercent, Heatmap, WEIGHT_SCALE } from '../../../figures/index.ts';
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
import { compactWeight, Panel, tokensAlong } from '../attention/drawing.tsx';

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
  const heads = data.layers.flat();
  const best = heads.reduce((most, one) => (one.measures[measure] > most.measures[measure] ? one : most));
  const shown = (picked && data.layers[currentLayer(stackOf(data.kind))]?.[currentHead()]) || best;
  const scores = {
    values: heads.map(({ measures }) => measures[measure]),
    shape: [data.layers.length, heads.length / data.layers.length],
  };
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
      <Fill class="attention-pair heads-habits">
        <Panel title={words.everyHead}>
          <Heatmap
            data={scores}
            name={words.measures[measure]}
            rowTitle={words.layerTitle}
            columnTitle={words.headTitle}
            scale={WEIGHT_SCALE}
            numbers
            format={(value) => formatFixed(value)}
            selected={{ row: shown.layer, column: shown.head }}
            onSelect={(layer, head) => {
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
            scale={WEIGHT_SCALE}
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
