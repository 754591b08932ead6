import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, boardRevision, choiceSetting, inLanguage, state, update, useQuery } from '../../course/kit.ts';
import { currentStop } from '../../course/route.ts';
import { formatName } from '../../figures/index.ts';
import { lit } from './lit.ts';
import { Numbers } from './Numbers.tsx';
import { InPyTorch, InSymbols } from './Step.tsx';
import { trail } from './trail.ts';
import { FEW_TERMS } from './Working.tsx';
import { WORDS } from './words.ts';
import './inspector.css';

const TABS = ['numbers', 'formula', 'pytorch'] as const;
const tab = choiceSetting('inspector.tab', TABS);

function Tabs(): VNode {
  const words = inLanguage(WORDS);
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const next = (TABS.indexOf(tab.value) + move) % TABS.length;
    tab.set(TABS[next] ?? TABS[0]);
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  };
  return (
    <div role="tablist" aria-label={words.inspector} onKeyDown={onKeyDown}>
      {TABS.map((id) => (
        <button
          key={id}
          type="button"
          role="tab"
          id={`inspector-${id}`}
          aria-controls="inspector-panel"
          aria-selected={id === tab.value}
          tabIndex={id === tab.value ? 0 : -1}
          onClick={() => tab.set(id)}
        >
          {words.tabs[id]}
        </button>
      ))}
    </div>
  );
}

/** The selected cell's arithmetic; and the formula and code of its tensor, or with no selection of the step's. */
export function Inspector(): VNode | null {
  const words = inLanguage(WORDS);
  const cell = state.selected;
  const name = cell?.tensor ?? currentStop.value.step.tensor?.();
  const [shown, setShown] = useState({ cell, terms: FEW_TERMS });
  const terms = shown.cell === cell ? shown.terms : FEW_TERMS;
  const revision = boardRevision.value;
  const trace = useQuery('inspector.trace', cell && { cell, terms, revision });
  const shapes = useQuery('inspector.shapes', name ? { name, revision } : null);
  const panel = useRef<HTMLDivElement>(null);
  const depth = trail.value.length;
  const shownDepth = useRef(depth);

  useLayoutEffect(() => {
    lit.value = trace?.sources ?? [];
    return () => {
      lit.value = [];
    };
  }, [trace]);
  // Following an operand takes away the button that had the focus.
  useLayoutEffect(() => {
    if (depth === shownDepth.current) return;
    shownDepth.current = depth;
    if (panel.current?.contains(document.activeElement)) panel.current.focus({ preventScroll: true });
    panel.current?.scrollTo(0, 0);
  }, [depth]);

  if (!name) return null;
  return (
    <div class="inspector">
      <header>
        <Tabs />
        {cell && <Button kind="quiet" icon="close" label={words.deselect} onClick={() => update({ selected: null })} />}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach that. */}
      <div id="inspector-panel" role="tabpanel" aria-labelledby={`inspector-${tab.value}`} tabIndex={0} ref={panel}>
        <code class="inspector-name">{formatName(shapes?.tensor.name ?? name)}</code>
        {tab.value === 'numbers' && trace && (
          <Numbers trace={trace} onShowTerms={(count) => setShown({ cell, terms: count })} />
        )}
        {tab.value === 'numbers' && !trace && <p class="inspector-invitation">{words.invitation}</p>}
        {(tab.value === 'formula' || (tab.value === 'numbers' && !cell)) && shapes && <InSymbols shapes={shapes} />}
        {tab.value === 'pytorch' && shapes && <InPyTorch shapes={shapes} />}
      </div>
    </div>
  );
}
