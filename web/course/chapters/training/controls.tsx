/** The controls that the chapter's steps share. */
import type { ComponentChildren, JSX } from 'preact';
import { SIZES_BY_WIDTH, type Width } from '../../../engine/recipes.ts';
import { formatCount } from '../../../figures/index.ts';
import { Button, Toolbar } from '../../kit.ts';
import { RunButtons, RunProblem, StageProgress } from '../../training/pictures.tsx';
import type { Moment } from '../../training/plan.ts';
import { choose, lab, material, rewound, trainingWords } from './lab.ts';
import './training.css';

export const sizeName = (width: Width): string => trainingWords().size(width, SIZES_BY_WIDTH[width].encoderLayers);

export function LabButtons(): JSX.Element {
  const stepOnce = (): void => {
    rewound.value = undefined;
    lab.stepOnce();
  };
  const stuck = lab.status === 'finished' || lab.status === 'failed';
  return (
    <RunButtons sessions={[lab]}>
      <Button class="training-once" icon="next" label={trainingWords().oneStep} disabled={stuck} onClick={stepOnce} />
    </RunButtons>
  );
}

interface TimelineProps {
  moments: readonly Moment[];
  shown: Moment | undefined;
  /** What to call the place. */
  step: number;
}

/** Scrubs through `moments`, and pauses the run. */
export function Timeline({ moments, shown, step }: TimelineProps): JSX.Element {
  const words = trainingWords();
  const text = words.stepOf(formatCount(step), formatCount(lab.facts?.steps ?? 0));
  const now = shown?.step ?? 0;
  const seek = (slider: HTMLInputElement): void => {
    const to = slider.valueAsNumber;
    // An arrow key moves the slider by one step, and that must reach the next moment.
    const ahead = Math.abs(to - now) === 1 ? moments.filter((moment) => (moment.step - now) * (to - now) > 0) : moments;
    const nearest = ahead.toSorted((a, b) => Math.abs(a.step - to) - Math.abs(b.step - to))[0]?.step ?? now;
    lab.pause();
    rewound.value = nearest;
    slider.valueAsNumber = nearest;
  };
  return (
    <label class="control training-timeline">
      <b>{text}</b>
      <input
        type="range"
        min={0}
        max={lab.facts?.steps ?? 1}
        value={now}
        disabled={moments.length < 2}
        aria-label={words.scrub}
        aria-valuetext={text}
        onInput={(event) => seek(event.currentTarget)}
      />
    </label>
  );
}

/** Its children, unless the reader's sentences are still being prepared. */
export function WhenPrepared({ children }: { children: ComponentChildren }): JSX.Element {
  const preparing = lab.status === 'preparing' && material() === 'own';
  if (preparing) return <StageProgress stage={lab.stage} onCancel={() => choose({ material: 'reverse' })} />;
  return (
    <>
      <RunProblem session={lab} />
      {children}
    </>
  );
}

/** For the steps that open up one training step. */
export function StepToolbar({ shown }: { shown: Moment | undefined }): JSX.Element {
  const { latest, facts } = lab;
  const openable = lab.moments.filter(
    (moment) => moment.snapshot || (moment === latest && moment.step !== facts?.steps),
  );
  return (
    <Toolbar>
      <LabButtons />
      <Timeline moments={openable} shown={shown} step={(shown?.step ?? 0) + 1} />
    </Toolbar>
  );
}
