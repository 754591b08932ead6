import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inLanguage } from '../reader.ts';
import type { NumberSetting } from '../settings.ts';
import { type Bound, binding } from './bound.ts';

interface Range {
  min?: number;
  max?: number;
  step?: number;
}

/** A `numberSetting` brings its own range. */
type NumberProps = Bound<number> & Range & { label: string; hideLabel?: boolean };

function rangeOf(props: NumberProps): Required<Range> {
  const own: Range = 'setting' in props ? (props.setting as NumberSetting) : {};
  return {
    min: props.min ?? own.min ?? Number.NEGATIVE_INFINITY,
    max: props.max ?? own.max ?? Number.POSITIVE_INFINITY,
    step: props.step ?? own.step ?? 1,
  };
}

function adviceFor({ min, max, step }: Required<Range>): string {
  const whole = Number.isInteger(step);
  const bounded = Number.isFinite(min) && Number.isFinite(max);
  return inLanguage({
    en: `Type a ${whole ? 'whole ' : ''}number${bounded ? ` from ${min} to ${max}` : ''}.`,
    zh: `请输入${bounded ? ` ${min} 到 ${max} 之间的` : '一个'}${whole ? '整数' : '数'}。`,
  });
}

/** Passes on each valid number as it is typed. Anything else stays in the box, with advice, until focus leaves. */
export function NumberField(props: NumberProps): JSX.Element {
  const bound = binding(props);
  const range = rangeOf(props);
  const [draft, setDraft] = useState<{ text: string; valid: boolean }>();
  const type = ({ value: text, valueAsNumber: value }: HTMLInputElement): void => {
    const valid =
      value >= range.min && value <= range.max && (Number.isInteger(value) || !Number.isInteger(range.step));
    setDraft({ text, valid });
    if (valid) bound.set(value);
  };
  const wrong = draft?.valid === false;
  return (
    <label class="control number-field">
      <span class={props.hideLabel ? 'spoken' : 'control-label'}>{props.label}</span>
      <input
        class="field"
        type="number"
        min={Number.isFinite(range.min) ? range.min : undefined}
        max={Number.isFinite(range.max) ? range.max : undefined}
        step={range.step}
        value={draft?.text ?? bound.value}
        aria-invalid={wrong}
        onInput={(event) => type(event.currentTarget)}
        onBlur={() => setDraft(undefined)}
      />
      {wrong && draft.text !== '' && (
        <span class="field-advice" role="alert">
          {adviceFor(range)}
        </span>
      )}
    </label>
  );
}

type SliderProps = NumberProps & {
  /** Equal distances are equal ratios. The range must be above 0. */
  log?: boolean;
  /** The number field takes values beyond the slider's ends. */
  open?: boolean;
};

const LOG_NOTCHES = 100;

/** A slider with a number field beside it. */
export function Slider(props: SliderProps): JSX.Element {
  const bound = binding(props);
  const { min, max, step } = rangeOf(props);
  const [place, valueAt] = props.log
    ? [
        (LOG_NOTCHES * Math.log(bound.value / min)) / Math.log(max / min),
        (notch: number) => {
          const value = Number((min * (max / min) ** (notch / LOG_NOTCHES)).toPrecision(2));
          return Math.max(min, Math.min(Number.isInteger(step) ? Math.round(value) : value, max));
        },
      ]
    : [bound.value, (value: number) => value];
  return (
    <div class="control slider">
      <label class="control">
        <span class={props.hideLabel ? 'spoken' : 'control-label'}>{props.label}</span>
        <input
          type="range"
          {...(props.log ? { min: 0, max: LOG_NOTCHES, step: 1 } : { min, max, step })}
          value={place}
          aria-valuetext={`${bound.value}`}
          onInput={(event) => bound.set(valueAt(event.currentTarget.valueAsNumber))}
        />
      </label>
      <NumberField
        label={props.label}
        hideLabel
        value={bound.value}
        onChange={bound.set}
        step={step}
        {...(props.open ? {} : { min, max })}
      />
    </div>
  );
}

type TextProps = Bound<string> & { label: string; hideLabel?: boolean; placeholder?: string };

/** Passes on the text as it is typed, but not what an input method is still composing. */
export function TextField(props: TextProps): JSX.Element {
  const bound = binding(props);
  const [draft, setDraft] = useState<string>();
  const type = (input: HTMLInputElement, composing: boolean): void => {
    setDraft(input.value);
    if (!composing) bound.set(input.value);
  };
  return (
    <label class="control text-field">
      <span class={props.hideLabel ? 'spoken' : 'control-label'}>{props.label}</span>
      <input
        class="field"
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={props.placeholder}
        value={draft ?? bound.value}
        onInput={(event) => type(event.currentTarget, event.isComposing)}
        onCompositionEnd={(event) => type(event.currentTarget, false)}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}
