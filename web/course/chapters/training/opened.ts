import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { notify } from '../../kit.ts';
import { keyOf } from '../../state.ts';
import { problemOf } from '../../training/background.ts';
import type { StepChoices } from '../../training/opened-step.ts';
import type { Moment } from '../../training/plan.ts';
import type { StepInRun } from '../../training/run.ts';
import { lab, learningRate, rewound, shownSnapshot, useLab } from './lab.ts';

/** The moment whose next step is opened up. */
function momentToOpen(): Moment | undefined {
  const snapshots = lab.moments.filter(({ snapshot }) => snapshot);
  if (lab.playing) return snapshots.at(-1);
  if (lab.status === 'paused' || (rewound.value ?? Infinity) < (lab.latest?.step ?? 0)) return shownSnapshot();
  // At the end of a run there is nearly no loss left to look at, so go back to where it was learning.
  return snapshots.find(({ loss }) => loss < (snapshots[0]?.loss ?? 0) / 3) ?? snapshots.at(-1);
}

/** The step that the timeline points at, opened up. The last answer stays while a newer one is on its way. */
export function useOpenedStep(choices: StepChoices = {}): { moment: Moment | undefined; opened?: StepInRun } {
  const { status } = useLab();
  const moment = status === 'preparing' ? undefined : momentToOpen();
  const [opened, setOpened] = useState<StepInRun>();
  const wish = useRef<{ next?: () => Promise<StepInRun>; working?: boolean }>({}).current;
  useLayoutEffect(() => {
    if (!moment) return;
    wish.next = () => lab.open(moment.step, choices);
    const work = async (): Promise<void> => {
      wish.working = true;
      for (let next = wish.next; next; next = wish.next) {
        wish.next = undefined;
        await next().then(setOpened, (error: unknown) => {
          const problem = problemOf(error);
          if (problem) notify(problem.words, 'bad');
        });
      }
      wish.working = false;
    };
    if (!wish.working) work();
    return () => {
      wish.next = undefined;
    };
  }, [moment, keyOf(choices), learningRate()]);
  return { moment, opened };
}
