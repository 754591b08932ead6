import type { JSX } from 'preact';
import './layers.css';

export interface Output {
  label: string;
  source?: string | undefined;
  text: string;
  tone?: 'good' | 'bad' | 'accent' | undefined;
}

/** What the model writes under several conditions, one under the other. */
export function Outputs({ items, lines = 2 }: { items: readonly Output[]; lines?: number }): JSX.Element {
  return (
    <dl class="layers-outputs" data-figure="outputs" style={{ '--lines': lines }}>
      {items.map(({ label, source, text, tone }, at) => (
        <div key={at} data-tone={tone}>
          <dt>{label}</dt>
          <dd title={text}>
            {source && <small>{source} →</small>}
            {text.trim() || '—'}
          </dd>
        </div>
      ))}
    </dl>
  );
}
