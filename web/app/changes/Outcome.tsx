/** The output before and after the changes. */
import type { JSX } from 'preact';
import { changed, type DataOf, flagSetting, goTo, update, useJob, useQuery } from '../../course/kit.ts';
import { formatFixed, formatPercent } from '../../figures/index.ts';
import { changeWords } from './words.ts';

/** Where the changes leave this output alone, offers an input whose output they alter. */
export function SameOutput(): JSX.Element {
  const words = changeWords();
  const { data, status } = useJob('changes.tellingInput', undefined);
  const found = status === 'done' ? data : undefined;
  const text = found?.text;
  return (
    <span class="changes-same">
      <b>{words.same}</b>{' '}
      {text === undefined ? (
        (found && words.noneFound(found.tried)) || words.looking
      ) : (
        <button
          type="button"
          class="changes-link"
          onClick={() => update({ text, ids: false, target: '', sentence: 0, selected: null })}
        >
          {words.tryThis(text)}
        </button>
      )}
    </span>
  );
}

type Shift = DataOf<'changes.comparison'>['tokens'][number];

/** A change of less than one point is not worth a colour. */
const LEAST_CHANGE = 0.01;

function TokenShift({ label, before, after, change }: Shift): JSX.Element {
  const points = (share: number): string => formatFixed(100 * share, 0);
  const way = Math.abs(change) < LEAST_CHANGE ? undefined : change > 0 ? 'good' : 'bad';
  const spoken = changeWords().shift(label, formatPercent(before), formatPercent(after));
  return (
    <li data-tone={way} title={spoken} style={{ '--before': before || 0, '--after': after || 0 }}>
      <span class="spoken">{spoken}</span>
      <b aria-hidden="true">{label}</b>
      <small aria-hidden="true">{way ? `${points(before)}→${points(after)}` : `${points(before)}%`}</small>
    </li>
  );
}

function showDifferences(): void {
  flagSetting('explore.difference').set(true);
  goTo('explore');
}

export function Outcome(): JSX.Element {
  const words = changeWords();
  const data = useQuery('changes.comparison', undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls for a long output, and keys must reach that.
    <section class="changes-outcome" aria-label={words.untouched} tabIndex={0}>
      <h3>{changed.value ? words.before : words.untouched}</h3>
      <ol class="changes-tokens">
        {data?.tokens.map((token, place) => (
          <TokenShift key={place} {...token} />
        ))}
      </ol>
      {changed.value && data && (
        <>
          <h3>{words.after}</h3>
          <p class="changes-after" role="status" title={data.after} data-tone={data.same ? undefined : 'bad'}>
            {data.same ? <SameOutput /> : data.after || words.nothing}
          </p>
          <button type="button" class="changes-link" onClick={showDifferences}>
            {words.difference}
          </button>
        </>
      )}
    </section>
  );
}
