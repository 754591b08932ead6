/** Keeps the address bar and the state equal, so that back, forward, reload and pasting all work. */
import { batch, effect } from '@preact/signals';
import { refusal } from '../course/exchange.ts';
import { notice, notify, openPanel } from '../course/notices.ts';
import { findStop } from '../course/route.ts';
import { DEFAULT_STATE, keyOf, type State } from '../course/state.ts';
import { forgetChanges, restore, state } from '../course/store.ts';
import { failureOf } from '../course/worker/protocol.ts';
import { damagedLink, isLink, readLink, writeLink } from './link.ts';

/** Browsers drop history calls that come too fast. */
const SETTLE_MS = 200;

/** Moving to another step or model is what Back undoes. */
const placeOf = ({ step, model }: State): string => keyOf([step, model]);

export const currentLink = (): string => location.href.replace(/#.*/s, '') + writeLink(state);

export function openLink(link: string): void {
  let next = DEFAULT_STATE;
  notice.value = undefined;
  try {
    const linked = readLink(link);
    if (!findStop(linked.step)) throw damagedLink();
    next = linked;
  } catch (error) {
    notify(failureOf(error).problem.words);
  }
  batch(() => {
    refusal.value = undefined;
    forgetChanges();
    restore(next);
  });
}

export function followAddress(): void {
  let recorded: State;
  let waiting: State | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function record(): void {
    if (!waiting) return;
    const link = writeLink(waiting);
    try {
      if (placeOf(waiting) !== placeOf(recorded)) history.pushState(null, '', link);
      else if (link !== writeLink(recorded)) history.replaceState(null, '', link);
      recorded = waiting;
      waiting = undefined;
    } catch {
      // Safari throws once a held-down key has made too many entries. The next change tries again.
    }
  }

  function arrive(): void {
    waiting = undefined;
    batch(() => {
      openLink(location.hash);
      recorded = { ...state };
    });
  }

  arrive();
  addEventListener('popstate', arrive);
  effect(() => {
    const now = { ...state };
    const moved = placeOf(now) !== placeOf(recorded);
    if (moved) record();
    waiting = now;
    clearTimeout(timer);
    if (moved) record();
    else timer = setTimeout(record, SETTLE_MS);
  });
  addEventListener('beforeunload', record);

  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isLink(text)) return;
    event.preventDefault();
    openPanel.value = undefined;
    openLink(text);
  });
}
