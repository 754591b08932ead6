import { Fragment, type JSX } from 'preact';
import { Cells, formatShape, Labels, Legend, labelDepth, rem, type Size, scaleOf } from '../../../figures/index.ts';
import {
  type DataOf,
  flagSetting,
  narrow,
  PlayControls,
  Toggle,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { Arrow, At, type Box, bottomOf, Diagram, during, middleOf, rowsOf, Wires } from '../../layers/Diagram.tsx';
import { layerWords, SublayerPicker, spotIn, sublayerName, TokenPicker } from '../../layers/spot.tsx';
import { axisWidth, type Span, spanOf, VectorBars } from '../../layers/VectorBars.tsx';
import { chapterWords } from './words.ts';

const whole = flagSetting('norm.whole');

const FLOW = { pre: ['input', 'norm', 'branch', 'sum'], post: ['input', 'branch', 'sum', 'norm'] } as const;

export function Residual(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.sublayer', { ...spotIn(), whole: whole.value });
  const playback = usePlayback(3, 1.1, data === undefined);
  useLive(data && { cut: data.hasResidual ? null : '' });
  return (
    <>
      <Toolbar>
        <SublayerPicker />
        <Toggle label={words.allTokens} setting={whole} />
        {!whole.value && <PlayControls playback={playback} />}
      </Toolbar>
      {!whole.value && <TokenPicker />}
      <Diagram name={words.steps.residual.title} least={23}>
        {(size) => data && <Wiring {...{ data, size }} time={playback.time} />}
      </Diagram>
    </>
  );
}

function Wiring({ data, size, time }: { data: DataOf<'norm.sublayer'>; size: Size; time: number }): JSX.Element {
  const words = chapterWords();
  const flow = FLOW[data.order];
  const road = 0.3 * rem();
  const left = road + (narrow.value ? 4.6 : 5.8) * rem();
  const labels = data.labels;
  const right = data.whole ? labelDepth(labels, 'right', size.height / 6) : axisWidth();
  const height = size.height - (data.whole ? 1.6 * rem() : 0);
  const area = { x: left, y: 0, width: size.width - left - right, height };

  const tensors = flow.map((name) => data[name]);
  // One scale for all four, each in a row as tall as its own range.
  const least = (spanOf(...tensors).high - spanOf(...tensors).low) / 5;
  const spans = flow.map((name) => {
    const { low, high } = spanOf(data[name], ...(name === 'sum' ? [data.input] : []));
    return { low: Math.min(low, -least), high: Math.max(high, least) };
  });
  const ranges = spans.map(({ low, high }) => (data.whole ? 1 : high - low));
  const [a = 1, b = 1, c = 1, d = 1] = ranges;
  const link = (a + b + c + d) * (data.whole ? 0.115 : 0.15);
  const rows = rowsOf(area, { a, ab: link, b, bc: link, c, cd: link, d });
  const [boxes, links] = [
    [rows.a, rows.b, rows.c, rows.d],
    [rows.ab, rows.bc, rows.cd],
  ];
  const scale = scaleOf(...tensors);
  const centre = left + area.width / 2;
  const sumLink = links[flow.indexOf('sum') - 1] as Box;
  const [start, join, bend] = [middleOf(rows.a), middleOf(sumLink), 0.9 * rem()];
  const blocks = {
    norm: (
      <span class="layers-block" data-kind="norm">
        {layerWords().norm}
      </span>
    ),
    branch: (
      <span class="layers-block" data-kind={data.sublayer}>
        {sublayerName(data.sublayer)}
      </span>
    ),
    sum: data.hasResidual && <span class="layers-plus">+</span>,
  };
  return (
    <>
      <Wires>
        {data.hasResidual && (
          <Arrow
            from={`M${road + (narrow.value ? 1 : 2) * bend} ${start}H${road + bend}q${-bend} 0 ${-bend} ${bend}V${join - bend}q0 ${bend} ${bend} ${bend}`}
            to={[centre - rem(), join]}
            heading="right"
            tone="residual"
          />
        )}
        {links.map((box, at) => (
          <Arrow key={at} from={`M${centre} ${box.y}`} to={[centre, bottomOf(box)]} />
        ))}
      </Wires>
      {data.hasResidual && (
        <At x={left} y={join - 1.5 * rem()} width={area.width / 2 - 1.5 * rem()} height={1.4 * rem()} class="norm-road">
          {narrow.value ? words.residual : words.road}
        </At>
      )}
      {flow.map((name, at) => {
        const [box, above] = [boxes[at] as Box, links[at - 1]];
        const along = at === 0 ? 1 : during(time, at - 1);
        const from = name === 'sum' && data.hasResidual ? data.input : undefined;
        return (
          <Fragment key={name}>
            {above && name !== 'input' && (
              <At {...above} y={above.y - (name === 'sum' ? 0 : 3)}>
                {blocks[name]}
              </At>
            )}
            <At {...box} x={road + bend} width={left - road - bend - 0.6 * rem()} align="end">
              <b>{words.tensors[name]}</b>
              <small>{formatShape(data[name].shape)}</small>
            </At>
            <At {...box} opacity={data.whole || at === 0 || time > at - 1 ? 1 : 0.15}>
              {data.whole ? (
                <Cells data={data[name]} {...box} scale={scale} />
              ) : (
                <VectorBars data={data[name]} {...box} span={spans[at] as Span} {...{ along, from }} />
              )}
            </At>
            {data.whole && (
              <At {...box} x={size.width - right} width={right}>
                <Labels labels={labels} side="right" length={box.height} depth={right} />
              </At>
            )}
          </Fragment>
        );
      })}
      {data.whole && (
        <At {...area} y={height} height={size.height - height}>
          <Legend scale={scale} />
        </At>
      )}
    </>
  );
}
