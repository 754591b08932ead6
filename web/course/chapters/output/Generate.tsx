import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatPercent, ProbabilityBars } from '../../../figures/index.ts';
import {
  Button,
  type DataOf,
  Fill,
  fill,
  focusToken,
  narrow,
  state,
  Toolbar,
  update,
  useLive,
  useQuery,
} from '../../kit.ts';
import { Outputs } from '../../layers/Outputs.tsx';
import { layerWords, useCentred } from '../../layers/spot.tsx';
import { GuessGrid } from './GuessGrid.tsx';
import { chapterWords } from './words.ts';
import './choosing.css';

type Choices = DataOf<'output.choices'>;

const STEP_MILLISECONDS = 900;

/** Keeps the output up to this step, puts `token` there, and lets the model go on. */
function force({ tokens }: Choices, step: number, token: number): void {
  if (token !== tokens[step]) update({ forced: [...tokens.slice(0, step), token], targetToken: step });
}

function Result({ data }: { data: Choices }): JSX.Element {
  const words = chapterWords();
  if (data.forced === 0) return <Outputs items={[{ label: layerWords().writes, text: data.text }]} />;
  return (
    <Outputs
      items={[
        { label: words.byItself, text: data.unforced },
        { label: words.withYours, text: data.text, tone: 'accent' },
      ]}
    />
  );
}

function Release(): JSX.Element | null {
  if (state.forced.length === 0) return null;
  return (
    <Button icon="undo" onClick={() => update({ forced: [] })}>
      {chapterWords().release}
    </Button>
  );
}

export function Generate(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('output.choices', { count: 6 });
  const last = (data?.steps.length ?? 1) - 1;
  const step = Math.min(state.targetToken, last);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => focusToken('decoder', step + 1), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [playing, step, last]);
  const go = (to: number, play = false): void => {
    focusToken('decoder', to);
    setPlaying(play);
  };
  const candidates = data?.steps[step] ?? [];
  const taken = candidates.find(({ kept }) => kept);
  useLive(taken && { taken: taken.label, probability: formatPercent(taken.probability) });
  const line = useCentred('.output-next', `${step} ${last}`);
  return (
    <>
      <Toolbar class="output-transport">
        <div class="control">
          <Button icon="previous" label={words.rewind} onClick={() => go(0)} />
          <Button icon="left" label={words.back} onClick={() => go(Math.max(step - 1, 0))} />
          <Button
            kind="primary"
            icon={playing ? 'pause' : 'play'}
            onClick={() => go(step === last ? 0 : step, !playing)}
          >
            {playing ? words.pause : words.play}
          </Button>
          <Button icon="right" label={words.forward} onClick={() => go(Math.min(step + 1, last))} />
        </div>
        <span class="control-label">{fill(words.stepOf, { step: step + 1, steps: last + 1 })}</span>
        <Release />
      </Toolbar>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach that. */}
      <div class="output-line" ref={line} tabIndex={0}>
        <div class="output-so-far">
          <div>
            {[data?.start, ...(data?.labels.slice(0, step) ?? [])].map((label, at) => (
              <span key={at}>{label}</span>
            ))}
          </div>
          <small>{words.soFar}</small>
        </div>
        <div class="output-next">
          <div>
            <span class="output-newest" key={`${step} ${taken?.token}`}>
              {taken?.label}
            </span>
          </div>
          <small>{words.next}</small>
        </div>
      </div>
      <Fill class="output-bars">
        {data && (
          <ProbabilityBars
            name={words.candidates}
            items={candidates.map(({ label, probability }) => ({ label, value: probability }))}
            chosen={candidates.findIndex(({ kept }) => kept)}
            onPick={(at) => force(data, step, candidates[at]?.token as number)}
          />
        )}
      </Fill>
      {data && <Result data={data} />}
    </>
  );
}

export function Force(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('output.choices', { count: narrow.value ? 3 : 5 });
  if (!data) return <Fill />;
  const rows = data.steps.map((candidates, step) => ({
    heading: data.labels[step - 1] ?? data.start,
    guesses: candidates.map(({ label, probability, kept, token }) => ({
      label,
      probability,
      marked: kept,
      onPick: () => force(data, step, token),
    })),
  }));
  const ranks = words.ranks.slice(0, data.steps[0]?.length);
  return (
    <>
      <GuessGrid name={words.candidates} headings={[words.after, ...ranks]} rows={rows} mark={words.taken}>
        <Release />
      </GuessGrid>
      <Result data={data} />
    </>
  );
}
