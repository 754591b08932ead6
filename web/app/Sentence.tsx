/** What goes into the model and what comes out, always in view. */
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { refusal } from '../course/exchange.ts';
import { Button, currentToken, focusToken, Icon, Segmented, state, update, view } from '../course/kit.ts';
import { useSize } from '../figures/index.ts';
import { useBeforePaint } from './before-paint.ts';
import { frameWords } from './words.ts';

/** The box owns its text while the reader types, and keeps text that was refused so that it can be mended. */
function SentenceBox(): JSX.Element {
  const words = frameWords();
  const { examples, text, readsIds } = view();
  const input = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const refused = refusal.value !== undefined && refusal.value.inputs.text !== state.text;

  useSignalEffect(() => {
    const wanted = state.text ?? view().examples[0] ?? '';
    const box = input.current;
    const mending = box?.value === refusal.value?.inputs.text;
    if (box && !mending && !composing.current && box.value !== wanted) box.value = wanted;
  });

  const type = ({ value }: HTMLInputElement): void => {
    if (composing.current) return;
    update({ text: value, selected: null });
    if (value === view().inputs.text) refusal.value = undefined;
  };
  const nextExample = (): void => {
    const place = (examples.indexOf(text) + 1) % examples.length;
    refusal.value = undefined;
    update({ text: place === 0 ? null : examples[place], ids: false, target: '', selected: null });
  };
  return (
    <div class="sentence-box">
      <input
        ref={input}
        class="field"
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        spellcheck={false}
        aria-label={words.input}
        aria-invalid={refused}
        placeholder={readsIds ? words.placeholderIds : words.placeholder}
        onInput={(event) => type(event.currentTarget)}
        onKeyDown={(event) => event.key === 'Enter' && !composing.current && event.currentTarget.blur()}
        onCompositionStart={() => {
          composing.current = true;
        }}
        onCompositionEnd={(event) => {
          composing.current = false;
          type(event.currentTarget);
        }}
      />
      <Button kind="quiet" icon="shuffle" label={words.example} onClick={nextExample} />
    </div>
  );
}

function revealChip(box: HTMLElement | null, position: number): void {
  const chip = box?.children[position] as HTMLElement | undefined;
  if (!box || !chip) return;
  // The chips close ranks before any of them is scrolled out of sight.
  box.dataset.tight = 'false';
  box.dataset.tight = `${box.scrollWidth > box.clientWidth}`;
  const hiddenRight = chip.offsetLeft + 2 * chip.offsetWidth - box.clientWidth;
  box.scrollLeft = Math.min(chip.offsetLeft, Math.max(box.scrollLeft, hiddenRight));
}

function OutputChips(): JSX.Element {
  const words = frameWords();
  const { predicted, finished, ownTarget, outputText, trained } = view();
  const current = currentToken('decoder');
  const row = useRef<HTMLFieldSetElement>(null);
  const [measure, { width }] = useSize();
  useLayoutEffect(() => {
    measure(row.current);
    return () => measure(null);
  }, [measure]);
  useBeforePaint(() => revealChip(row.current, current), [current, predicted, width]);
  const label = ownTarget ? words.ownTarget : `${words.output}: ${outputText}`;
  return (
    <fieldset
      class="output-chips"
      ref={row}
      aria-label={label}
      title={label}
      onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
    >
      {predicted.map(
        (token, position) =>
          token.special !== 'pad' && (
            <button
              key={position}
              type="button"
              data-special={token.special}
              aria-pressed={position === current}
              onClick={() => focusToken('decoder', position)}
            >
              {token.label}
            </button>
          ),
      )}
      {trained && !finished && !ownTarget && <span title={words.cutOff}>…</span>}
    </fieldset>
  );
}

export function Sentence(): JSX.Element {
  const words = frameWords();
  const { batch, sentence, ownTarget } = view();
  return (
    <div class="sentence">
      <SentenceBox />
      <div class="sentence-output">
        {batch.length > 1 && (
          <Segmented
            label={words.sentence}
            hideLabel
            options={batch.map((_, place) => place)}
            value={sentence}
            onChange={(place: number) => update({ sentence: place, selected: null })}
          />
        )}
        <Icon name="right" />
        {ownTarget && (
          <Button icon="close" title={words.dropTarget} onClick={() => update({ target: '', text: view().text })}>
            {words.ownTarget}
          </Button>
        )}
        <OutputChips />
      </div>
    </div>
  );
}
