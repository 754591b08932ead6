/** The blackboard's numbers, which the reader may change, and the controls that its steps share. */
import type { JSX } from 'preact';
import { en } from '../../en/attention.ts';
import { Button, inLanguage, numberSetting, Segmented, Slider, setting, state } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import type { Chalk } from './blackboard-queries.ts';
import { WRITTEN } from './written.ts';

export const LARGEST = 3;
const ROLES = ['q', 'k', 'v'] as const;

const fits = (rows: unknown): boolean =>
  Array.isArray(rows) && rows.length === 12 && rows.every((one) => Number.isInteger(one) && Math.abs(one) <= LARGEST);

const numbers = setting('attention.numbers', WRITTEN, (value) =>
  ROLES.every((role) => fits((value as Partial<Chalk['numbers']> | null)?.[role])),
);
export const query = numberSetting('attention.query', 1, 0, 2);
export const chalk = (): Chalk => ({ numbers: numbers.value, row: query.value });

export function QueryPicker(): JSX.Element {
  const words = inLanguage({ en, zh });
  const options = words.chalkTokens.map((label, value) => ({ value, label }));
  return <Segmented<number> label={words.query} options={options} setting={query} />;
}

/** Changes the selected cell, if it is one of the blackboard's own numbers. */
export function ChalkEditor(): JSX.Element {
  const words = inLanguage({ en, zh });
  const role = ROLES.find((name) => state.selected?.tensor === `blackboard.${name}`);
  const [row = 0, column = 0] = state.selected?.index ?? [];
  const cell = row * 4 + column;
  const value = role && numbers.value[role][cell];
  return (
    <div class="control">
      {role && value !== undefined ? (
        <Slider
          label={words.change}
          min={-LARGEST}
          max={LARGEST}
          value={value}
          onChange={(next) =>
            numbers.set({ ...numbers.value, [role]: numbers.value[role].map((old, at) => (at === cell ? next : old)) })
          }
        />
      ) : (
        <span class="control-label">{words.selectToChange}</span>
      )}
      {numbers.value !== WRITTEN && (
        <Button icon="undo" label={words.resetNumbers} onClick={() => numbers.set(WRITTEN)} />
      )}
    </div>
  );
}
