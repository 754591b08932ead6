import type { JSX } from 'preact';
import {
  clamp,
  formatCount,
  formatFixed,
  formatNumber,
  formatPercent,
  formatShape,
  rem,
  type Size,
} from '../../../figures/index.ts';
import {
  currentToken,
  type DataOf,
  fill,
  focusToken,
  Inline,
  labelsOf,
  narrow,
  select,
  Toolbar,
  useLive,
  useQuery,
  view,
} from '../../kit.ts';
import { At, Diagram, Funnel, narrowed, rowsOf, Wires } from '../../layers/Diagram.tsx';
import { ChipRow, layerWords } from '../../layers/spot.tsx';
import { axisWidth, spanOf, VectorBars } from '../../layers/VectorBars.tsx';
import { chapterWords } from './words.ts';
import './logits.css';

export function Logits(): JSX.Element {
  const words = chapterWords();
  const position = currentToken('decoder');
  const data = useQuery('output.logits', { position });
  const [best] = data?.leaders ?? [];
  useLive(
    data &&
      best && {
        reads: data.reads,
        best: best.label,
        probability: formatPercent(best.probability),
        tokens: formatCount(data.logits.values.length),
      },
  );
  return (
    <>
      <Toolbar>
        <ChipRow
          name={layerWords().follow}
          tokens={labelsOf(view().predicted)}
          active={position}
          onPick={(place) => focusToken('decoder', place)}
        />
      </Toolbar>
      <Diagram name={words.steps.logits.title} least={13}>
        {(size) => data && <Scores {...{ data, size }} />}
      </Diagram>
      {data && <Softmax data={data} />}
    </>
  );
}

function Scores({ data, size }: { data: DataOf<'output.logits'>; size: Size }): JSX.Element {
  const words = chapterWords();
  const [width, tokens] = [data.vector.values.length, data.logits.values.length];
  const gutter = narrow.value ? 0 : 6.2 * rem();
  const whole = { x: gutter, y: 0, width: size.width - gutter - axisWidth(), height: size.height };
  const rows = rowsOf(whole, { vector: 20, linear: 23, logits: 57 });
  const vector = narrowed(rows.vector, whole.width * clamp(width / tokens, 0.4, 1));
  const span = spanOf(data.logits);
  const across = (id: number): number => ((id + 0.5) / tokens) * whole.width;
  const peaks = (y: (value: number) => number): JSX.Element[] =>
    data.leaders
      .filter(({ logit }) => Number.isFinite(logit))
      .map(({ id, logit, label }, rank) => {
        const x = across(id);
        const crowded = data.leaders.slice(0, rank).some((other) => Math.abs(across(other.id) - x) < 6 * rem());
        const side = x > whole.width * 0.75 ? -1 : 1;
        return (
          <g key={id} class="output-peak" transform={`translate(${x} ${y(logit)})`}>
            <circle r={rank === 0 ? 6 : 4} />
            {!crowded && (
              <text x={side * 11} text-anchor={side < 0 ? 'end' : 'start'}>
                {label}
              </text>
            )}
          </g>
        );
      });
  return (
    <>
      <Wires>
        <Funnel from={vector} to={rows.logits} />
      </Wires>
      {vector.x > 4 * rem() && (
        <At {...vector} x={0} width={vector.x - 0.7 * rem()} align="end">
          <b>{words.lastVector}</b>
          {!narrow.value && <small>{fill(layerWords().numbers, { count: width })}</small>}
        </At>
      )}
      <At {...vector}>
        <VectorBars data={data.vector} {...vector} />
      </At>
      <At {...rows.linear}>
        <span>
          <span class="layers-big">
            <Inline text="× W^T^ + b" />
          </span>{' '}
          <small>{formatShape([tokens, width])}</small>
        </span>
      </At>
      {gutter > 0 && (
        <At {...rows.logits} x={0} width={gutter - 0.7 * rem()} align="end">
          <b>{words.logits}</b>
          <small>{words.onePerToken}</small>
        </At>
      )}
      <At {...rows.logits}>
        <VectorBars
          data={data.logits}
          {...rows.logits}
          span={{ ...span, high: span.high + (span.high - span.low) * 0.08 }}
          inFront={peaks}
        />
      </At>
    </>
  );
}

function Softmax({ data: { leaders, total, rest } }: { data: DataOf<'output.logits'> }): JSX.Element {
  const words = chapterWords();
  const share = (probability: number): JSX.Element => (
    <td>
      <span class="output-share">
        <span>
          <span style={{ width: `${100 * (probability || 0)}%` }} />
        </span>
        <b>{formatPercent(probability)}</b>
      </span>
    </td>
  );
  return (
    <table class="output-softmax">
      <thead>
        <tr>
          <th scope="col">{words.token}</th>
          <th scope="col">{words.logit}</th>
          <th scope="col">
            <Inline text={words.exponential} />
          </th>
          <th scope="col">{fill(words.divided, { total: formatNumber(total, 4) })}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ id, label, cell, logit, exponential, probability }) => (
          <tr key={id}>
            <th scope="row">
              <button type="button" onClick={() => select(cell)}>
                {label}
              </button>
            </th>
            <td>{formatFixed(logit)}</td>
            <td>{formatFixed(exponential, 4)}</td>
            {share(probability)}
          </tr>
        ))}
        {rest.count > 0 && (
          <tr>
            <td colSpan={3} class="layers-note">
              {fill(words.restTogether, { count: formatCount(rest.count) })}
            </td>
            {share(rest.probability)}
          </tr>
        )}
      </tbody>
    </table>
  );
}
