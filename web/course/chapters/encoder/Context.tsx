import type { JSX } from 'preact';
import { clamp, formatFixed, Labels, labelDepth, rem, type Size } from '../../../figures/index.ts';
import {
  Callout,
  choiceSetting,
  currentToken,
  type DataOf,
  focusToken,
  inLanguage,
  Segmented,
  state,
  TextField,
  Toolbar,
  textSetting,
  useLive,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { ChipRow, stageName } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

/** Words with two meanings, each at the same place in both sentences, so that only its neighbours differ. */
const PAIRS = {
  light: { first: 'Turn on the light.', second: 'This bag is light.', token: 3 },
  left: { first: 'He just left home.', second: 'Use your left hand.', token: 2 },
  watch: { first: 'We often watch movies.', second: 'My new watch stopped.', token: 2 },
} as const;
type PairName = keyof typeof PAIRS;
const NAMES = Object.keys(PAIRS) as PairName[];

const chosenPair = choiceSetting('encoder.pair', ['', 'own', ...NAMES]);
const secondSentence = textSetting('encoder.second');

const degreesOf = (cosine: number): number => (Math.acos(clamp(cosine, -1, 1)) * 180) / Math.PI;
const formatAngle = (cosine: number): string => `${formatFixed(degreesOf(cosine), 0)}°`;

export function Context(): JSX.Element {
  const words = chapterWords();
  const { model } = state;
  const readsEnglish =
    !view().readsIds && (model.kind === 'random' || (model.kind === 'bundled' && model.name !== 'pocket'));
  const pair = readsEnglish ? chosenPair.value || (state.text === null ? 'light' : 'own') : 'own';
  const own = { first: '', second: secondSentence.value, token: currentToken('encoder') };
  const data = useQuery('encoder.context', pair === 'own' ? own : PAIRS[pair]);
  const drift = data?.drift ?? [];
  const playback = usePlayback(1, 2.5, `${pair} ${data === undefined}`);
  const [first, second] = data?.sentences ?? [];
  const last = drift.at(-1);
  useLive(data && { token: first?.labels[first.place] ?? null, angle: last ? formatAngle(last.likeness) : null });
  const sentence = (one: typeof first, side: 'first' | 'second'): JSX.Element | undefined =>
    one && (
      <div class="encoder-sentence" data-side={side}>
        <ChipRow
          name={words[side]}
          tokens={one.labels}
          active={one.place}
          size="large"
          onPick={pair === 'own' && side === 'first' ? (place) => focusToken('encoder', place) : undefined}
        />
      </div>
    );
  return (
    <>
      <Toolbar>
        {readsEnglish && (
          <Segmented<'own' | PairName>
            label={words.word}
            hideLabel
            options={[...NAMES, { value: 'own', label: words.own }]}
            value={pair}
            onChange={chosenPair.set}
          />
        )}
        {pair === 'own' && (
          <TextField label={words.second} hideLabel placeholder={words.typeSecond} setting={secondSentence} />
        )}
      </Toolbar>
      {sentence(first, 'first')}
      {last && <div class="encoder-heading">{words.gap}</div>}
      {data && !last && <Callout tone="warn">{data.refusal ? inLanguage(data.refusal) : words.nothingShared}</Callout>}
      <Diagram name={words.steps.context.title} least={14}>
        {(size) => last && <Drift {...{ drift, size }} along={playback.time} />}
      </Diagram>
      {sentence(second, 'second')}
    </>
  );
}

interface DriftProps {
  drift: DataOf<'encoder.context'>['drift'];
  size: Size;
  along: number;
}

/** The stage's height stands for the widest angle, but never for fewer degrees than this. */
const LEAST_ANGLE = 10;

/** Two lanes, as far apart as the angle between the two vectors. */
function Drift({ drift, size: { width, height }, along }: DriftProps): JSX.Element {
  const names = drift.map(stageName);
  const foot = labelDepth(names, 'bottom', width);
  const [pitch, middle] = [width / drift.length, (height - foot) / 2];
  const angles = drift.map(({ likeness }) => degreesOf(likeness) || 0);
  const widest = Math.max(LEAST_ANGLE, ...angles);
  const points = angles.map((angle, at) => ({ x: (at + 0.5) * pitch, away: 4 + ((middle - 14) * angle) / widest }));
  const lane = (side: number): string =>
    points
      .map(({ x, away }, at) => {
        const [y, before] = [middle + side * away, middle + side * (points[at - 1]?.away ?? 0)];
        return at === 0 ? `M${x} ${y}` : `C${x - pitch / 2} ${before} ${x - pitch / 2} ${y} ${x} ${y}`;
      })
      .join('');
  const size = clamp(pitch * 0.3, 0.8125 * rem(), 1.4 * rem());
  const every = Math.ceil((2.5 * size) / pitch);
  return (
    <>
      <Wires>
        <g style={{ clipPath: `inset(-2rem ${100 * (1 - along)}% -2rem -2rem) view-box` }}>
          {points.map(({ x, away }, at) => (
            <path key={at} class="encoder-rung" d={`M${x} ${middle - away}V${2 * middle}`} />
          ))}
          {([-1, 1] as const).map((side) => (
            <g key={side} class="encoder-lane" data-side={side < 0 ? 'first' : 'second'}>
              <path d={lane(side)} />
              {points.map(({ x, away }, at) => (
                <circle key={at} cx={x} cy={middle + side * away} r={Math.min(9, pitch / 5)} />
              ))}
            </g>
          ))}
          {points.map(
            ({ x, away }, at) =>
              (points.length - 1 - at) % every === 0 && (
                <text
                  key={at}
                  class="encoder-angle"
                  x={x}
                  y={away > 1.7 * size ? middle : middle - away - 10 - size}
                  font-size={size}
                >
                  {formatAngle(drift[at]?.likeness ?? 1)}
                </text>
              ),
          )}
        </g>
      </Wires>
      <At x={0} y={height - foot} width={width} height={foot}>
        <Labels labels={names} side="bottom" length={width} />
      </At>
    </>
  );
}
