import type { VNode } from 'preact';
import { BarChart, formatCount, formatPercent } from '../../../figures/index.ts';
import { en } from '../../en/explore.ts';
import { Fill, inLanguage, useLive, useQuery } from '../../kit.ts';
import { zh } from '../../zh/explore.ts';
import { parametersOf } from './modules.ts';
import './explore.css';

/** The first that occurs in a parameter's name is its part, so that a sublayer's norm counts as a norm. */
const PARTS = ['norm', 'embedding', 'self_attention', 'cross_attention', 'feed_forward', 'logits'] as const;
const IN_ORDER = [...PARTS.slice(1, -1), 'norm', 'logits'] as const;

/** How many parameters each part of the model holds. */
export function Parameters(): VNode {
  const words = inLanguage({ en, zh });
  const tensors = useQuery('explore.catalogue', undefined);
  const count = (part: string, inEncoder: boolean): number =>
    (tensors ?? [])
      .filter(
        ({ name }) => name.startsWith('encoder') === inEncoder && PARTS.find((each) => name.includes(each)) === part,
      )
      .reduce((sum, tensor) => sum + parametersOf(tensor), 0);
  const rows = IN_ORDER.map((part) => {
    const [encoder, decoder] = [count(part, true), count(part, false)];
    return { label: words.parts[part], encoder, decoder, both: encoder + decoder };
  });
  const sum = (side: 'encoder' | 'decoder' | 'both'): number => rows.reduce((total, row) => total + row[side], 0);
  const total = { label: words.total, encoder: sum('encoder'), decoder: sum('decoder'), both: sum('both') };
  const largest = rows.reduce((best, row) => (row.both > best.both ? row : best));
  useLive(
    tensors && {
      total: formatCount(total.both),
      largest: largest.label,
      share: formatPercent(largest.both / total.both),
    },
  );
  if (!tensors) return <Fill />;
  return (
    <>
      <Fill>
        <BarChart
          name={words.perPart}
          horizontal
          stacked
          labels={rows.map(({ label }) => label)}
          series={(['encoder', 'decoder'] as const).map((side) => ({
            name: words[side],
            y: rows.map((row) => row[side]),
          }))}
        />
      </Fill>
      <table class="explore-counts">
        <thead>
          <tr>
            {[words.perPart, words.encoder, words.decoder, words.share].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows, total].map(({ label, encoder, decoder, both }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{formatCount(encoder)}</td>
              <td>{formatCount(decoder)}</td>
              <td>{formatPercent(both / total.both)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
