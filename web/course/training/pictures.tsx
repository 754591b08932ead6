/** Pictures and buttons for any training session. */
import type { JSX } from 'preact';
import { type Colour, Heatmap, type HeatmapProps, LineChart, type LineSeries } from '../../figures/index.ts';
import { Button, Callout } from '../controls/index.ts';
import { useCue } from '../cue.ts';
import { inLanguage } from '../reader.ts';
import type { HeadPicture, Moment, Sample, Stage } from './plan.ts';
import type { TrainingSession } from './session.ts';
import { runWords } from './words.ts';
import './pictures.css';

export interface Runner {
  session: TrainingSession;
  name: string;
  colour: Colour;
  /** For two colours that not every reader can tell apart. */
  dashed?: boolean;
}

/** It is measured on 100 inputs at most, so decimals would mislead. */
export const score = (share: number): string => `${Math.round(100 * share)}%`;

type Measure = 'loss' | 'accuracy' | 'seenAccuracy' | 'likeness';

/** One measure against the step, over the moments that have it. */
export function curveOf(moments: readonly Moment[], what: Measure): Pick<LineSeries, 'x' | 'y'> {
  const measured = moments.filter((moment) => moment[what] !== undefined);
  return { x: measured.map(({ step }) => step), y: measured.map((moment) => moment[what] as number) };
}

/** A run that blows up would flatten every other curve, so the axis ends a little above where the loss began. */
export function lossRange(...runs: (readonly Moment[])[]): [number, number] {
  return [0, Math.ceil(1.05 * Math.max(1, ...runs.map(([first]) => first?.loss || 0)))];
}

interface CurvesProps {
  runners: readonly Runner[];
  what: 'loss' | 'accuracy';
  legend?: boolean;
}

export function Curves({ runners, what, legend }: CurvesProps): JSX.Element {
  const words = runWords();
  const steps = Math.max(1, ...runners.map(({ session }) => session.facts?.steps ?? 0));
  return (
    <LineChart
      name={words[what]}
      title={words[what]}
      xTitle={words.step}
      legend={legend}
      xRange={[0, steps]}
      yRange={what === 'loss' ? lossRange(...runners.map(({ session }) => session.moments)) : [0, 1]}
      percent={what === 'accuracy'}
      series={runners.map(({ session, ...look }) => ({ ...look, ...curveOf(session.moments, what) }))}
    />
  );
}

/** One button for all of `sessions`: it goes on with those that are not done, or starts them all again. */
export function PlayButton({ sessions }: { sessions: readonly TrainingSession[] }): JSX.Element {
  const words = runWords();
  const playing = sessions.some((session) => session.playing);
  const unfinished = sessions.filter(({ status }) => status !== 'finished' && status !== 'failed');
  const begun = sessions.some((session) => session.status !== 'preparing' && session.latest?.step);
  const resting = unfinished.length === 0 ? words.again : words[begun ? 'goOn' : 'train'];
  const press = (): void => {
    for (const session of unfinished.length > 0 ? unfinished : sessions) session[playing ? 'pause' : 'play']();
  };
  useCue(begun || playing ? undefined : press);
  return (
    <Button kind="primary" class="run-play" icon={playing ? 'pause' : 'play'} onClick={press}>
      {playing ? words.pause : resting}
    </Button>
  );
}

export function RunButtons(props: { sessions: readonly TrainingSession[]; children?: JSX.Element }): JSX.Element {
  const reset = (): void => {
    for (const session of props.sessions) session.reset();
  };
  return (
    <div class="control">
      <PlayButton sessions={props.sessions} />
      {props.children}
      <Button class="run-reset" icon="again" label={runWords().reset} onClick={reset} />
    </div>
  );
}

export function RunProblem({ session }: { session: TrainingSession }): JSX.Element | null {
  return session.problem ? <Callout tone="bad">{inLanguage(session.problem.words)}</Callout> : null;
}

export function StageProgress({ stage, onCancel }: { stage: Stage | undefined; onCancel(): void }): JSX.Element {
  const words = runWords();
  const { name = 'reading', share } = stage ?? {};
  return (
    <div class="run-progress" data-stage={name}>
      <label>
        <span role="status">{words.stages[name]}…</span>
        <progress key={`${name} ${share === undefined}`} value={share} />
      </label>
      <Button onClick={onCancel}>{words.cancel}</Button>
    </div>
  );
}

function SampleRow({ sample, tagged }: { sample: Sample; tagged: boolean }): JSX.Element {
  const words = runWords();
  return (
    <li data-right={sample.right}>
      <span class="run-source" title={`${sample.source} → ${sample.target}`}>
        {tagged && <small>{sample.seen ? words.seen : words.unseen}</small>}
        {sample.source}
      </span>
      <span class="run-verdict" role="img" aria-label={sample.right ? words.right : words.wrong}>
        {sample.right ? '✓' : '✕'}
      </span>
      <span class="run-output">
        {sample.output.map(({ label, right }, place) => (
          <span key={place} data-right={right}>
            {label}
          </span>
        ))}
        {sample.output.length === 0 && <em>{words.nothing}</em>}
        {tagged && !sample.right && <em>{words.wanted(sample.target)}</em>}
      </span>
    </li>
  );
}

/** Inputs, and what the model writes for them by itself. Each token is marked right or wrong. */
export function Samples({ moment, count }: { moment: Moment | undefined; count?: number }): JSX.Element {
  const samples = moment?.samples.slice(0, count) ?? [];
  const tagged = samples.some(({ seen }) => seen);
  return (
    <ul class="run-samples" aria-label={runWords().samples} data-figure="samples" data-sentences={tagged}>
      {samples.map((sample, place) => (
        <SampleRow key={place} sample={sample} tagged={tagged} />
      ))}
    </ul>
  );
}

type HeadMapProps = Partial<HeatmapProps> & { session: TrainingSession; picture?: HeadPicture };

/** One head's attention on the run's example: by default the clearest head of the latest moment. */
export function HeadMap({ session, picture, ...rest }: HeadMapProps): JSX.Element {
  const words = runWords();
  const { latest, facts } = session;
  const shown = picture ?? latest?.heads[latest.clearest];
  const { source = [], decoderInput = [], predicted = [] } = facts?.example ?? {};
  const [queries, keys] = shown?.weights.tensor.axes.slice(-2) ?? [];
  const writing = predicted.map((text, place) => ({ text, sub: words.after(decoderInput[place] ?? '') }));
  return (
    <Heatmap
      data={shown?.weights}
      mask={shown?.mask}
      title={shown && words.head(shown.layer, shown.head)}
      rows={queries === 'source' ? source : writing}
      columns={keys === 'source' ? source : decoderInput}
      legend={words.weight}
      inspectable={false}
      numbers={false}
      {...rest}
    />
  );
}
