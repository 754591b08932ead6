/** One sentence of a batch: the probability of each right token, and what it costs. */
import type { JSX } from 'preact';
import {
  Cells,
  Fit,
  formatCount,
  formatFixed,
  formatNumber,
  formatShape,
  Labels,
  Legend,
  labelDepth,
  px,
  rem,
  type Size,
  TokenChips,
  WEIGHT_SCALE,
} from '../../../figures/index.ts';
import { Button, numberSetting, useLive } from '../../kit.ts';
import type { SentenceLoss } from '../../training/opened-step.ts';
import { runWords } from '../../training/words.ts';
import { StepToolbar, WhenPrepared } from './controls.tsx';
import { trainingWords } from './lab.ts';
import { useOpenedStep } from './opened.ts';
import './loss.css';

const sentence = numberSetting('training.sentence', 0, 0, 1e6);
/** In rems. */
const ROW = { least: 1.5, most: 4.25, twoLines: 2.1 };

function Table({ loss, smoothed, size }: { loss: SentenceLoss; smoothed: boolean; size: Size }): JSX.Element {
  const [words, shared] = [trainingWords(), runWords()];
  const { tokens, vocabulary, probabilities } = loss;
  const costs = Math.max(5.5 * rem(), size.width * 0.36);
  const top = Math.max(2.6 * rem(), labelDepth(vocabulary, 'top', size.width - costs - 5 * rem()));
  const pitch = Math.min((size.height - top) / tokens.length, ROW.most * rem());
  const height = Math.floor(pitch * tokens.length);
  const rows = tokens.map(({ label, input }) =>
    pitch < ROW.twoLines * rem() ? label : { text: label, sub: shared.after(input) },
  );
  const left = Math.min(labelDepth(rows, 'left', height), size.width * 0.22);
  const width = Math.floor(size.width - left - costs);
  // The bars keep one scale through a run, on which blind guessing fills the width.
  const longest = Math.max(Math.log(loss.vocabularySize), ...tokens.map((token) => token.loss));
  return (
    <div class="training-loss" style={{ gridTemplateColumns: `${px(left)} ${px(width)} 1fr` }}>
      <b>{words.rightToken}</b>
      <Labels labels={vocabulary} side="top" length={width} depth={top} />
      <div class="training-cost training-cost-head">
        <b>p</b>
        <b>{smoothed ? words.smoothedLoss : words.tokenLoss}</b>
      </div>
      <Labels labels={rows} side="left" length={height} depth={left} />
      <Cells
        name={words.probabilities}
        data={probabilities}
        transposed
        {...{ width, height, rows }}
        columns={vocabulary}
        scale={WEIGHT_SCALE}
        numbers={false}
        highlights={tokens.map(({ row: column }, row) => ({ row, column }))}
      />
      <div>
        {tokens.map((token, place) => (
          <div key={place} class="training-cost" style={{ height: px(height / tokens.length) }}>
            <span>
              {token.probability < 0.001 ? formatNumber(token.probability, 1) : formatFixed(token.probability, 3)}
            </span>
            <span>
              <b>{formatFixed(token.loss)}</b>
              <i style={{ flexGrow: token.loss / longest || 0 }} />
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}

export function Loss(): JSX.Element {
  const words = trainingWords();
  const { moment, opened } = useOpenedStep({ sentence: sentence.value });
  const loss = opened?.loss;
  const worst = loss?.tokens.reduce((most, token) => (token.loss > most.loss ? token : most));
  useLive(
    opened &&
      worst && {
        token: worst.label,
        probability: formatNumber(worst.probability, 2),
        cost: formatFixed(worst.loss),
        mean: formatFixed(opened.report.loss, 3),
        smoothing: opened.settings.labelSmoothing ? formatNumber(100 * opened.settings.labelSmoothing, 2) : null,
      },
  );
  return (
    <>
      <StepToolbar shown={moment} />
      <WhenPrepared>
        {loss && (
          <>
            <div class="training-source">
              <b>{words.source}</b>
              <TokenChips tokens={loss.source} name={words.source} />
              <Button icon="shuffle" label={words.another} onClick={() => sentence.set(loss.sentence + 1)} />
            </div>
            <div class="fill" style={{ minHeight: `${4 + ROW.least * loss.tokens.length}rem` }}>
              <Fit>{(size) => <Table loss={loss} smoothed={opened.settings.labelSmoothing > 0} size={size} />}</Fit>
            </div>
            <div class="training-key">
              <Legend scale={WEIGHT_SCALE} label={words.probability} />
              <span>
                {formatShape([loss.tokens.length, loss.vocabulary.length])}
                {loss.vocabulary.length < loss.vocabularySize &&
                  ` · ${words.someTokens(loss.vocabulary.length, formatCount(loss.vocabularySize))}`}
              </span>
              <span class="training-mean">
                {words.batchMean} <b>{formatFixed(opened.report.loss, 3)}</b>
              </span>
            </div>
          </>
        )}
      </WhenPrepared>
    </>
  );
}
