import { Fragment, type JSX } from 'preact';
import { Cells, clamp, formatFixed, formatPercent, Legend, rem, type Size } from '../../../figures/index.ts';
import {
  currentToken,
  type DataOf,
  fill,
  narrow,
  PlayControls,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { Arrow, At, Diagram, during, mix, Wires } from '../../layers/Diagram.tsx';
import { fullStageName, stageName, TokenPicker } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

export function Journey(): JSX.Element {
  const data = useQuery('encoder.journey', { token: currentToken('encoder') });
  const count = data?.stages.length ?? 1;
  const playback = usePlayback(count - 1, Math.min(0.6, 5 / count), data === undefined);
  useLive(data && { token: data.label, likeness: formatFixed(data.stages.at(-1)?.likeness ?? 0) });
  return (
    <>
      <Toolbar>
        <TokenPicker stack="encoder" />
        <PlayControls playback={playback} />
      </Toolbar>
      <Diagram name={chapterWords().steps.journey.title} least={Math.max(20, 4 + 1.75 * count)}>
        {(size) => data && <Descent {...{ data, size }} time={playback.time} />}
      </Diagram>
    </>
  );
}

function Descent({ data, size, time }: { data: DataOf<'encoder.journey'>; size: Size; time: number }): JSX.Element {
  const words = chapterWords();
  const [head, foot, gap] = [2.2 * rem(), 1.7 * rem(), 0.7 * rem()];
  const [left, right] = [(narrow.value ? 4.6 : 10.6) * rem(), (narrow.value ? 3.2 : 7) * rem()];
  const pitch = (size.height - head - foot) / data.stages.length;
  const strip = { x: left + gap, width: size.width - left - right - 2 * gap, height: pitch * 0.8 };
  const top = (place: number): number => head + (place + 0.1) * pitch;
  const roomy = pitch > 2.9 * rem() && !narrow.value;
  const meter = right - 2.7 * rem();
  return (
    <>
      <At {...strip} y={0} height={head}>
        <b>{fill(words.vectorOf, { token: data.label })}</b>
      </At>
      <At x={size.width - right} y={0} width={right} height={head} align="end" class="encoder-heading">
        {narrow.value ? words.cosine : words.likeStart}
      </At>
      <Wires>
        <Arrow from={`M${left / 2} ${top(0.4)}`} to={[left / 2, top(data.stages.length - 0.6)]} tone="residual" />
      </Wires>
      {data.stages.map((stage, at) => {
        const along = at === 0 ? 1 : during(time, at - 1);
        const row = { y: top(at), height: strip.height };
        return (
          <Fragment key={stage.tensor}>
            <At x={0} width={left} {...row}>
              <span class="layers-block encoder-stage" data-kind={stage.kind}>
                {narrow.value ? stageName(stage) : fullStageName(stage)}
                {roomy && stage.heard && (
                  <small>
                    {fill(words.heard, { share: formatPercent(stage.heard.weight), token: stage.heard.label })}
                  </small>
                )}
              </span>
            </At>
            <At {...strip} y={mix(top(at - 1), top(at), along)} opacity={along}>
              <Cells data={stage.vector} {...strip} />
            </At>
            <At x={size.width - right} width={right} {...row} opacity={along} class="encoder-likeness">
              {!narrow.value && (
                <span style={{ width: `${meter}px` }}>
                  <span style={{ width: `${100 * clamp(stage.likeness || 0, 0, 1)}%` }} />
                </span>
              )}
              <b>{formatFixed(stage.likeness)}</b>
            </At>
          </Fragment>
        );
      })}
      <At x={0} y={size.height - foot} width={size.width} height={foot}>
        <Legend scale={{ kind: 'diverging', limit: 1 }} label={words.ownScale} />
      </At>
    </>
  );
}
