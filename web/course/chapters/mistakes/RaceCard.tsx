/** A mistake that shows in training: two models learn side by side, one with it and one without. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { TASK_RECIPES } from '../../../engine/recipes.ts';
import { formatFixed, LineChart } from '../../../figures/index.ts';
import { Button, fill, numberSetting, reducedMotion, Toolbar } from '../../kit.ts';
import {
  Curves,
  curveOf,
  HeadMap,
  RunButtons,
  type Runner,
  RunProblem,
  Samples,
  score,
} from '../../training/pictures.tsx';
import { type TrainingSession, useTraining } from '../../training/session.ts';
import { runWords } from '../../training/words.ts';
import { Card, Verdict } from './Card.tsx';
import { type CardId, plansOf, type Race, raceOutcome } from './cards.ts';
import { mistakeWords } from './words.ts';

const seed = numberSetting('mistakes.seed', 0, 0, 999);

function Likeness({ runners }: { runners: readonly Runner[] }): JSX.Element {
  const { likeness } = mistakeWords();
  return (
    <LineChart
      name={likeness}
      title={likeness}
      xTitle={runWords().step}
      legend={false}
      xRange={[0, runners[0]?.session.facts?.steps ?? 1]}
      yRange={[-0.2, 1]}
      series={runners.map(({ session, ...look }) => ({ ...look, ...curveOf(session.moments, 'likeness') }))}
    />
  );
}

function Attention({ session, own }: { session: TrainingSession; own: boolean }): JSX.Element {
  const { decoderInput, predicted } = session.facts?.example ?? {};

  const title = mistakeWords().faultyHead[own ? 'mask' : 'cross'];
  return <HeadMap session={session} title={title} rows={own ? decoderInput : predicted} />;
}

function Side({ session, name, colour }: Runner): JSX.Element {
  const words = mistakeWords();
  const { latest, accuracy } = session;
  return (
    <section class="mistakes-side" data-tone={colour}>
      <h2>
        {name}
        <small>{latest && fill(words.loss, { loss: formatFixed(latest.loss, 4) })}</small>
      </h2>
      <p>
        <b>{accuracy === undefined ? '…' : score(accuracy)}</b> {words.right}
      </p>
      <Samples moment={latest} count={3} />
      <RunProblem session={session} />
    </section>
  );
}

function Running({ race }: { race: Race }): JSX.Element {
  const words = mistakeWords();
  const plans = plansOf(race, seed.value);
  const [faulty, fixed] = [useTraining(plans.faulty), useTraining(plans.fixed)];
  useEffect(() => {
    if (!reducedMotion.peek()) for (const session of [faulty, fixed]) session.play();
  }, [seed.value]);
  const runners: Runner[] = [
    { session: faulty, name: words.sides.faulty, colour: 'bad', dashed: true },
    { session: fixed, name: words.sides.fixed, colour: 'good' },
  ];
  const [ours, theirs] = [faulty, fixed].map((session) => session.status === 'finished' && session.latest);
  return (
    <>
      <Verdict prediction={words.race} outcome={ours && theirs ? raceOutcome(ours, theirs) : undefined} />
      <div class="mistakes-race">
        <div class="mistakes-loss">
          <div class="mistakes-picture">
            <Curves runners={runners} what="loss" />
          </div>
          <Toolbar>
            <RunButtons sessions={[faulty, fixed]} />
            <Button
              kind="quiet"
              icon="shuffle"
              title={words.nextSeed}
              onClick={() => seed.set((seed.value + 1) % seed.max)}
            >
              {fill(words.seed, { seed: seed.value })}
            </Button>
          </Toolbar>
        </div>
        <div class="mistakes-picture">
          {race.picture === 'accuracy' && <Curves runners={runners} what="accuracy" />}
          {race.picture === 'likeness' && <Likeness runners={runners} />}
          {(race.picture === 'mask' || race.picture === 'cross') && (
            <Attention session={faulty} own={race.picture === 'mask'} />
          )}
        </div>
        {runners.map((runner) => (
          <Side key={runner.colour} {...runner} />
        ))}
      </div>
    </>
  );
}

export function RaceCard({ id, race }: { id: CardId; race: Race }): JSX.Element {
  const { sizes, settings } = plansOf(race, 0).fixed;
  const { width, encoderLayers } = { ...TASK_RECIPES.reverse.sizes, ...sizes };
  return (
    <Card
      id={id}
      prediction={mistakeWords().race}
      values={{ size: width, layers: encoderLayers, steps: settings?.steps }}
    >
      <Running race={race} />
    </Card>
  );
}
