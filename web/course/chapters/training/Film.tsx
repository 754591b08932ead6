/** Every head of one layer as lines between tokens, above a strip of the run's earlier moments. */
import type { JSX } from 'preact';
import {
  clamp,
  Fit,
  formatCount,
  Labels,
  Legend,
  labelDepth,
  px,
  rem,
  type Size,
  Thumbnail,
  WEIGHT_SCALE,
} from '../../../figures/index.ts';
import { Fill, narrow, numberSetting, Segmented, Toolbar } from '../../kit.ts';
import { score } from '../../training/pictures.tsx';
import type { HeadPicture, Moment } from '../../training/plan.ts';
import { runWords } from '../../training/words.ts';
import { LabButtons, WhenPrepared } from './controls.tsx';
import { lab, rewound, shownMoment, trainingWords, useLab } from './lab.ts';
import './film.css';

/** Shares of the run. Most happens early. */
const FRAMES = [0, 2 / 30, 4 / 30, 7 / 30, 14 / 30, 1];
const FEW_FRAMES = [0, 3 / 30, 8 / 30, 1];
/** Weights are rounded to this many thicknesses, so that a head takes a few paths and not one for each weight. */
const THICKNESSES = 16;
/** In pixels: between two heads, and what a frame adds around its thumbnails. */
const [GAP, FRAME] = [8, 14];

/** -1 follows the clearest head. */
const chosenLayer = numberSetting('training.layer', -1, 0, 11);

interface Frame {
  step: number;
  moment: Moment | undefined;
}

/** The frame that training is heading for shows the present, and later ones are empty. */
function framesOf(shares: readonly number[]): Frame[] {
  const { moments, facts, latest } = lab;
  const tested = moments.filter((moment) => (moment.accuracy ?? moment.seenAccuracy) !== undefined);
  const steps = shares.map((share) => Math.floor(share * (facts?.steps ?? 0)));
  const reached = steps.map((wanted) => tested.find(({ step }) => step >= wanted));
  const next = reached.indexOf(undefined);
  const frames = next < 0 || reached.includes(latest) ? reached : reached.with(next, latest);
  return frames.map((moment, place) => ({ moment, step: moment?.step ?? (steps[place] as number) }));
}

const headsIn = (moment: Moment | undefined, layer: number): HeadPicture[] =>
  moment?.heads.filter((head) => head.layer === layer) ?? [];

function Fan({ picture, width, height }: Size & { picture: HeadPicture }): JSX.Element {
  const { source = [], predicted = [] } = lab.facts?.example ?? {};
  const { values, shape } = picture.weights;
  const [rows = 1, columns = 1] = shape;
  const length = height - 1.7 * rem();
  const depthOf = (labels: readonly string[]): number => Math.min(labelDepth(labels, 'left', length), width * 0.3);
  const span = width - depthOf(predicted) - depthOf(source) - GAP;
  const paths = new Map<number, string>();
  for (const [cell, weight] of values.entries()) {
    const [from, to] = [(Math.floor(cell / columns) + 0.5) / rows, ((cell % columns) + 0.5) / columns];
    const rounded = Math.round(weight * THICKNESSES) / THICKNESSES;
    if (rounded !== 0) paths.set(rounded, `${paths.get(rounded) ?? ''}M4 ${from * length}L${span - 4} ${to * length}`);
  }
  const thickest = clamp((0.4 * length) / Math.max(rows, columns), 3, 12);
  return (
    <div class="training-fan" role="img" aria-label={runWords().head(picture.layer, picture.head)} data-figure="lines">
      <b>{trainingWords().head(picture.head)}</b>
      <Labels labels={predicted} side="left" length={length} depth={depthOf(predicted)} />
      <svg width={span} height={length} aria-hidden="true">
        {[...paths].map(([weight, path]) =>
          Number.isNaN(weight) ? (
            <path key="NaN" d={path} stroke="var(--not-a-number)" />
          ) : (
            <path key={weight} d={path} stroke-width={weight * thickest} opacity={0.25 + 0.7 * weight} />
          ),
        )}
      </svg>
      <Labels labels={source} side="right" length={length} depth={depthOf(source)} />
    </div>
  );
}

interface StillProps extends Frame {
  layer: number;
  /** How many thumbnails go side by side, and the side of each in pixels. */
  across: number;
  side: number;
  chosen: boolean;
}

function Still({ step, moment, layer, across, side, chosen }: StillProps): JSX.Element {
  const words = trainingWords();
  const accuracy = moment?.accuracy ?? moment?.seenAccuracy;
  const rewind = (): void => {
    lab.pause();
    rewound.value = step;
  };
  return (
    <button type="button" title={words.rewind} disabled={!moment} aria-pressed={chosen} onClick={rewind}>
      {words.step(formatCount(step))}
      {moment && (
        <>
          <span aria-hidden="true" style={{ gridTemplateColumns: `repeat(${across}, auto)` }}>
            {headsIn(moment, layer).map(({ head, weights }) => (
              <Thumbnail key={head} data={weights} label={words.head(head)} size={side} />
            ))}
          </span>
          <b>{accuracy === undefined ? '…' : words.right(score(accuracy))}</b>
        </>
      )}
    </button>
  );
}

function Reel({ layer, width, height }: Size & { layer: number }): JSX.Element {
  const shown = shownMoment();
  const heads = headsIn(shown, layer);
  const frames = framesOf(narrow.value ? FEW_FRAMES : FRAMES);
  const down = Math.max(1, Math.floor(Math.sqrt(heads.length)));
  const across = Math.ceil(heads.length / down) || 1;
  const side = Math.floor(Math.min((width / frames.length - GAP - FRAME) / across, (0.14 * height) / down));
  const strip = down * side + 2.4 * rem() + FRAME;
  const fan = { width: (width + GAP) / across - GAP, height: (height - strip) / down - GAP };
  return (
    <div class="training-reel" style={{ gridTemplateRows: `1fr ${px(strip)}` }}>
      <div class="training-fans" style={{ gridTemplateColumns: `repeat(${across}, 1fr)` }}>
        {heads.map((picture) => (
          <Fan key={picture.head} picture={picture} {...fan} />
        ))}
      </div>
      <div class="training-film">
        {frames.map((frame, place) => (
          <Still key={place} {...frame} {...{ layer, across, side }} chosen={frame.moment === shown} />
        ))}
      </div>
    </div>
  );
}

export function Film(): JSX.Element {
  const words = trainingWords();
  const { latest, facts } = useLab();
  const layers = facts?.sizes.decoderLayers ?? 1;
  const clearest = latest?.heads[latest.clearest]?.layer ?? 0;
  const layer = chosenLayer.value < 0 ? clearest : Math.min(chosenLayer.value, layers - 1);
  return (
    <>
      <Toolbar>
        <LabButtons />
        <Segmented
          label={words.layer}
          options={Array.from({ length: layers }, (_, place) => place)}
          value={layer}
          onChange={chosenLayer.set}
        />
      </Toolbar>
      <WhenPrepared>
        <Fill class="training-screen">
          <Fit>{(size) => latest && <Reel layer={layer} {...size} />}</Fit>
        </Fill>
        <div class="training-key">
          <span>{words.filmKey(formatCount(shownMoment()?.step ?? 0))}</span>
          <Legend scale={WEIGHT_SCALE} label={runWords().weight} />
        </div>
      </WhenPrepared>
    </>
  );
}
