import type { JSX } from 'preact';
import { Legend, scaleOf } from '../../../figures/index.ts';
import { currentToken, PlayControls, Toolbar, useLive, usePlayback, useQuery } from '../../kit.ts';
import { Diagram } from '../../layers/Diagram.tsx';
import { Lanes } from './Lanes.tsx';
import { chapterWords } from './words.ts';

export function Shift(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.shift', undefined);
  const lanes = data?.columns ?? [];
  const playback = usePlayback(lanes.length, Math.min(1, 12 / lanes.length), lanes.map(({ reads }) => reads).join());
  const { time, length } = playback;
  useLive(data && { start: lanes[0]?.reads, own: data.ownTarget ? '' : null });
  return (
    <>
      <div class="decoder-heading">
        <b class="decoder-writes">{words.writes}</b>
        <Toolbar>
          <PlayControls playback={playback} />
        </Toolbar>
      </div>
      <Diagram name={words.steps.shift.title} least={17}>
        {(size) =>
          data && (
            <Lanes
              name={words.positions}
              {...{ lanes, time }}
              {...size}
              fedBack
              focus={time < length ? Math.floor(time) : currentToken('decoder')}
            />
          )
        }
      </Diagram>
      <div class="decoder-heading">
        <b>{words.reads}</b>
        <Legend scale={scaleOf(...lanes.map(({ vector }) => vector))} label={words.lastVector} />
      </div>
    </>
  );
}
