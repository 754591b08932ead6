/** The opening screen: the whole model at work on the reader's sentence. */
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { Fit, formatPercent, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import {
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  inLanguage,
  PlayControls,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import { Card, Feedback, go, Parts } from './FlowParts.tsx';
import { layOutFlow } from './flow-layout.ts';
import { Key } from './Key.tsx';
import { LaneLabels } from './LaneLabels.tsx';
import { Ribbons } from './Ribbons.tsx';
import { Tiles } from './Tiles.tsx';
import './motion.css';

type Data = DataOf<'overview.flow'>;

/** However long the output, writing it takes no more than this many seconds. */
const LONGEST_SHOW = 9;

export function Flow(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('overview.flow', undefined);
  const count = data?.written.length ?? 0;
  useLive({ forced: view().ownTarget ? words.forced : null });
  const seconds = Math.min(0.8, LONGEST_SHOW / (count + 1));
  // The first beat is the encoder's. Each of the others writes one token.
  const playback = usePlayback(data ? count + 1 : 0, seconds);
  const beat = Math.floor(playback.time);
  const finished = beat > count;
  const active = finished ? Math.min(currentToken('decoder'), count - 1) : beat - 1;
  const pick = (place: number): void => {
    focusToken('decoder', place);
    playback.seek(count + 1);
  };
  const moving = playback.playing;
  const picture = useMemo(
    () => (
      <Fit>
        {(size) =>
          data && <Picture {...{ data, size, active, moving, seconds }} filled={Math.min(beat, count)} onPick={pick} />
        }
      </Fit>
    ),
    [data, beat, active, moving],
  );
  return (
    <>
      <Fill class="overview-tall">{picture}</Fill>
      <div class="overview-foot">
        <Toolbar>
          <PlayControls playback={playback} />
        </Toolbar>
        <Key ribbon={words.allLayersKey} arrow={words.feedbackKey} />
      </div>
    </>
  );
}

interface PictureProps {
  data: Data;
  size: Size;
  /** How many tokens have been written. */
  filled: number;
  /** The one being written or followed; -1 while the encoder is at work. */
  active: number;
  moving: boolean;
  seconds: number;
  onPick(place: number): void;
}

function Picture({ data, size, filled, active, moving, seconds, onPick }: PictureProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const gradient = useId();
  const [reader, setReader] = useState<number | undefined>(undefined);
  const layout = layOutFlow(size, data.source, data.written);
  const { source, target, tile, y } = layout;
  const picked = reader !== undefined && reader < data.source.length ? reader : undefined;
  // Unless the reader picks one, the source token that the active lane attends to most.
  const followed = picked ?? data.favourites[active];
  const emphasis = (at: number) => (at === active ? 'strong' : undefined);
  // The followed token is drawn last, over the others.
  const lanes = [...Array(filled).keys()].sort((a, b) => Number(a === active) - Number(b === active));
  const chanceOf = (at: number): string => {
    const chance = data.chances[at];
    const hasRoom = !target.turned && (at === active || target.tile > 2.1 * rem());
    return hasRoom && chance !== undefined ? formatPercent(chance) : '';
  };
  const motion = moving ? (active < 0 ? 'encoder' : 'decoder') : undefined;
  return (
    <div class="overview-picture" data-figure="flow" data-motion={motion} style={{ '--beat': `${seconds}s` }}>
      <svg {...size} role="img" aria-label={words.flowName}>
        <linearGradient id={gradient} gradientUnits="userSpaceOnUse" x2={0} y1={y.encoded + tile} y2={y.informed}>
          <stop class="overview-gold" offset={0.08} stop-color="var(--key)" />
          <stop offset={0.92} stop-color="var(--attention)" />
        </linearGradient>
        <Card stack="encoder" layout={layout} top={y.embedded} bottom={y.encoded} />
        <Card stack="decoder" layout={layout} top={y.informed} bottom={y.decoded} />
        {source.centres.map((x, at) => (
          <path key={at} class="overview-stem" d={`M${x} ${source.depth}V${y.embedded}`} />
        ))}

        <g class="overview-reading" fill="var(--attention)">
          {source.centres.map((_, query) => (
            <Ribbons
              key={query}
              weights={data.reading}
              query={query}
              from={{ lanes: source, y: y.embedded + tile }}
              to={{ lanes: source, y: y.encoded }}
              emphasis={query === followed ? 'strong' : picked === undefined ? undefined : 'faint'}
            />
          ))}
        </g>
        {lanes.map((query) => (
          <g key={query} class="overview-lane" data-active={query === active}>
            <g class="overview-looking" fill={`url(#${gradient})`}>
              <Ribbons
                weights={data.lookingBack}
                query={query}
                from={{ lanes: source, y: y.encoded + tile }}
                to={{ lanes: target, y: y.informed }}
                emphasis={emphasis(query)}
              />
            </g>
            <g class="overview-writing" fill="var(--attention)">
              <Ribbons
                weights={data.writing}
                query={query}
                from={{ lanes: target, y: y.informed + tile }}
                to={{ lanes: target, y: y.decoded }}
                emphasis={emphasis(query)}
              />
              <path class="overview-stem" d={`M${target.centres[query]} ${y.decoded + tile}V${y.written}`} />
              {chanceOf(query) && (
                <text class="overview-chance" x={target.centres[query]} y={y.written + target.depth + rem()}>
                  {chanceOf(query)}
                </text>
              )}
            </g>
          </g>
        ))}

        <Tiles vectors={data.embedded} lanes={source} y={y.embedded} height={tile} onClick={go('encoder.embedding')} />
        <g class="overview-encoded">
          <Tiles
            vectors={data.encoded}
            lanes={source}
            y={y.encoded}
            height={tile}
            active={followed}
            onClick={go('encoder')}
          />
        </g>
        <g class="overview-informed">
          <Tiles
            vectors={data.informed}
            lanes={target}
            y={y.informed}
            height={tile}
            {...{ filled, active }}
            onClick={go('decoder.cross_attention')}
          />
        </g>
        <g class="overview-decoded">
          <Tiles
            vectors={data.decoded}
            lanes={target}
            y={y.decoded}
            height={tile}
            {...{ filled, active }}
            onClick={go('output.logits')}
          />
        </g>
        {active > 0 && <Feedback key={active} layout={layout} place={active} />}
      </svg>
      <LaneLabels
        tokens={data.source}
        lanes={source}
        y={0}
        end="top"
        name={words.source}
        active={followed}
        onPick={(place) => setReader(place === picked ? undefined : place)}
      />
      <LaneLabels
        tokens={data.written}
        lanes={target}
        y={y.written}
        end="bottom"
        name={words.output}
        active={active < 0 ? undefined : active}
        filled={filled}
        onPick={(place) => {
          setReader(undefined);
          onPick(place);
        }}
      />
      <Parts layout={layout} />
    </div>
  );
}
