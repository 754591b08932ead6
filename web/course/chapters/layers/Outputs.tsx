import type { JSX } from 'preact';
import './layers.css';

export interface Output {
  label: string;
  text: string;
  tone?: 'good' | 'bad' | 'accent' | undefined;
}

/** What the model writes under several conditions, one under the other. */
export function Outputs({ items }: { items: readonly Output[] }): JSX.Element {
  return (
    <dl class="layers-outputs" data-figure="outputs">
      {items.map(({ label, text, tone }, at) => (
        <div key={at} data-tone={tone}>
          <dt>{label}</dt>
          <dd title={text}>{text.trim() || '—'}</dd>
        </div>
      ))}
    </dl>
  );
}
