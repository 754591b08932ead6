import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GLOSSARY, shownTerm, type TermId } from '../course/glossary.ts';
import { Button, goTo, Inline, inLanguage, language, openPanel } from '../course/kit.ts';
import { currentStop, findStop } from '../course/route.ts';
import { frameWords } from './words.ts';

const MARGIN = 8;

/** A term's name. Chinese readers also get the English, which is what they will meet in code and papers. */
export function TermName({ id }: { id: TermId }): JSX.Element {
  const { name } = inLanguage(GLOSSARY)[id];
  const english = GLOSSARY.en[id].name;
  return (
    <>
      <Inline text={name} />
      {language.value === 'zh' && !/[a-z]/i.test(name) && <span lang="en">（{english}）</span>}
    </>
  );
}

function hide(): void {
  shownTerm.value = undefined;
}

/** The definition of a word that was clicked, next to that word. */
export function TermCard(): JSX.Element | null {
  const term = shownTerm.value;
  const card = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const box = card.current;
    if (!term || !box) return;
    box.showModal();
    const word = term.anchor.getBoundingClientRect();
    const fitsBelow = word.bottom + box.offsetHeight + 2 * MARGIN < innerHeight;
    box.style.left = `${Math.max(MARGIN, Math.min(word.left, innerWidth - box.offsetWidth - MARGIN))}px`;
    box.style.top = `${fitsBelow ? word.bottom + MARGIN : word.top - box.offsetHeight - MARGIN}px`;
    return () => term.anchor.focus();
  }, [term]);
  if (!term) return null;

  const words = frameWords();
  const chapter = findStop(GLOSSARY.en[term.id].chapter)?.chapter;
  const leaving = (act: () => void) => () => {
    hide();
    act();
  };
  const showAll = (): void => {
    openPanel.value = 'glossary';
  };
  return (
    <dialog
      ref={card}
      class="term-card"
      aria-labelledby="term-name"
      onClose={hide}
      onPointerDown={(event) => event.target === event.currentTarget && hide()}
    >
      <div>
        <h2 id="term-name">
          <TermName id={term.id} />
        </h2>
        <p>
          <Inline text={inLanguage(GLOSSARY)[term.id].meaning} />
        </p>
        <div class="toolbar">
          <Button onClick={leaving(showAll)}>{words.inGlossary}</Button>
          {chapter && chapter !== currentStop.value.chapter && (
            <Button onClick={leaving(() => goTo(chapter.id))}>
              {words.toChapter(inLanguage(chapter.words).title)}
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}
