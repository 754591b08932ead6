/** The opening screen: the whole model at work on the reader's sentence. */
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { Fit, formatPercent, px, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import {
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  goToPart,
  inLanguage,
  layerCount,
  type Part,
  PlayControls,
  type Stack,
  Toolbar,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import { type FlowLayout, layOutFlow } from './flow-layout.ts';
import { Key } from './Key.tsx';
import { LaneLabels } from './LaneLabels.tsx';
import { Ribbons } from './Ribbons.tsx';
import { Tiles } from './Tiles.tsx';

type Data = DataOf<'overview.flow'>;

/** However long the output, writing it takes no more than this many seconds. */
const LONGEST_SHOW = 9;

export function Flow(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('overview.flow', undefined);
  const count = data?.written.length ?? 0;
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
        <Key ribbon={words.allLayersKey} />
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
  const followed = reader !== undefined && reader < data.source.length ? reader : undefined;
  const emphasis = (at: number) => (at === active ? 'strong' : moving ? 'faint' : undefined);
  // The followed token is drawn last, over the others.
  const lanes = [...Array(filled).keys()].sort((a, b) => Number(a === active) - Number(b === active));
  const motion = moving ? (active < 0 ? 'encoder' : 'decoder') : undefined;
  return (
    <div class="overview-picture" data-figure="flow" data-motion={motion} style={{ '--beat': `${seconds}s` }}>
      <svg {...size} role="img" aria-label={words.flowName}>
        <linearGradient id={gradient} gradientUnits="userSpaceOnUse" x2={0} y1={y.encoded + tile} y2={y.informed}>
          <stop offset={0.1} stop-color="var(--key)" />
          <stop offset={0.9} stop-color="var(--attention)" />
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
              emphasis={followed === undefined ? undefined : query === followed ? 'strong' : 'faint'}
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
              {!target.turned && (
                <text class="overview-chance" x={target.centres[query]} y={y.written + target.depth + rem()}>
                  {formatPercent(data.chances[query] ?? 0)}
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
        onPick={(place) => setReader(place === followed ? undefined : place)}
      />
      <LaneLabels
        tokens={data.written}
        lanes={target}
        y={y.written}
        end="bottom"
        name={words.output}
        active={active < 0 ? undefined : active}
        {...{ filled, onPick }}
      />
      <Parts layout={layout} />
    </div>
  );
}

const go = (part: Part) => (): void => goToPart(part);

/** A stack of layers, drawn as a pile of cards. */
function Card(props: { stack: Stack; layout: FlowLayout; top: number; bottom: number }): JSX.Element {
  const { width, tile } = props.layout;
  const sheets = Math.min(layerCount(props.stack), 3);
  const step = 4;
  const [top, bottom] = [props.top + tile / 2, props.bottom + tile / 2];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut for the pointer; the stack's button does the same.
    <g class="overview-card" onClick={go(props.stack)}>
      {Array.from({ length: sheets }, (_, at) => sheets - 1 - at).map((behind) => (
        <rect
          key={behind}
          x={1 + behind * step}
          y={top + behind * step}
          width={width - 2 - 2 * behind * step}
          height={bottom - top}
          rx={0.8 * rem()}
        />
      ))}
    </g>
  );
}

/** The token just written goes back in at the top of the next lane. */
function Feedback({ layout: { target, tile, y }, place }: { layout: FlowLayout; place: number }): JSX.Element {
  const [from = 0, to = 0] = target.centres.slice(place - 1);
  const [gap, entry, height] = [(from + to) / 2, to - target.tile / 2 - 1, y.informed + tile / 2];
  const turn = Math.min(8, (entry - gap) * 0.6);
  const exit = y.written - 3;
  const line = `M${from + target.tile / 4} ${y.written}Q${gap} ${exit} ${gap} ${exit - 14}V${height + turn}q0 ${-turn} ${turn} ${-turn}H${entry}`;
  return (
    <g class="overview-feedback">
      <path d={line} pathLength={1} />
      <path d={`M${entry - 4} ${height - 4}l4 4l-4 4`} pathLength={1} />
    </g>
  );
}

/** The names of the parts, beside the lanes. Each leads to its chapter. */
function Parts({ layout: { gutter, source, target, tile, y } }: { layout: FlowLayout }): JSX.Element {
  const { parts, layers } = inLanguage({ en, zh });
  const link = (part: keyof typeof parts): JSX.Element => (
    <button type="button" onClick={go(part)}>
      {parts[part]}
    </button>
  );
  const stack = (name: Stack): JSX.Element => (
    <button type="button" class="overview-stack" onClick={go(name)}>
      {parts[name]} <small>{layers(layerCount(name))}</small>
    </button>
  );
  const between = (top: number, bottom: number) => ({ top: px((top + bottom + tile) / 2) });
  if (!gutter) {
    return (
      <div class="overview-parts" data-over="true">
        <div style={between(y.embedded, y.encoded)}>{stack('encoder')}</div>
        <div style={between(y.informed, y.decoded)}>{stack('decoder')}</div>
      </div>
    );
  }
  return (
    <div class="overview-parts" style={{ width: px(gutter) }}>
      <div style={{ top: px(y.embedded + tile / 2) }} data-above="true" data-roomy={source.turned}>
        {link('encoder.ids')}
        {link('encoder.embedding')}
        {link('encoder.position')}
      </div>
      <div style={between(y.embedded, y.encoded)}>
        {stack('encoder')}
        {link('encoder.self_attention')}
        {link('encoder.feed_forward')}
      </div>
      <div style={between(y.encoded + 8, y.informed)}>{link('decoder.cross_attention')}</div>
      <div style={between(y.informed, y.decoded)}>
        {stack('decoder')}
        {link('decoder.self_attention')}
        {link('decoder.feed_forward')}
      </div>
      <div style={{ top: px(y.written + (target.turned ? 0.9 * rem() : target.depth / 2)) }}>
        {link('output.probabilities')}
      </div>
    </div>
  );
}
