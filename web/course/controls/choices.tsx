import type { ComponentChildren, JSX } from 'preact';
import { type Bound, binding } from './bound.ts';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps {
  onClick(event: MouseEvent): void;
  children?: ComponentChildren;
  kind?: 'primary' | 'plain' | 'quiet';
  icon?: IconName;
  /** The spoken name and the tooltip. A button with only an icon needs one. */
  label?: string;
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

export function Button({ kind = 'plain', icon, label, pressed, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      {...rest}
      type="button"
      class={`button ${rest.class ?? ''}`}
      data-kind={kind}
      aria-label={label}
      title={rest.title ?? label}
      aria-pressed={pressed}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type Option<Value, Label> = { value: Value; label: Label };

type ChoiceProps<Value, Label> = Bound<Value> & {
  label: string;
  /** The label is only spoken. */
  hideLabel?: boolean;
  /** A bare value is its own label. */
  options: readonly (NoInfer<Value> | Option<NoInfer<Value>, Label>)[];
};

function spelledOut<Value, Label>(options: readonly (Value | Option<Value, Label>)[]): Option<Value, Label | string>[] {
  return options.map((one) =>
    typeof one === 'object' ? (one as Option<Value, Label>) : { value: one, label: `${one}` },
  );
}

/** One of a few. With `chain` they are drawn as the stages of a computation: a › b › c. */
export function Segmented<Value extends string | number>(
  props: ChoiceProps<Value, ComponentChildren> & { chain?: boolean },
): JSX.Element {
  const bound = binding<Value>(props);
  return (
    <fieldset class="control" aria-label={props.label}>
      {!props.hideLabel && <span class="control-label">{props.label}</span>}
      <div class={props.chain ? 'chain' : 'segmented'}>
        {spelledOut(props.options).map(({ value, label }) => (
          <button key={value} type="button" aria-pressed={value === bound.value} onClick={() => bound.set(value)}>
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many. */
export function Select<Value extends string | number>(props: ChoiceProps<Value, string>): JSX.Element {
  const bound = binding<Value>(props);
  const options = spelledOut(props.options);
  const choose = (place: number): void => bound.set((options[place] as Option<Value, string>).value);
  return (
    <label class="control">
      <span class={props.hideLabel ? 'spoken' : 'control-label'}>{props.label}</span>
      <select class="field" value={bound.value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle(props: Bound<boolean> & { label: ComponentChildren; disabled?: boolean }): JSX.Element {
  const bound = binding(props);
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={bound.value}
      disabled={props.disabled}
      onClick={() => bound.set(!bound.value)}
    >
      <span class="toggle-track" />
      <span>{props.label}</span>
    </button>
  );
}
