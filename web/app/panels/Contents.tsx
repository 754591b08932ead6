import type { JSX } from 'preact';
import { LESSON, OUTSIDE_THE_LESSON } from '../../course/chapters/index.ts';
import { goTo, Inline, inLanguage, openPanel, Segmented, state, Toolbar, update } from '../../course/kit.ts';
import { allStops, currentStop, type Stop, wordsOf } from '../../course/route.ts';
import { frameWords } from '../words.ts';
import './panels.css';

const WORDS = {
  en: {
    pace: 'Pace',
    hint: 'The short tour covers the whole model in one lecture. Its steps are marked with a dot.',
    question: 'Question',
  },
  zh: { pace: '进度', hint: '精简导览用一节课讲完整个模型，其中的步骤用圆点标出。', question: '思考题' },
};

function Entry({ stop }: { stop: Stop }): JSX.Element {
  const go = (): void => {
    openPanel.value = undefined;
    goTo(stop.path);
  };
  return (
    <li>
      <button
        type="button"
        data-path={stop.path}
        data-tour={stop.step.tour ?? false}
        aria-current={stop === currentStop.value ? 'step' : undefined}
        onClick={go}
      >
        {stop.step.question && <span class="tag">{inLanguage(WORDS).question}</span>}
        <Inline text={wordsOf(stop).title} />
      </button>
    </li>
  );
}

export function Contents(): JSX.Element {
  const words = inLanguage(WORDS);
  const lesson = allStops().filter(({ chapter }) => LESSON.includes(chapter));
  const options = [
    { value: 'tour', label: `${frameWords().tour} · ${lesson.filter(({ step }) => step.tour).length}` },
    { value: 'full', label: `${frameWords().full} · ${lesson.length}` },
  ];
  return (
    <>
      <Toolbar>
        <Segmented
          label={words.pace}
          hideLabel
          options={options}
          value={state.tour ? 'tour' : 'full'}
          onChange={(pace: string) => update({ tour: pace === 'tour' })}
        />
        <span class="hint">{words.hint}</span>
      </Toolbar>
      <div class="contents">
        {[...LESSON, ...OUTSIDE_THE_LESSON].map((chapter) => (
          <div key={chapter.id}>
            <h3>{inLanguage(chapter.words).title}</h3>
            <ol>{allStops().map((stop) => stop.chapter === chapter && <Entry key={stop.path} stop={stop} />)}</ol>
          </div>
        ))}
      </div>
    </>
  );
}
