import type { ComponentChildren, JSX } from 'preact';
import { Button } from './controls/index.ts';
import { useCue } from './cue.ts';
import type { Values } from './markup.ts';
import { Inline, Prose } from './Prose.tsx';
import { inLanguage } from './reader.ts';
import { type Setting, textSetting } from './settings.ts';
import { useStop } from './step-scope.tsx';
import './question.css';

export interface QuestionWords<Choice extends string> {
  ask: string;
  choices: Readonly<Record<Choice, string>>;
  /** Why, shown once the reader has chosen: one text, or one for each answer that the model may give. */
  because: string | Readonly<Record<Choice, string>>;
}

interface QuestionProps<Choice extends string> {
  words: QuestionWords<Choice>;
  /** The right choice, from a query; undefined until it is known. */
  answer: NoInfer<Choice> | undefined;
  values?: Values;
  /** Tells two questions of one step apart. */
  id?: string;
  /** The evidence, which fills the rest of the stage after the reveal. A function is also drawn before it. */
  children?: ComponentChildren | ((revealed: boolean) => ComponentChildren);
}

export const QUESTION_WORDS = {
  en: { right: 'Right.', wrong: 'Not this time.', again: 'Ask again', first: 'Predict first. Then the model answers.' },
  zh: { right: '答对了。', wrong: '这次没猜中。', again: '再问一次', first: '先预测，再看模型给出的答案。' },
};

/** The reader's choice in this step's question, or ''. */
export const useGuess = (id = ''): Setting<string> => textSetting(`${useStop().path}?${id}`);

/** Stands for the guess where a presenter moved on to the answer without one. */
export const NO_GUESS = '-';

export const hasGuessed = (choices: object, guess: string): boolean =>
  guess === NO_GUESS || Object.hasOwn(choices, guess);

/** Predict, then reveal. */
export function Question<Choice extends string>(props: QuestionProps<Choice>): JSX.Element {
  const { words, answer, values, id = '', children } = props;
  const own = inLanguage(QUESTION_WORDS);
  const guess = useGuess(id);
  const choices = Object.keys(words.choices) as Choice[];
  const revealed = answer !== undefined && hasGuessed(words.choices, guess.value);
  useCue(guess.value === '' ? () => guess.set(NO_GUESS) : undefined);
  const evidence = typeof children === 'function' ? children(revealed) : revealed && children;
  const verdict = (choice: Choice): 'right' | 'wrong' | undefined => {
    if (!revealed) return undefined;
    if (choice === answer) return 'right';
    return choice === guess.value ? 'wrong' : undefined;
  };
  return (
    <div class="question" data-question={revealed ? 'revealed' : 'open'} data-alone={!evidence}>
      <div class="question-ask">
        <Prose text={words.ask} values={values} />
      </div>
      <div class="question-choices">
        {choices.map((choice, place) => (
          <button
            key={choice}
            type="button"
            class="question-choice"
            data-verdict={verdict(choice)}
            aria-pressed={choice === guess.value}
            onClick={() => guess.set(choice)}
          >
            <span class="question-letter" aria-hidden="true">
              {{ right: '✓', wrong: '✕', open: 'ABCDEFGH'[place] }[verdict(choice) ?? 'open']}
            </span>
            <span>
              <Inline text={words.choices[choice]} values={values} />
            </span>
          </button>
        ))}
      </div>
      <div class="question-because" role="status" data-verdict={verdict(guess.value as Choice)}>
        {revealed ? (
          <>
            {guess.value !== NO_GUESS && <strong>{guess.value === answer ? own.right : own.wrong}</strong>}
            <Prose text={typeof words.because === 'string' ? words.because : words.because[answer]} values={values} />
            <Button kind="quiet" onClick={() => guess.set('')}>
              {own.again}
            </Button>
          </>
        ) : (
          own.first
        )}
      </div>
      {evidence && <div class="question-evidence">{evidence}</div>}
    </div>
  );
}
