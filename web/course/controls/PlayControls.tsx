import type { JSX } from 'preact';
import type { Playback } from '../playback.ts';
import { inLanguage } from '../reader.ts';
import { Button } from './choices.tsx';

const WORDS = {
  en: {
    play: 'Play',
    pause: 'Pause',
    replay: 'Play again',
    position: 'Point in the animation',
  },
  zh: { play: '播放', pause: '暂停', replay: '重播', position: '动画进度' },
};

/** Play, pause and a scrubber that stops on whole beats. */
export function PlayControls({ playback }: { playback: Playback }): JSX.Element {
  const words = inLanguage(WORDS);
  const { time, length, playing } = playback;
  const resting = time < length ? (['play', words.play] as const) : (['again', words.replay] as const);
  const [icon, label] = playing ? (['pause', words.pause] as const) : resting;
  return (
    <div class="control" data-playing={playing}>
      <Button icon={icon} label={label} onClick={playing ? playback.pause : playback.play} />
      <input
        type="range"
        min={0}
        max={length}
        value={Math.floor(time)}
        aria-label={words.position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
