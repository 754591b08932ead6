/** Every head of every layer at once, each described by what was measured. */
import { Fragment, type JSX } from 'preact';
import { Cells, Fit, formatShape, Labels, Legend, labelDepth, px, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/heads.ts';
import {
  AttentionPicker,
  Button,
  currentHead,
  currentLayer,
  type DataOf,
  Fill,
  focusToken,
  goTo,
  inLanguage,
  inLayer,
  stackOf,
  state,
  Toolbar,
  update,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/heads.ts';
import { isSilenced, SilenceButton } from '../attention/AttentionFigure.tsx';
import { clipped, compactWeight, tokensAlong, weightScale } from '../attention/drawing.tsx';

import { keepHead } from '../attention/opening.ts';

/** In a dozen maps side by side, more numbers than this would bury the patterns. */
const MOST_NUMBERS = 25;

type AllHeads = DataOf<'heads.all'>;

function openHead(): void {
  keepHead();
  goTo('attention/whole');
}

export function Grid(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('heads.all', { kind: state.attention });
  const first = data?.layers[0]?.[0];
  if (!data || !first) return <Fill />;
  return (
    <>
      <Toolbar class="attention-spread">
        <AttentionPicker />
        <div class="control">
          <Button onClick={openHead}>{words.open}</Button>
          <SilenceButton prefix={inLayer(state.attention)} head={currentHead()} />
        </div>
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => <Maps data={data} {...size} />}</Fit>
      </Fill>
      <div class={`heads-foot ${clipped(weightScale(first.weights))}`}>
        <span>{words.eachMap(formatShape(first.weights.shape))}</span>
        <Legend scale={weightScale(first.weights)} hatched={first.mask.low === 0} />
      </div>
    </>
  );
}

function Maps({ data: { kind, layers }, width, height }: Size & { data: AllHeads }): JSX.Element | null {
  const words = inLanguage({ en, zh });
  const first = layers[0]?.[0];
  if (!first) return null;
  const unit = rem();
  const heads = layers[0]?.length ?? 1;
  const [queries, keys] = [tokensAlong(first.weights, 0), tokensAlong(first.weights, 1)];
  const [line, gap] = [1.25 * unit, width / heads > 6 * unit ? 0.6 * unit : 4];
  // Token labels and descriptions are drawn where they leave the maps enough room.
  const roomDown = (height - line) / layers.length;
  const labelled =
    (roomDown - line - gap - (3.6 * unit) / layers.length) / queries.length >= 0.72 * unit && width / heads > 6 * unit;
  const described = roomDown > 4.5 * unit && width / heads > 4.5 * unit;
  const names = labelled ? Math.min(labelDepth(queries, 'left', roomDown - 2 * line), 4.6 * unit) : 0;
  const across = Math.max(Math.floor((width - line - names) / heads - gap), 1);
  const top = labelled ? Math.min(labelDepth(keys, 'top', across), 3.6 * unit) : 0;
  const down = Math.max(
    Math.floor(Math.min(roomDown - top / layers.length - (described ? line : 0) - gap, 1.5 * across)),
    1,
  );
  const stack = stackOf(kind);
  const style = { gridTemplateColumns: `${px(line)} ${px(names)} repeat(${heads}, ${px(across + gap)})` };
  return (
    <div class="heads-grid" style={style}>
      <span style={{ gridColumn: 'span 2' }} />
      {layers[0]?.map(({ head }) => (
        <div key={head} class="heads-grid-column">
          <b>{across > 3.4 * unit ? words.head(head) : across > 0.8 * unit && head}</b>
          {labelled && <Labels labels={keys} side="top" length={across} depth={top} />}
        </div>
      ))}
      {layers.map((row, layer) => (
        <Fragment key={layer}>
          <b class="heads-grid-layer" style={{ height: px(down) }}>
            <span>{down > 3.4 * unit ? words.layer(layer) : layer}</span>
          </b>
          <div>{labelled && <Labels labels={queries} side="left" length={down} depth={names} />}</div>
          {row.map(({ prefix, head, weights, mask, measures }) => (
            <div
              key={head}
              class="heads-grid-map"
              style={{ paddingBottom: px(gap) }}
              data-chosen={layer === currentLayer(stack) && head === currentHead()}
              data-silent={isSilenced(prefix, head)}
            >
              <Cells
                data={weights}
                mask={mask}
                name={`${words.layer(layer)}, ${words.head(head)}: ${words.habits[measures.habit]}`}
                scale={weightScale(weights)}
                format={compactWeight}
                numbers={weights.values.length > MOST_NUMBERS ? false : undefined}
                width={across}
                height={down}
                onSelect={(query) => {
                  update({ layer, head });
                  focusToken(stack, query);
                }}
              />
              {described && (
                <span class="heads-habit" data-habit={measures.habit}>
                  {words.habits[measures.habit]}
                </span>
              )}
            </div>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
