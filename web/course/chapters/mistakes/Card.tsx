/** What every card has: the faulty lines, a prediction, and the verdict on it. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Inline, inLanguage, Question, useLive, type Values } from '../../kit.ts';
import { hasGuessed, NO_GUESS, QUESTION_WORDS, useGuess } from '../../Question.tsx';
import { CARDS, type CardId, type Outcome } from './cards.ts';
import { mistakeWords } from './words.ts';
import './mistakes.css';

export interface Prediction {
  ask: string;
  /** Each is a whole sentence, since the right one is also the verdict. */
  choices: Readonly<Record<string, string>>;
}

function Code({ id, withFix }: { id: CardId; withFix: boolean }): JSX.Element {
  const words = mistakeWords();
  return (
    <pre class="mistakes-code" data-figure="code">
      {CARDS[id].code.map((line) => {
        const side = ({ '-': 'faulty', '+': 'fixed' } as const)[line[0] as '-' | '+'];
        const [code, comment] = line.slice(1).split(/(?=# )/);
        return (
          (withFix || side !== 'fixed') && (
            <code key={line} data-tone={side && { faulty: 'bad', fixed: 'good' }[side]}>
              {side ? (
                <b role="img" aria-label={words.sides[side]}>
                  {side === 'faulty' ? '✕' : '✓'}
                </b>
              ) : (
                <b />
              )}
              <span>
                {code}
                <small>{comment}</small>
              </span>
            </code>
          )
        );
      })}
    </pre>
  );
}

/** Until the model has answered, it holds the reader to the prediction. */
export function Verdict({
  prediction,
  outcome,
}: {
  prediction: Prediction;
  outcome: Outcome | undefined;
}): JSX.Element {
  const words = inLanguage(QUESTION_WORDS);
  const guess = useGuess();
  const right = guess.value === outcome;
  const predicted = guess.value !== NO_GUESS;
  const lead = outcome ? (right ? words.right : words.wrong) : mistakeWords().predicted;
  return (
    <div
      class="callout mistakes-verdict"
      data-tone={outcome && predicted ? (right ? 'good' : 'warn') : undefined}
      data-outcome={outcome}
    >
      <p role="status">
        {predicted && <strong>{lead}</strong>} <Inline text={prediction.choices[outcome ?? guess.value] ?? '…'} />
      </p>
      <Button kind="quiet" icon="undo" label={words.again} onClick={() => guess.set('')} />
    </div>
  );
}

interface CardProps {
  id: CardId;
  prediction: Prediction;
  values?: Values;
  /** The evidence, which is produced only once the reader has predicted. */
  children: ComponentChildren;
}

export function Card({ id, prediction, values, children }: CardProps): JSX.Element {
  const guessed = hasGuessed(prediction.choices, useGuess().value);
  const was = useRef(guessed);
  // The reason and the fix would give the answer away, so their paragraphs wait for the prediction.
  useLive({ ...values, after: guessed ? '' : null });
  // The button that was pressed is gone, so the keyboard goes on from the figure.
  useLayoutEffect(() => {
    if (was.current !== guessed) document.getElementById('figure')?.focus({ preventScroll: true });
    was.current = guessed;
  }, [guessed]);
  return (
    <div class="mistakes-card" data-guessed={guessed}>
      <Code id={id} withFix={guessed} />
      {guessed ? children : <Question words={{ ...prediction, because: '' }} answer={undefined} values={values} />}
    </div>
  );
}
