import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, goTo, Icon, language, narrow, openPanel, state, view } from '../course/kit.ts';
import { prefer, theme } from '../course/reader.ts';
import { toggleTheme } from './keys.ts';
import { modelName, modelWords } from './models.tsx';
import { PanelButton, panelsAt } from './PanelHost.tsx';
import { printChapter } from './PrintedChapter.tsx';
import { setPresenting } from './presenting.ts';
import { Sentence } from './Sentence.tsx';
import { frameWords } from './words.ts';
import './top-bar.css';

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="7" />
        <path d="M6 6h6v6H6zm7 7h6v6h-6zm7 7h6v6h-6z" />
        <path d="M6 13h6v6H6zm0 7h6v6H6zm7 0h6v6h-6z" opacity="0.4" />
      </svg>
      <span class="brand-name">Glassformer</span>
    </span>
  );
}

function Menu(): JSX.Element {
  const words = frameWords();
  const list = useRef<HTMLDialogElement>(null);
  // Any click closes it: on an item, before the item acts, or beside it.
  useEffect(() => {
    const dialog = list.current;
    dialog?.addEventListener('click', () => dialog.close(), { capture: true });
  }, []);
  return (
    <div class="menu">
      <button
        type="button"
        class="button"
        data-kind="quiet"
        aria-label={words.menu}
        aria-haspopup="dialog"
        onClick={() => list.current?.showModal()}
      >
        <Icon name="menu" />
      </button>
      <dialog ref={list} class="menu-list" aria-label={words.menu}>
        <Button kind="quiet" icon="search" onClick={() => goTo('explore')}>
          {words.explore}
        </Button>
        {[...(narrow.value ? panelsAt('bar') : []), ...panelsAt('more')].map((panel) => (
          <PanelButton key={panel.id} panel={panel} kind="quiet" />
        ))}
        <Button kind="quiet" icon="moon" onClick={toggleTheme}>
          {theme.value === 'dark' ? words.light : words.dark}
        </Button>
        <Button kind="quiet" icon="print" onClick={printChapter}>
          {words.print}
        </Button>
        {narrow.value && <PresentButton kind="quiet" />}
      </dialog>
    </div>
  );
}

function PresentButton({ kind }: { kind?: 'quiet' }): JSX.Element {
  return (
    <Button kind={kind} class="present" title={frameWords().present} icon="screen" onClick={() => setPresenting(true)}>
      <span class="button-words">{frameWords().present}</span>
    </Button>
  );
}

export function TopBar(): JSX.Element {
  const words = frameWords();
  const { model } = view().inputs;
  const short = model.kind !== 'held' && modelWords(model).short;
  const other = language.value === 'zh' ? 'en' : 'zh';
  const showModels = (): void => {
    openPanel.value = 'models';
  };
  if (state.presenting) {
    return (
      <div class="top-bar">
        <Sentence />
        <Button kind="quiet" icon="close" label={words.stopPresenting} onClick={() => setPresenting(false)} />
      </div>
    );
  }
  return (
    <div class="top-bar">
      <Button class="skip" kind="primary" onClick={() => document.getElementById('figure')?.focus()}>
        {words.skip}
      </Button>
      <Brand />
      <button type="button" class="button model-button" aria-haspopup="dialog" onClick={showModels}>
        {short && (
          <span class="short" aria-hidden="true">
            {short}
          </span>
        )}
        <span>{modelName(model)}</span>
        <Icon name="down" />
      </button>
      <Sentence />
      <div class="top-tools">
        {!narrow.value && panelsAt('bar').map((panel) => <PanelButton key={panel.id} panel={panel} kind="quiet" />)}
        <Button kind="quiet" class="language" onClick={() => prefer({ language: other })}>
          <span lang={other}>{words.otherLanguage}</span>
        </Button>
        <Menu />
        {!narrow.value && <PresentButton />}
      </div>
    </div>
  );
}
