import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { refusal, sceneView } from '../course/exchange.ts';
import { axisLabels, inLanguage, narrow, select, state } from '../course/kit.ts';
import { pointed } from '../course/Prose.tsx';
import { printing } from '../course/reader.ts';
import { currentStop } from '../course/route.ts';
import { StepScope } from '../course/step-scope.tsx';
import { FigureContext, type FigureHost } from '../figures/index.ts';
import { STRIPS } from './extensions.ts';
import { lit, showingSelected } from './inspector/lit.ts';
import { MapColumn } from './map/MapColumn.tsx';
import { Notices, SlowWork } from './Notices.tsx';
import { PanelDialog, shownPanel } from './PanelHost.tsx';
import { PrintedChapter } from './PrintedChapter.tsx';
import { SideColumn, Stage } from './Stage.tsx';
import { StepBar } from './StepBar.tsx';
import { TermCard } from './TermCard.tsx';
import { Brand, TopBar } from './TopBar.tsx';
import { frameWords } from './words.ts';
import './frame.css';
import './dialogs.css';
import './notices.css';

const host: FigureHost = {
  selected: computed(() => state.selected ?? undefined),
  select,
  lit,
  showingSelected,
  pointed,
  labels: axisLabels,
};
const ready = computed(() => sceneView.value !== undefined);

/** Until the first scene, and for good if there can be none. */
function Splash(): JSX.Element {
  const problem = refusal.value?.problem;
  return (
    <main class="splash">
      <h1>
        <Brand />
      </h1>
      <p role="status">{problem ? inLanguage(problem.words) : frameWords().loading}</p>
      <SlowWork />
    </main>
  );
}

function Frame(): JSX.Element {
  return (
    <div class="frame">
      <header class="frame-top">
        <TopBar />
        {STRIPS.map((Strip, place) => (
          <Strip key={place} />
        ))}
        <Notices />
      </header>
      <StepScope stop={currentStop.value}>
        {/* With `:has()` here instead, the browser would style the whole stage again after every change inside. */}
        <div class="frame-middle" data-side={shownPanel('side')?.id}>
          {!narrow.value && !state.presenting && <MapColumn />}
          <Stage />
          <SideColumn />
          {narrow.value && !state.presenting && <MapColumn />}
        </div>
        <PanelDialog />
      </StepScope>
      <StepBar />
      <TermCard />
    </div>
  );
}

export function App(): JSX.Element {
  if (!ready.value) return <Splash />;
  return (
    <FigureContext.Provider value={host}>{printing.value ? <PrintedChapter /> : <Frame />}</FigureContext.Provider>
  );
}
