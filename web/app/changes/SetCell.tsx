/** Writes a number of the reader's choosing into the selected cell. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { including, samePlace, without } from '../../course/changes/overrides.ts';
import { Button, state, TextField, update } from '../../course/kit.ts';
import { keyOf } from '../../course/state.ts';
import type { CellActionProps } from '../inspector/actions.ts';
import { changeWords } from './words.ts';
import './changes.css';

/** Reads what the inspector prints and what a Chinese keyboard types, as well as Python's `inf` and `nan`. */
function parseValue(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().toLowerCase().replaceAll('−', '-').replace('。', '.');
  if (text === 'nan') return Number.NaN;
  const value = Number(text.replace(/(inf(inity)?|∞)$/, 'Infinity'));
  return text === '' || Number.isNaN(value) ? undefined : value;
}

function Form({ cell, tensor }: CellActionProps): JSX.Element {
  const words = changeWords();
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  // Each sentence of a batch is written by itself, as sentence 0, so the change must be made to them all.
  const place = {
    tensor: cell.tensor,
    index: cell.index.map((at, axis) => (tensor.axes[axis] === 'batch' ? null : at)),
  };
  const set = (event: Event): void => {
    event.preventDefault();
    const value = parseValue(text);
    setRefused(value === undefined);
    if (value !== undefined) update({ overrides: including(state.overrides, { ...place, action: 'set', value }) });
  };
  return (
    <form class="changes-cell" onSubmit={set}>
      <TextField label={words.newValue} hideLabel placeholder={words.newValue} value={text} onChange={setText} />
      <button type="submit" class="button">
        {words.set}
      </button>
      {state.overrides.some((one) => samePlace(one, place)) && (
        <Button kind="quiet" onClick={() => update({ overrides: without(state.overrides, place) })}>
          {words.restore}
        </Button>
      )}
      {refused && <p role="alert">{words.notANumber}</p>}
    </form>
  );
}

/** Ids and lengths are the input itself, which is changed by typing. */
export function SetCell(props: CellActionProps): JSX.Element | null {
  return props.inModel && !/\.(ids|lengths)$/.test(props.cell.tensor) ? (
    <Form key={keyOf(props.cell)} {...props} />
  ) : null;
}
