/** A mistake that shows at once, on the current model and sentence. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatFixed, Heatmap, Legend, type Scale, WEIGHT_SCALE } from '../../../figures/index.ts';
import { fill, Segmented, Toolbar, useQuery, view } from '../../kit.ts';
import { Outputs } from '../../layers/Outputs.tsx';
import { Card, Verdict } from './Card.tsx';
import { DROPOUT_RATE, ODD_WIDTH, TOO_LONG } from './cards.ts';
import type { ExhibitId, Picture } from './exhibits.ts';
import { MisfitFigure, misfitScale } from './Misfit.tsx';
import { mistakeWords } from './words.ts';

const SIDES = ['faulty', 'fixed'] as const;
const VALUES = { rate: DROPOUT_RATE, tokens: TOO_LONG.tokens, limit: TOO_LONG.maxLength, odd: ODD_WIDTH.width };

const scaleFor = (caption: Picture['caption']): Scale | undefined => (caption === 'result' ? undefined : WEIGHT_SCALE);

function Shown({ picture, ownLegend }: { picture: Picture; ownLegend: boolean }): JSX.Element {
  const { caption, number, sums, rows, ...cells } = picture;
  const { title, rowTitle } = mistakeWords().pictures[caption];
  return (
    <div class="mistakes-picture" data-labelled={Boolean(rows?.length)}>
      <Heatmap
        {...cells}
        title={fill(title, { number })}
        rowTitle={rowTitle || undefined}
        rows={sums?.map((sum) => `Σ ${formatFixed(sum)}`) ?? rows}
        legend={ownLegend}
        scale={scaleFor(caption)}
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
  const { pictures = [], outputs = [], misfit, error } = fixed ?? faulty ?? {};
  const caption = pictures[0]?.caption;
  const shared = caption && pictures.every((one) => one.caption === caption) && scaleFor(caption);
  return (
    <>
      <Verdict prediction={words.exhibits[id]} outcome={faulty?.outcome} />
      <div class="mistakes-row">
        <Toolbar>
          <Segmented<typeof side>
            label={words.show}
            hideLabel
            options={SIDES.map((value) => ({ value, label: words.sides[value] }))}
            value={side}
            onChange={setSide}
          />
        </Toolbar>
        {shared && <Legend scale={shared} label={words.pictures[caption].legend} hatched={caption === 'head'} />}
        {misfit && <Legend scale={misfitScale(misfit)} label={words.pictures.result.legend} />}
      </div>
      {outputs.length > 0 && !view().trained && <p class="hint">{words.untrained}</p>}
      {misfit ? (
        <MisfitFigure misfit={misfit} />
      ) : (
        <div class="mistakes-pictures">
          {pictures.map((picture, place) => (
            <Shown key={place} picture={picture} ownLegend={!shared} />
          ))}
        </div>
      )}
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
