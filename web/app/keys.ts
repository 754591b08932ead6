/** The page's keys. One table drives both the listener and the list that `?` shows. */

import { sceneView } from '../course/exchange.ts';
import { currentHead, currentLayer, layerCount, view } from '../course/focus.ts';
import { shownTerm } from '../course/glossary.ts';
import { notice, openPanel } from '../course/notices.ts';
import { prefer, theme } from '../course/reader.ts';
import { goTo, move, route } from '../course/route.ts';
import { state, undo, update } from '../course/store.ts';
import type { Words } from '../engine/problem.ts';
import { setPresenting } from './presenting.ts';

export const toggleTheme = (): void => prefer({ theme: theme.value === 'dark' ? 'light' : 'dark' });

function open(panel: string): void {
  openPanel.value = panel;
}

function nextLayer(): void {
  const stack = layerCount('encoder') > layerCount('decoder') ? 'encoder' : 'decoder';
  update({ layer: (currentLayer(stack) + 1) % layerCount(stack), selected: null });
}

/** Closes the innermost thing that is open. */
function back(): void {
  if (shownTerm.value) shownTerm.value = undefined;
  else if (notice.value) notice.value = undefined;
  else if (openPanel.value) openPanel.value = undefined;
  else if (state.selected) update({ selected: null });
  else setPresenting(false);
}

export const KEYS: readonly { keys: readonly string[]; does: Words; act(): void }[] = [
  { keys: ['ArrowRight', 'Space', 'PageDown'], does: { en: 'Next step', zh: '下一步' }, act: () => move(1) },
  { keys: ['ArrowLeft', 'Shift+Space', 'PageUp'], does: { en: 'Previous step', zh: '上一步' }, act: () => move(-1) },
  { keys: ['Home'], does: { en: 'First step', zh: '回到第一步' }, act: () => goTo(route.value[0]?.path ?? '') },
  { keys: ['C'], does: { en: 'Contents', zh: '目录' }, act: () => open('contents') },
  {
    keys: ['/'],
    does: { en: 'Type a sentence; Enter hands the keys back', zh: '输入句子；按回车键结束输入' },
    act: () => document.querySelector<HTMLInputElement>('.sentence-box input')?.select(),
  },
  { keys: ['L'], does: { en: 'Next layer', zh: '下一层' }, act: nextLayer },
  {
    keys: ['H'],
    does: { en: 'Next head', zh: '下一个头' },
    act: () => update({ head: (currentHead() + 1) % view().config.heads, selected: null }),
  },
  { keys: ['Z'], does: { en: 'Undo the last change to the model', zh: '撤销对模型的上一次改动' }, act: undo },
  {
    keys: ['P'],
    does: { en: 'Start or stop presenting', zh: '开始或结束演示' },
    act: () => setPresenting(!state.presenting),
  },
  { keys: ['T'], does: { en: 'Light or dark', zh: '切换浅色或深色' }, act: toggleTheme },
  { keys: ['Escape'], does: { en: 'Close, or let go of the cell', zh: '关闭，或取消选中' }, act: back },
  { keys: ['?'], does: { en: 'This list', zh: '显示本列表' }, act: () => open('keys') },
];

const TYPING =
  'textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file])';
/** Safari reports the key that ends a composition only by this code. */
const COMPOSING = 229;

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return shiftKey ? 'Shift+Space' : 'Space';
  return key.length === 1 ? key.toUpperCase() : key;
}

export function listenForKeys(): void {
  // Space presses a button that was reached by Tab. After a click, the reader wants it to go on to the next step.
  let clicked: Element | null = null;
  addEventListener('click', (event) => {
    if (event.detail > 0) clicked = document.activeElement;
  });

  function belongsToControl(target: HTMLElement, name: string): boolean {
    if (target.matches(TYPING)) return true;
    if (name.endsWith('Space')) return target !== clicked && target.matches('button, summary, input');
    return target.matches('input') && /^(Arrow|Home)/.test(name);
  }

  addEventListener('keydown', (event) => {
    const { target, defaultPrevented, isComposing, keyCode, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || isComposing || keyCode === COMPOSING || ctrlKey || metaKey || altKey) return;
    if (!sceneView.value || document.querySelector('dialog[open]')) return;
    const name = nameOf(event);
    if (name === 'Tab') clicked = null;
    if (target instanceof HTMLElement && belongsToControl(target, name)) {
      if (name === 'Escape') target.blur();
      return;
    }
    const entry = KEYS.find(({ keys }) => keys.includes(name));
    if (!entry) return;
    event.preventDefault();
    if (name.endsWith('Space') && target instanceof HTMLElement) target.blur();
    entry.act();
  });
}
