/** The main figure of attention, for any of the model's three: its stages, one head's mechanism, and the other heads. */
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';

import { Fit, formatNumber, formatPercent, labelText, type Place, rem, Thumbnail } from '../../../figures/index.ts';
import { holds, silencing, toggled } from '../../changes/overrides.ts';
import { en } from '../../en/attention.ts';
import {
  type AttentionKind,
  Button,
  currentHead,
  currentToken,
  Fill,
  focusToken,
  inLanguage,
  inLayer,
  narrow,
  Segmented,
  select,
  stackOf,
  state,
  Toolbar,
  update,
  useLive,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { sizeOf, tokensAlong, weightScale } from './drawing.tsx';
import { Mechanism, matrixAt, STAGES, type Stage, type Stages } from './Mechanism.tsx';
import { useStaging } from './staging.ts';

/** The pair being followed: the selected cell if it is one of this head's, else the followed token's strongest key. */
export function followedPair({ prefix, head, weights, strongest }: Stages): Place {
  const [rows, columns] = sizeOf(weights);
  const { tensor = '', index = [] } = state.selected ?? {};
  const [, of, row = rows, column = columns] = index;
  const ours = /\.(scores|scaled|mask|masked|weights|weights_dropped)$/.test(tensor) && tensor.startsWith(prefix);
  const followed = Math.min(currentToken(stackOf(prefix)), rows - 1);
  if (ours && of === head && row === followed && column < columns) return { row, column };
  return { row: followed, column: strongest[followed] ?? 0 };
}

/** Follows a pair, and opens its cell of the given stage in the inspector. */
export function follow(data: Stages, stage: Stage, row: number, column: number): void {
  const { tensor, origin } = matrixAt(data, stage);
  focusToken(stackOf(data.prefix), row);
  select({ tensor: tensor.name, index: [origin[0] ?? 0, data.head, row, column] });
}

/** Gives the step's text {query}, {key}, {score} and {weight}. */
export function useLivePair(data: Stages | undefined): void {
  const describe = (known: Stages) => {
    const { row, column } = followedPair(known);
    const cell = row * sizeOf(known.weights)[1] + column;
    return {
      query: labelText(tokensAlong(known.weights, 0)[row]),
      key: labelText(tokensAlong(known.weights, 1)[column]),
      score: formatNumber(known.scores.values[cell] ?? 0),
      weight: formatPercent(known.weights.values[cell] ?? 0),
    };
  };
  useLive(data && describe(data));
}

export const encoderHead = () => ({ prefix: inLayer('encoder.self_attention'), head: currentHead() });

export const useStages = (kind: AttentionKind): Stages | undefined =>
  useQuery('attention.stages', { prefix: inLayer(kind), head: currentHead() });

export const isSilenced = (prefix: string, head: number): boolean => holds(state.overrides, silencing(prefix, head));

export function SilenceButton({ prefix, head }: { prefix: string; head: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const silent = isSilenced(prefix, head);
  return (
    <Button
      kind={silent ? 'primary' : 'plain'}
      onClick={() => update({ overrides: toggled(state.overrides, silencing(prefix, head)) })}
    >
      {(silent ? words.restoreHead : words.silenceHead)(head)}
    </Button>
  );
}

/** A small map of every head, to choose one by. */
export function HeadStrip({ heads, prefix }: Pick<Stages, 'heads' | 'prefix'>): JSX.Element {
  const words = inLanguage({ en, zh });
  const size = (heads.length > 4 || narrow.value ? 2.1 : 2.75) * rem();
  return (
    <fieldset class="attention-heads" aria-label={words.heads}>
      <b>{words.heads}</b>
      {heads.map(({ weights, mask }, head) => (
        <span key={head} data-silent={isSilenced(prefix, head)}>
          <Thumbnail
            data={weights}
            mask={mask}
            scale={weightScale(weights)}
            size={size}
            label={words.head(head)}
            caption={head}
            chosen={head === currentHead()}
            onPick={() => update({ head, selected: null })}
          />
        </span>
      ))}
    </fieldset>
  );
}

/** The scores take this many beats: the first few come slowly, one dot product at a time. */
const SCORE_BEATS = 3;

export interface AttentionFigureProps {
  kind: AttentionKind;
  /** The stage to come to rest on. */
  stage?: Stage;
  /** The stage that the unfolding starts from. By default there is none, and the figure opens at rest. */
  from?: Stage;
  /** More controls for the top row. */
  children?: JSX.Element;
}

export function AttentionFigure({
  kind,
  stage: last = 'context',
  from = last,
  children,
}: AttentionFigureProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useStages(kind);
  useLivePair(data);
  const stages = STAGES.filter((one) => one !== 'dropped' || data?.dropped);
  const beats = stages
    .slice(stages.indexOf(from), stages.indexOf(last) + 1)
    .flatMap((one) => Array<Stage>(one === 'scores' ? SCORE_BEATS + 1 : 1).fill(one));
  const { stage, time = SCORE_BEATS, hold, replay } = useStaging(stages, beats, 1.2, kind);
  const onPick = useCallback(
    (row: number, column: number) => {
      if (data) follow(data, stage, row, column);
      hold(stage);
    },
    [data, stage],
  );
  if (!data) return <Fill />;

  const [rows, columns] = sizeOf(data.weights);
  const filling = stage === 'scores' && time < SCORE_BEATS;
  const progress = time / SCORE_BEATS;
  const revealed = filling
    ? Math.min(Math.floor(1 + 4 * progress + progress ** 4 * rows * columns), rows * columns)
    : undefined;
  const pair = revealed
    ? { row: Math.floor((revealed - 1) / columns), column: (revealed - 1) % columns }
    : followedPair(data);
  const label = (one: Stage): string =>
    one === 'scaled' ? `÷ ${data.unscaled ? 1 : `√${sizeOf(data.q)[1]}`}` : words.stages[one];
  const choose = (one: Stage): void => {
    hold(one);
    if (state.selected) follow(data, one, pair.row, pair.column);
  };
  return (
    <>
      <Toolbar class="attention-spread">
        <div class="control">
          <Segmented<Stage>
            chain
            hideLabel
            label={words.stage}
            options={stages.map((value) => ({ value, label: label(value) }))}
            value={stage}
            onChange={choose}
          />
          {beats.length > 1 && <Button kind="quiet" icon="again" label={words.replay} onClick={replay} />}
        </div>
        {children}
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => <Mechanism {...{ data, stage, revealed, onPick }} {...pair} {...size} />}</Fit>
      </Fill>
      <Toolbar class="attention-spread">
        <HeadStrip heads={data.heads} prefix={data.prefix} />
        <SilenceButton prefix={data.prefix} head={data.head} />
      </Toolbar>
    </>
  );
}
