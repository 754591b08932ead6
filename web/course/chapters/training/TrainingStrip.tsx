/** Keeps a run in sight while the reader is in another chapter. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCount } from '../../../figures/index.ts';
import { Button, goTo, inLanguage } from '../../kit.ts';
import { adoptionOf, adoptShown, lab, materialName, ownRunUnderWay, rewound, trainingWords, watchers } from './lab.ts';

function useLeaveWarning(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [wanted]);
}

export function TrainingStrip(): JSX.Element | null {
  const words = trainingWords();
  const { status, latest, facts, problem } = lab;
  useLeaveWarning(ownRunUnderWay());
  const unclaimed = status === 'finished' && !adoptionOf(latest);
  if (watchers.value > 0 || !(lab.playing || unclaimed || problem)) return null;
  const place = words.stepOf(formatCount(latest?.step ?? 0), formatCount(facts?.steps ?? 0));
  const adopt = (): void => {
    rewound.value = undefined;
    adoptShown();
  };
  return (
    <div class="notice training-strip" data-tone={problem ? 'warn' : 'accent'}>
      <span>
        {words.training(materialName())} · {problem ? inLanguage(problem.words) : unclaimed ? words.done : place}
      </span>
      {unclaimed && (
        <Button kind="quiet" onClick={adopt}>
          {words.use}
        </Button>
      )}
      <Button kind="quiet" onClick={() => goTo('training/learn')}>
        {words.show}
      </Button>
      {lab.playing ? (
        <Button kind="quiet" icon="pause" label={words.pause} onClick={() => lab.pause()} />
      ) : (
        <Button kind="quiet" icon="trash" label={words.discard} onClick={() => lab.close()} />
      )}
    </div>
  );
}
