/** A mistake that shows at once, on the current model and sentence. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatFixed, Heatmap, WEIGHT_SCALE } from '../../../figures/index.ts';
import { fill, Segmented, Toolbar, useQuery, view } from '../../kit.ts';
import { Outputs } from '../layers/Outputs.tsx';
import { Card, Verdict } from './Card.tsx';
import { DROPOUT_RATE, ODD_WIDTH, TOO_LONG } from './cards.ts';
import type { ExhibitId, Picture } from './exhibits.ts';
import { mistakeWords } from './words.ts';

const SIDES = ['faulty', 'fixed'] as const;
const VALUES = { rate: DROPOUT_RATE, tokens: TOO_LONG.tokens, limit: TOO_LONG.maxLength, odd: ODD_WIDTH.width };

function Shown({ picture: { caption, number, sums, rows, ...cells } }: { picture: Picture }): JSX.Element {
  const words = mistakeWords();
  const { title, rowTitle, legend } = words.pictures[caption];
  const signed = caption === 'result' || caption === 'table';
  return (
    <div class="mistakes-picture">
      <Heatmap
        {...cells}
        title={fill(title, { number })}
        rowTitle={rowTitle || undefined}
        rows={sums ? sums.map((sum, row) => `${rows?.[row]} Σ ${formatFixed(sum)}`) : rows}
        legend={legend}
        scale={signed ? undefined : WEIGHT_SCALE}
        numbers={caption === 'table' ? false : undefined}
        inspectable={false}
      />
    </div>
  );
}

function Evidence({ id }: { id: ExhibitId }): JSX.Element {
  const words = mistakeWords();
  const [side, setSide] = useState<(typeof SIDES)[number]>('faulty');
  const faulty = useQuery('mistakes.exhibit', { id, fixed: false });
  const fixed = useQuery('mistakes.exhibit', side === 'fixed' ? { id, fixed: true } : null);
  const { pictures = [], outputs = [], error } = fixed ?? faulty ?? {};
  return (
    <>
      <Verdict prediction={words.exhibits[id]} outcome={faulty?.outcome} />
      <Toolbar>
        <Segmented<typeof side>
          label={words.show}
          hideLabel
          options={SIDES.map((value) => ({ value, label: words.sides[value] }))}
          value={side}
          onChange={setSide}
        />
        {outputs.length > 0 && !view().trained && <span class="hint">{words.untrained}</span>}
      </Toolbar>
      <div class="mistakes-pictures" data-count={pictures.length}>
        {pictures.map((picture, place) => (
          <Shown key={place} picture={picture} />
        ))}
      </div>
      {outputs.length > 0 && (
        <Outputs
          items={outputs.map(({ label, number, text, wrong }) => ({
            label: fill(words.outputs[label], { number }),
            text,
            tone: wrong ? 'bad' : 'good',
          }))}
        />
      )}
      {faulty?.error && (
        <p class="callout mistakes-error" data-tone={error ? 'bad' : 'good'}>
          <strong>{error ? words.pytorchStops : words.pytorchRuns}</strong>
          {error && <samp lang="en">RuntimeError: {error}</samp>}
        </p>
      )}
    </>
  );
}

export function ExhibitCard({ id }: { id: ExhibitId }): JSX.Element {
  return (
    <Card id={id} prediction={mistakeWords().exhibits[id]} values={VALUES}>
      <Evidence id={id} />
    </Card>
  );
}
