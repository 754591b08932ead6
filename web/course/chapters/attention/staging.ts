import { setting, usePlayback } from '../../kit.ts';
import { useStop } from '../../step-scope.tsx';

export interface Staging<Stage> {
  stage: Stage;
  /** How many beats have passed, until the reader holds a stage. */
  time: number | undefined;
  hold(stage: Stage): void;
  replay(): void;
}

/** Walks through `beats` once and rests on the last, unless the reader holds one of `stages`, which a link then keeps. */
export function useStaging<Stage extends string>(
  stages: readonly Stage[],
  beats: readonly Stage[],
  secondsPerBeat: number,
  restartOn?: unknown,
): Staging<Stage> {
  const held = setting<Stage | ''>(`${useStop().path}:stage`, '', (value) => stages.includes(value as Stage));
  const playback = usePlayback(beats.length - 1, secondsPerBeat, restartOn);
  return {
    stage: held.value || (beats[Math.floor(playback.time)] as Stage),
    time: held.value ? undefined : playback.time,
    hold(stage) {
      held.set(stage === beats.at(-1) ? '' : stage);
      playback.seek(Number.POSITIVE_INFINITY);
    },
    replay() {
      held.set('');
      playback.seek(0);
      playback.play();
    },
  };
}
