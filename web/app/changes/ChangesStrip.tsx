/** Says, above every chapter, that the model is not the one that was saved. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  Button,
  canUndo,
  changed,
  Icon,
  openPanel,
  resetChanges,
  setMapMarks,
  undo,
  update,
  useQuery,
} from '../../course/kit.ts';
import { keyOf } from '../../course/state.ts';
import { activeChips, type Chip } from './chips.ts';
import { SameOutput } from './Outcome.tsx';
import { changeWords } from './words.ts';
import './changes.css';

/** The strip pushes the figure down, which must not happen under a pointer that is painting or dragging. */
function useHeldWhilePressed<Value>(value: Value): Value {
  const [pressed, setPressed] = useState(false);
  const held = useRef(value);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'keydown', 'change']) {
      addEventListener(type, () => setPressed(type === 'pointerdown'), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  if (!pressed) held.current = value;
  return held.current;
}

function useMarksOnMap(chips: readonly Chip[]): void {
  const marks = chips.flatMap(({ tensor, label }) =>
    tensor ? [{ tensor: tensor.replace('.*', ''), tone: 'warn' as const, label: { en: label, zh: label } }] : [],
  );
  useEffect(() => setMapMarks('changes', marks), [keyOf(marks)]);
}

function Verdict(): JSX.Element {
  const words = changeWords();
  const data = useQuery('changes.comparison', undefined);
  return (
    <div class="changes-verdict" role="status">
      {data?.same && <SameOutput />}
      {data?.same === false && (
        <span title={data.before}>
          <b>{words.was}</b> {data.before || words.nothing}
        </span>
      )}
    </div>
  );
}

export function ChangesStrip(): JSX.Element | null {
  const words = changeWords();
  const chips = activeChips();
  const strip = useRef<HTMLElement>(null);
  useMarksOnMap(chips);
  if (!useHeldWhilePressed(changed.value)) return null;
  const showPanel = (): void => {
    openPanel.value = 'changes';
  };
  const remove = ({ removal }: Chip): void => {
    // The chip goes, and would take the keyboard's place with it.
    (chips.length > 1 ? strip.current : document.getElementById('figure'))?.focus({ preventScroll: true });
    update(removal);
  };
  return (
    <section class="changes-strip" aria-label={words.changed} ref={strip} tabIndex={-1}>
      <Button kind="quiet" class="changes-name" icon="flask" onClick={showPanel}>
        {words.changed}
      </Button>
      <ul class="changes-chips">
        {chips.map((chip, place) => (
          <li key={place}>
            <button type="button" aria-label={words.remove(chip.label)} title={chip.label} onClick={() => remove(chip)}>
              <span>{chip.label}</span>
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {changed.value && openPanel.value !== 'changes' && <Verdict />}
      <div class="changes-back">
        <Button kind="quiet" icon="undo" disabled={!canUndo.value} onClick={undo}>
          {words.undo}
        </Button>
        <Button kind="quiet" onClick={resetChanges}>
          {words.reset}
        </Button>
      </div>
    </section>
  );
}
