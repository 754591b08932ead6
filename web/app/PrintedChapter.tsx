/** A whole chapter laid out for paper: every step, with its words and its figure. */
import type { JSX } from 'preact';
import { busy, Inline, inLanguage, Prose, view } from '../course/kit.ts';
import { printing } from '../course/reader.ts';
import { allStops, currentStop, wordsOf } from '../course/route.ts';
import { StepScope } from '../course/step-scope.tsx';
import { Guard } from './Guard.tsx';
import { modelName } from './models.tsx';
import './print.css';

/** Figures measure themselves before they ask for numbers, so one quiet frame does not mean that they are drawn. */
const QUIET_FRAMES = 6;

// The browser's own command gives figures no time to draw again, so the stage keeps its size and is scaled to the paper.
addEventListener('beforeprint', () => {
  const stage = document.querySelector<HTMLElement>('.stage');
  stage?.style.setProperty('--screen-width', `${stage.offsetWidth}`);
  stage?.style.setProperty('--screen-height', `${stage.offsetHeight}`);
});

export async function printChapter(): Promise<void> {
  // Figures measure themselves on the screen, so a phone must lay them out as paper will.
  const viewport = document.querySelector('meta[name="viewport"]') as HTMLMetaElement;
  const usual = viewport.content;
  viewport.content = 'width=820';
  printing.value = true;
  for (let quiet = 0; quiet < QUIET_FRAMES; quiet = busy.value ? 0 : quiet + 1) {
    await new Promise(requestAnimationFrame);
  }
  const finish = (): void => {
    viewport.content = usual;
    printing.value = false;
  };
  // Where print() returns at once, as on phones, the page must stay laid out for paper until the sheet has been made.
  addEventListener('afterprint', finish, { once: true });
  addEventListener('pointerdown', finish, { once: true });
  print();
}

export function PrintedChapter(): JSX.Element {
  const { chapter } = currentStop.value;
  const { inputs, text, outputText } = view();
  return (
    <main class="printed">
      <h1>Glassformer · {inLanguage(chapter.words).title}</h1>
      <p>
        {modelName(inputs.model)} · {text} → {outputText}
      </p>
      {allStops()
        .filter((stop) => stop.chapter === chapter)
        .map((stop, place) => (
          <StepScope key={stop.path} stop={stop}>
            <section>
              <h2>
                {place + 1}. <Inline text={wordsOf(stop).title} />
              </h2>
              <Prose text={wordsOf(stop).text} />
              <div class="stage-body">
                <Guard>
                  <stop.step.Figure />
                </Guard>
              </div>
            </section>
          </StepScope>
        ))}
    </main>
  );
}
