import type { JSX } from 'preact';
import { LESSON } from '../course/chapters/index.ts';
import { Button, type Chapter, goTo, Icon, inLanguage, narrow, openPanel, state } from '../course/kit.ts';
import { allStops, currentStop, move, neighbour, route } from '../course/route.ts';
import { frameWords } from './words.ts';
import './step-bar.css';

/** The last step of the lesson that was open, for coming back from outside it. */
let lastInLesson = '';

function ChapterMark({ chapter }: { chapter: Chapter }): JSX.Element {
  const stops = route.value;
  const here = stops.indexOf(currentStop.value);
  const own = stops.filter((stop) => stop.chapter === chapter);
  const { title } = inLanguage(chapter.words);
  return (
    <button
      type="button"
      class="chapter-mark"
      title={title}
      aria-current={chapter === currentStop.value.chapter ? 'step' : undefined}
      onClick={() => goTo(own[0]?.path ?? chapter.id)}
    >
      <span class="chapter-steps">
        {own.map((stop) => (
          <span key={stop.path} data-reached={stops.indexOf(stop) <= here} />
        ))}
      </span>
      <span class="chapter-name">{title}</span>
    </button>
  );
}

function Onward(): JSX.Element | null {
  const words = frameWords();
  const start = allStops()[0]?.path ?? '';
  const inLesson = LESSON.includes(currentStop.value.chapter);
  if (inLesson) lastInLesson = currentStop.value.path;
  let [label, act] = [words.next, () => move(1)];
  if (!neighbour(1)) {
    if (!inLesson) [label, act] = [words.toLesson, () => goTo(lastInLesson || start)];
    else if (state.tour) [label, act] = [words.toFull, () => goTo(start, { tour: false })];
    else [label, act] = [words.explore, () => goTo('explore')];
  }
  return (
    <Button kind="primary" class="onward" onClick={act}>
      {label}
      <Icon name="right" />
    </Button>
  );
}

export function StepBar(): JSX.Element {
  const words = frameWords();
  const stops = route.value;
  const { chapter } = currentStop.value;
  const pace = state.tour ? words.tour : words.full;
  const showContents = (): void => {
    openPanel.value = 'contents';
  };
  return (
    <nav class="step-bar" aria-label={words.chapters}>
      <Button icon="left" label={words.back} disabled={!neighbour(-1)} onClick={() => move(-1)} />
      {!narrow.value && (
        <div class="chapter-marks">
          {LESSON.map((one) => (
            <ChapterMark key={one.id} chapter={one} />
          ))}
        </div>
      )}
      <button type="button" class="pace" aria-haspopup="dialog" onClick={showContents}>
        <span>{narrow.value || !LESSON.includes(chapter) ? inLanguage(chapter.words).title : pace}</span>
        <b>
          {stops.indexOf(currentStop.value) + 1} / {stops.length}
        </b>
      </button>
      <Onward />
    </nav>
  );
}
