/** The middle of the page: the step's figure, and beside it the step's words and the inspector. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { goTo, Icon, Inline, inLanguage, narrow, openPanel, Prose, state } from '../course/kit.ts';
import { allStops, currentStop, partsOf, route, type Stop, wordsOf } from '../course/route.ts';
import { useStop } from '../course/step-scope.tsx';
import { useBeforePaint } from './before-paint.ts';
import { ExportButtons, ExportCaption } from './Export.tsx';
import { Guard } from './Guard.tsx';
import { Inspector } from './inspector/Inspector.tsx';
import { Layers } from './map/MapColumn.tsx';
import { AboutModel } from './models.tsx';
import { SidePanel, shownPanel } from './PanelHost.tsx';
import { frameWords } from './words.ts';

/** Where the map is out of sight, a step about a part of the chosen layer brings the map's layer buttons along. */
const followsLayer = ({ chapter, step }: Stop): boolean =>
  !step.standalone && chapter.id !== 'explore' && partsOf(step).some((part) => /attention|feed_forward/.test(part));

export function Stage(): JSX.Element {
  const stop = currentStop.value;
  const stage = useRef<HTMLElement>(null);
  const title = wordsOf(stop).title;
  useBeforePaint(() => scrollTo(0, 0), [stop]);
  return (
    <main class="stage" ref={stage} data-step={stop.path}>
      <div class="stage-head">
        <h1 aria-live="polite">
          <Inline text={title} />
        </h1>
        {(narrow.value || state.presenting) && followsLayer(stop) && <Layers />}
        <ExportButtons stage={stage} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a small window, and keys must reach that. */}
      <div class="stage-body" id="figure" key={stop.path} tabIndex={0}>
        <Guard>
          <stop.step.Figure />
        </Guard>
      </div>
      <ExportCaption />
    </main>
  );
}

function Notes(): JSX.Element {
  const stop = useStop();
  const words = frameWords();
  const own = route.value.filter(({ chapter }) => chapter === stop.chapter);
  const passedOver = allStops().filter((other) => other.chapter === stop.chapter && !own.includes(other));
  const showContents = (): void => {
    openPanel.value = 'contents';
  };
  return (
    <div class="notes" key={stop.path}>
      <button type="button" class="kicker" aria-haspopup="dialog" onClick={showContents}>
        {inLanguage(stop.chapter.words).title} · {words.stepOf(own.indexOf(stop) + 1, own.length)}
        <Icon name="down" />
      </button>
      <Prose text={wordsOf(stop).text} />
      {stop === allStops()[0] && <AboutModel />}
      {stop !== allStops()[0] && stop === own.at(-1) && passedOver[0] && (
        <button
          type="button"
          class="notes-more"
          onClick={() => goTo(passedOver[0]?.path ?? stop.path, { tour: false })}
        >
          {words.more(passedOver.length)}
        </button>
      )}
    </div>
  );
}

/** On a phone the inspector comes up over the stage, so the page scrolls until the selected cell is above it. */
function useSelectionUncovered(): void {
  const selected = narrow.value && state.selected;
  useBeforePaint(() => {
    if (!selected) return;
    document.querySelector('.stage-body .cells-selected')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);
}

export function SideColumn(): JSX.Element | null {
  const words = frameWords();
  const { path, step } = useStop();
  useSelectionUncovered();
  if (shownPanel('side')) return <SidePanel />;
  if (state.presenting && !state.selected) return null;
  return (
    <aside class="side" aria-label={words.notes} data-inspecting={state.selected !== null}>
      {!state.presenting && <Notes />}
      {(step.tensor || state.selected) && (
        <section class="side-card" aria-label={words.inspector}>
          <Guard key={path}>
            <Inspector />
          </Guard>
        </section>
      )}
    </aside>
  );
}
