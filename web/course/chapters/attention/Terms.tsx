/** One real score: a query, a key, and their products climbing and falling to the sum. */
import type { JSX } from 'preact';
import { clamp, Fit, formatFixed, formatNumber, labelText, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import { Fill, HeadPicker, inLanguage, PlayControls, Toolbar, usePlayback, useQuery } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { follow, followedPair, useLivePair, useStages } from './AttentionFigure.tsx';
import { between, during, Sketch, sizeOf, TokenPicker, tokensAlong, Write } from './drawing.tsx';
import type { Stages } from './Mechanism.tsx';

export function Terms(): JSX.Element {
  const words = inLanguage({ en, zh });
  const head = useStages('encoder.self_attention');
  useLivePair(head);
  const count = head ? sizeOf(head.q)[1] : 1;
  const playback = usePlayback(count, 5 / count);
  if (!head) return <Fill />;
  const { row, column } = followedPair(head);
  const tokens = tokensAlong(head.weights, 0);
  return (
    <>
      <Toolbar>
        <TokenPicker
          label={words.query}
          tokens={tokens}
          value={row}
          onChange={(next) => follow(head, 'scores', next, column)}
        />
        <TokenPicker
          label={words.key}
          tokens={tokens}
          value={column}
          onChange={(next) => follow(head, 'scores', row, next)}
        />
        <HeadPicker />
      </Toolbar>
      <Fill class="attention-tall">
        <Products head={head} time={playback.time} />
      </Fill>
      <Toolbar>
        <PlayControls playback={playback} />
      </Toolbar>
    </>
  );
}

/** The products behind the followed pair's score. `time` counts those that have been added. */
export function Products({ head, time = Infinity }: { head: Stages; time?: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.products', { prefix: head.prefix, head: head.head, ...followedPair(head) });
  const draw = ({ width, height }: Size) => {
    if (!data) return undefined;
    const { q, k, products, totals } = data;
    const count = products.length;
    const adding = time < count;
    const marked = adding ? Math.floor(time) : data.largest;
    const size = clamp(Math.min(width * 0.04, height * 0.05), 0.8125 * rem(), 1.3 * rem());
    const [line, right] = [1.7 * size, 3.8 * size];
    const pitch = (width - right) / count;
    const room = height - 3 * line - 1.3 * rem();
    const [short, tall] = [room * 0.25, room * 0.5];
    const finite = (values: Float32Array): number[] => Array.from(values).filter(Number.isFinite);
    const limit = Math.max(...finite(q.values).map(Math.abs), ...finite(k.values).map(Math.abs)) || 1;
    const [low, high] = [Math.min(0, ...finite(totals)), Math.max(0, ...finite(totals))];
    const sumTop = 3 * line + 2 * short;
    const level = (total: number): number =>
      sumTop + ((high - (Number.isFinite(total) ? total : 0)) / (high - low || 1)) * (tall - 6);
    const bar = (at: number, from: number, to: number, colour: string): JSX.Element => (
      <rect
        key={at}
        x={(at + 0.12) * pitch}
        y={Math.min(from, to)}
        width={pitch * 0.76}
        height={Math.max(Math.abs(to - from), 1.5)}
        rx={Math.min(2, pitch / 6)}
        fill={`var(--${colour})`}
      />
    );
    // On the right of each title stands the number of the marked term.
    const heading = (y: number, title: string, colour: string, number: string): JSX.Element => (
      <>
        <Write x={0} y={y} size={size} anchor="start" colour={colour}>
          {title}
        </Write>
        <Write x={width} y={y} size={size} anchor="end" colour={colour}>
          {number}
        </Write>
      </>
    );
    const vector = (values: Float32Array, top: number, role: string): JSX.Element => {
      const zero = top + short / 2;
      return (
        <>
          <path d={`M0 ${zero}H${count * pitch}`} stroke="var(--line-strong)" />
          {Array.from(values, (value, at) =>
            bar(at, zero, zero - clamp((value || 0) / limit, -1, 1) * short * 0.5, role),
          )}
        </>
      );
    };
    const soFar = totals[adding ? marked : count - 1] ?? 0;
    const term = (values: Float32Array): string => formatFixed(values[marked] ?? 0);
    return (
      <Sketch
        width={width}
        height={height}
        name={words.productsFigure(formatNumber(totals.at(-1) ?? 0))}
        onPick={() => follow(head, 'scores', data.row, data.column)}
      >
        <rect data-part={0} width={width} height={height} fill="none" />
        {[
          [line, short],
          [2 * line + short, short],
          [sumTop, tall],
        ].map(([y, down]) => (
          <rect key={y} x={marked * pitch - 2} y={y} width={pitch + 4} height={down} rx={4} fill="var(--accent-soft)" />
        ))}
        {vector(q.values, line, 'query')}
        {vector(k.values, 2 * line + short, 'key')}
        {heading(
          line / 2,
          words.queryOf(labelText(tokensAlong(head.weights, 0)[data.row])),
          'query',
          `q[${marked}] = ${term(q.values)}`,
        )}
        {heading(
          1.5 * line + short,
          words.keyOf(labelText(tokensAlong(head.weights, 1)[data.column])),
          'key',
          `k[${marked}] = ${term(k.values)}`,
        )}
        {heading(
          sumTop - line / 2,
          words.runningSum,
          'ink',
          `${term(q.values)} × ${term(k.values)} = ${term(products)}`,
        )}
        <path d={`M0 ${level(0)}H${count * pitch}`} stroke="var(--line-strong)" />
        {Array.from(products.subarray(0, Math.ceil(Math.min(time, count))), (product, at) => {
          const from = level(totals[at - 1] ?? 0);
          return bar(
            at,
            from,
            between(from, level(totals[at] ?? 0), adding ? during(time, at) : 1),
            product < 0 ? 'negative' : 'positive',
          );
        })}
        <path
          d={`M${(adding ? marked + 1 : count) * pitch} ${level(soFar)}H${count * pitch + 6}`}
          stroke="var(--attention)"
          stroke-width={2}
          stroke-dasharray="4 3"
        />
        <Write
          x={width}
          y={clamp(level(soFar), sumTop + size * 0.6, sumTop + tall)}
          size={size * 1.25}
          anchor="end"
          colour="attention"
        >
          {formatNumber(soFar)}
        </Write>
        <Write x={0} y={height - 0.5 * rem()} size={0} anchor="start" colour="ink-soft">
          {words.dimension(0)}
        </Write>
        <Write x={count * pitch} y={height - 0.5 * rem()} size={0} anchor="end" colour="ink-soft">
          {count - 1}
        </Write>
      </Sketch>
    );
  };
  return <Fit>{draw}</Fit>;
}
