import type { JSX } from 'preact';
import { clamp, formatShape, type Matrix, rem, type Size } from '../../../figures/index.ts';
import { type DataOf, fill, Inline, narrow, PlayControls, Toolbar, useLive, usePlayback, useQuery } from '../../kit.ts';
import { At, type Box, Diagram, during, Funnel, mix, narrowed, rowsOf, Wires } from '../../layers/Diagram.tsx';
import { layerWords, spotIn, TokenPicker } from '../../layers/spot.tsx';
import { axisWidth, spanOf, VectorBars } from '../../layers/VectorBars.tsx';
import { chapterWords, feedForwardShown } from './shown.ts';

export function Widen(): JSX.Element {
  const data = useQuery('feedForward.passage', spotIn(feedForwardShown()));
  const playback = usePlayback(3, 1.1, data === undefined);
  useLive(data && { token: data.label, firing: data.firing });
  return (
    <>
      <Toolbar>
        <TokenPicker />
        <PlayControls playback={playback} />
      </Toolbar>
      <Diagram name={chapterWords().steps.widen.title} least={narrow.value ? 29 : 25}>
        {(size) => data && <Passage {...{ data, size }} time={playback.time} />}
      </Diagram>
    </>
  );
}

function Passage(props: { data: DataOf<'feedForward.passage'>; size: Size; time: number }): JSX.Element {
  const { data, size, time } = props;
  const words = chapterWords();
  const [width, units] = [data.input.values.length, data.hidden.values.length];
  const gutter = (narrow.value ? 0 : 6.6) * rem();
  const span = spanOf(data.hidden, data.activated);
  // Before and after ReLU share one scale, so the row after it needs only the part above zero.
  const top = { low: 0, high: span.high || 1 };
  const above = clamp(top.high / (top.high - span.low), 0.2, 1);
  const whole = { x: gutter, y: 0, width: size.width - gutter - axisWidth(), height: size.height };
  const rows = rowsOf(whole, {
    input: 14,
    widen: 12,
    hidden: 26,
    relu: 10,
    activated: 26 * above,
    narrow: 12,
    output: 14,
  });
  const fitted = (row: Box, count: number): Box =>
    narrowed(row, row.width * Math.max(count / Math.max(width, units), 0.4));
  const [input, output] = [fitted(rows.input, width), fitted(rows.output, width)];
  const [hidden, activated] = [fitted(rows.hidden, units), fitted(rows.activated, units)];
  const cut = during(time, 1);

  const caption = (box: Box, title: string, { values }: Matrix): JSX.Element | false =>
    box.x > 3 * rem() && (
      <At {...box} x={0} width={box.x - 0.7 * rem()} align="end">
        <b>{title}</b>
        <small>{narrow.value ? values.length : fill(layerWords().numbers, { count: values.length })}</small>
      </At>
    );
  const linear = (row: Box, title: string, index: string, shape: number[]): JSX.Element => (
    <At {...row}>
      <span class="layers-big">
        {title}{' '}
        <span class="feed-forward-formula">
          <Inline text={`× W${index}^T^ + b${index}`} />
        </span>
      </span>
      <small>{`W${index}: ${formatShape(shape)}`}</small>
    </At>
  );
  return (
    <>
      <Wires>
        <Funnel from={input} to={hidden} />
        <Funnel from={activated} to={output} />
      </Wires>
      {caption(input, words.input, data.input)}
      <At {...input}>
        <VectorBars data={data.input} {...input} />
      </At>
      {linear(rows.widen, words.widen, '₁', [units, width])}
      {caption(hidden, words.hidden, data.hidden)}
      <At {...hidden}>
        <VectorBars data={data.hidden} {...hidden} span={span} along={during(time, 0)} />
      </At>
      <At {...rows.relu}>
        <span class="layers-big feed-forward-relu">
          <svg viewBox="0 0 40 22" aria-hidden="true">
            <path d="M2 19h19L38 3" />
          </svg>
          ReLU <span class="feed-forward-formula">max(0, x)</span>
        </span>
      </At>
      {caption(activated, words.activated, data.activated)}
      <At {...activated} y={mix(hidden.y, activated.y, cut)} opacity={Number(time > 1)}>
        <VectorBars data={data.activated} {...activated} span={top} />
      </At>
      {linear(rows.narrow, words.narrow, '₂', [width, units])}
      {caption(output, words.output, data.output)}
      <At {...output}>
        <VectorBars data={data.output} {...output} along={during(time, 2)} />
      </At>
    </>
  );
}
