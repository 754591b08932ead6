/** The lab's main picture: press Train and watch. */
import type { JSX } from 'preact';
import { TASKS } from '../../../engine/tasks.ts';
import { formatCount, formatFixed, LineChart, type LineSeries } from '../../../figures/index.ts';
import { Button, Callout, openPanel, Select, Slider, state, Toggle, Toolbar, useLive } from '../../kit.ts';
import { curveOf, HeadMap, lossRange, Samples, score } from '../../training/pictures.tsx';
import type { Moment } from '../../training/plan.ts';
import { runWords } from '../../training/words.ts';
import { LabButtons, sizeName, Timeline, WhenPrepared } from './controls.tsx';
import {
  adoptionOf,
  adoptShown,
  choose,
  downloadShown,
  lab,
  learningRate,
  material,
  ownPairs,
  ownRunUnderWay,
  RATES,
  rewound,
  setLearningRate,
  shownMoment,
  shownSnapshot,
  slow,
  trainingWords,
  useLab,
  WIDTHS,
  width,
} from './lab.ts';
import './learn.css';

function Choices(): JSX.Element {
  const words = trainingWords();
  const pairs = ownPairs();
  const materials = [
    ...TASKS.map((value) => ({ value, label: words.tasks[value] })),
    ...(pairs ? [{ value: 'own' as const, label: pairs.name }] : []),
  ];
  const showPanel = (): void => {
    openPanel.value = 'sentences';
  };
  const locked = ownRunUnderWay();
  return (
    <>
      <Toolbar class="training-choices">
        <LabButtons />
        <fieldset class="control" disabled={locked} title={locked ? words.locked : undefined}>
          <Select
            label={words.task}
            hideLabel
            options={materials}
            value={material()}
            onChange={(material) => choose({ material })}
          />
          <Select
            label={words.modelSize}
            hideLabel
            options={WIDTHS.map((value) => ({ value, label: sizeName(value) }))}
            value={width()}
            onChange={(width) => choose({ width })}
          />
        </fieldset>
      </Toolbar>
      <Toolbar class="training-choices">
        <Slider label={words.rate} log {...RATES} step={RATES.min} value={learningRate()} onChange={setLearningRate} />
        <Toggle label={words.slow} setting={slow} />
        <Button kind="quiet" icon="folder" class="training-sentences" onClick={showPanel}>
          {words.mySentences}
        </Button>
      </Toolbar>
    </>
  );
}

/** The two or three curves, under their present values, which also serve as the legend. */
function Progress({ moment }: { moment: Moment }): JSX.Element {
  const [words, shared] = [trainingWords(), runWords()];
  const { moments, facts } = lab;
  const tested = moments.findLast((one) => one.step <= moment.step && (one.accuracy ?? one.seenAccuracy) !== undefined);
  const measures = [
    { what: 'loss', name: shared.loss, colour: 1, value: moment.loss },
    { what: 'seenAccuracy', name: words.rightOnSeen, colour: 5, value: tested?.seenAccuracy },
    {
      what: 'accuracy',
      name: tested?.seenAccuracy === undefined ? shared.accuracy : words.rightOnUnseen,
      colour: 4,
      value: tested?.accuracy,
    },
  ] as const;
  const known = measures.filter(({ value }) => value !== undefined);
  const series = known.map(
    ({ what, name, colour }): LineSeries => ({
      name,
      colour,
      right: what !== 'loss',
      dashed: what === 'seenAccuracy',
      ...curveOf(moments, what),
    }),
  );
  const scrub = (line: number, index: number): void => {
    lab.pause();
    rewound.value = series[line]?.x?.[index];
  };
  return (
    <div class="training-progress">
      <dl class="training-numbers">
        {known.map(({ what, name, colour, value = 0 }) => (
          <div key={what} style={{ color: `var(--series-${colour})` }}>
            <dt>{name}</dt>
            <dd data-measure={what}>{what === 'loss' ? formatFixed(value, 3) : score(value)}</dd>
          </div>
        ))}
      </dl>
      <LineChart
        name={words.curves}
        series={series}
        legend={false}
        xTitle={shared.step}
        xRange={[0, facts?.steps]}
        yRange={lossRange(moments)}
        rightRange={[0, 1]}
        percent
        marker={moment === lab.latest ? undefined : moment.step}
        onPick={scrub}
      />
    </div>
  );
}

function Result(): JSX.Element {
  const words = trainingWords();
  const snapshot = shownSnapshot();
  const { model } = state;
  const inUse = model.kind === 'held' && model.id === adoptionOf(snapshot)?.id;
  const waiting = lab.playing || !snapshot || lab.status === 'preparing';
  return (
    <div class="control">
      <Button
        class="training-use"
        icon={inUse ? 'check' : undefined}
        title={words.step(formatCount(snapshot?.step ?? 0))}
        pressed={inUse}
        disabled={waiting}
        onClick={adoptShown}
      >
        {inUse ? words.inUse : words.use}
      </Button>
      <Button
        class="training-download"
        icon="download"
        label={words.download}
        disabled={waiting}
        onClick={downloadShown}
      />
    </div>
  );
}

export function Learn(): JSX.Element {
  const words = trainingWords();
  const { facts, latest, moments, status } = useLab();
  const moment = shownMoment();
  const own = material() === 'own';
  useLive({
    aim: words.aims[material()],
    parameters: facts ? formatCount(facts.parameters) : '…',
    unseen: facts?.unseen === 0 ? null : formatCount(facts?.unseen ?? 0),
    few: facts?.unseen === 0 ? words.tooFew : null,
    tooLong: facts?.tooLong ? words.tooLong(formatCount(facts.tooLong), facts.sizes.maxLength - 1) : null,
    next: status === 'finished' ? words.afterwards[own ? 'own' : 'task'] : null,
  });
  // Going back, the picture stays with the head that ended up clearest, so that one sees that same head sharpen.
  const picture = moment?.heads[latest?.clearest ?? 0];
  return (
    <>
      <Choices />
      <WhenPrepared>
        <div class="training-learn" data-wide={own || material() === 'dates'} data-status={status}>
          {moment && picture && (
            <>
              <div class="training-map">
                <HeadMap session={lab} picture={picture} title={words.cross(picture.layer, picture.head)} />
              </div>
              <Progress moment={moment} />
              <Samples moment={moment} />
            </>
          )}
        </div>
        {adoptionOf(shownSnapshot())?.saved === false && (
          <Callout tone="warn">
            {words.notStored} <Button onClick={downloadShown}>{words.download}</Button>
          </Callout>
        )}
        <Toolbar>
          <Timeline moments={moments} shown={moment} step={moment?.step ?? 0} />
          <Result />
        </Toolbar>
      </WhenPrepared>
    </>
  );
}
