import { Fragment, type JSX } from 'preact';
import { Cells, formatFixed, Legend, rem, type Size, scaleOf } from '../../../figures/index.ts';
import { type DataOf, fill, narrow, useLive, useQuery } from '../../kit.ts';
import { At, Diagram, rowsOf, Wires } from '../../layers/Diagram.tsx';
import { spotIn, TokenPicker } from '../../layers/spot.tsx';
import { chapterWords, feedForwardShown } from './shown.ts';

export function Writers(): JSX.Element {
  const data = useQuery('feedForward.writers', spotIn(feedForwardShown()));
  useLive(data && { token: data.label });
  return (
    <>
      <TokenPicker />
      <Diagram name={chapterWords().steps.writers.title} least={24}>
        {(size) => data && <LongAddition {...{ data, size }} />}
      </Diagram>
    </>
  );
}

/** Set out like a sum on paper. */
function LongAddition({ data, size }: { data: DataOf<'feedForward.writers'>; size: Size }): JSX.Element {
  const words = chapterWords();
  const left = (narrow.value ? 6.5 : 10) * rem();
  const whole = { x: left, y: 0, width: size.width - left - 2, height: size.height };
  const terms = [
    ...data.loudest.map(({ unit, activation, column }) => ({
      factor: `${formatFixed(activation)} ×`,
      note: `${words.unit} ${unit}`,
      column,
    })),
    { factor: words.bias, note: 'b₂', column: data.bias },
  ];
  const rows = rowsOf(whole, { head: 7, terms: 14 * terms.length, rest: 9, rule: 3, total: 14, legend: 7 });
  const pitch = rows.terms.height / terms.length;
  const columnScale = scaleOf(...terms.map(({ column }) => column));
  const outputScale = scaleOf(data.output);
  const margin = { x: 0, width: left - 0.6 * rem() };
  return (
    <>
      <At {...rows.head} {...margin} align="end">
        <b>{words.activation}</b>
      </At>
      <At {...rows.head} class="feed-forward-heading">
        {!narrow.value && <b>{words.itsVector}</b>}
        <Legend scale={columnScale} />
      </At>
      {terms.map(({ factor, note, column }, place) => {
        const box = { ...rows.terms, y: rows.terms.y + (place + 0.12) * pitch, height: pitch * 0.76 };
        return (
          <Fragment key={place}>
            <At {...box} {...margin} align="end">
              <span class="feed-forward-factor">{`${place > 0 ? '+ ' : ''}${factor}`}</span>
              <small>{note}</small>
            </At>
            <At {...box}>
              <Cells data={column} {...box} scale={columnScale} />
            </At>
          </Fragment>
        );
      })}
      <At {...rows.rest} class="layers-big">
        {data.others > 0 ? fill(words.rest, { others: data.others }) : words.restSilent}
      </At>
      <Wires>
        <path d={`M0 ${rows.rule.y}H${size.width}`} stroke="var(--ink)" stroke-width={2.5} />
      </Wires>
      <At {...rows.total} {...margin} align="end">
        <span class="feed-forward-factor">{`${words.output} =`}</span>
        <small>{data.label}</small>
      </At>
      <At {...rows.total}>
        <Cells data={data.output} {...rows.total} scale={outputScale} />
      </At>
      <At {...rows.legend}>
        <Legend scale={outputScale} />
      </At>
    </>
  );
}
