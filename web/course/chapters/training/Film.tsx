/** Every head of one layer, at a few moments of the run. */
import type { JSX } from 'preact';
import { Fit, formatCount, Legend, rem, Thumbnail, WEIGHT_SCALE } from '../../../figures/index.ts';
import { Fill, goTo, narrow, numberSetting, Segmented, Toolbar } from '../../kit.ts';
import type { Moment } from '../../training/plan.ts';
import { runWords } from '../../training/words.ts';
import { LabButtons, score, WhenPrepared } from './controls.tsx';
import { lab, rewound, trainingWords, useLab } from './lab.ts';

/** Shares of the run. Most happens early. */
const FRAMES = [0, 2 / 30, 4 / 30, 7 / 30, 14 / 30, 1];
const FEW_FRAMES = [0, 3 / 30, 8 / 30, 1];
/** In pixels: between two pictures, and around one. */
const [GAP, FRAME] = [8, 4];

/** -1 follows the clearest head. */
const chosenLayer = numberSetting('training.layer', -1, 0, 11);

/** The frame that training is heading for shows the present, and later ones are empty. */
function framesOf(shares: readonly number[]): (Moment | undefined)[] {
  const { moments, facts, latest } = lab;
  const tested = moments.filter((moment) => (moment.accuracy ?? moment.seenAccuracy) !== undefined);
  const frames = shares.map((share) => tested.find(({ step }) => step >= Math.floor(share * (facts?.steps ?? 0))));
  const next = frames.indexOf(undefined);
  return next < 0 || frames.includes(latest) ? frames : frames.with(next, latest);
}

function rewindTo({ step }: Moment): void {
  lab.pause();
  rewound.value = step;
  goTo('training/learn');
}

export function Film(): JSX.Element {
  const [words, shared] = [trainingWords(), runWords()];
  const { latest, facts } = useLab();
  const layers = facts?.sizes.decoderLayers ?? 1;
  const clearest = latest?.heads[latest.clearest]?.layer ?? 0;
  const layer = chosenLayer.value < 0 ? clearest : Math.min(chosenLayer.value, layers - 1);
  const frames = framesOf(narrow.value ? FEW_FRAMES : FRAMES);
  const heads = Array.from({ length: facts?.sizes.heads ?? 0 }, (_, head) => head);
  const shape = latest?.heads[0]?.weights.shape ?? [];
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
        <Fill class="training-tall">
          <Fit>
            {({ width, height }) => {
              const across = (width - (narrow.value ? 1 : 3.8) * rem()) / frames.length;
              const size = Math.floor(Math.min(across, (height - 3.4 * rem()) / heads.length)) - GAP - FRAME;
              const box = { width: `${size}px`, height: `${size}px` };
              return (
                <div class="training-film" style={{ gridTemplateRows: `repeat(${heads.length + 1}, auto)` }}>
                  <span />
                  {heads.map((head) => (
                    <b key={head}>{narrow.value ? head : words.head(head)}</b>
                  ))}
                  {frames.flatMap((moment, column) => {
                    const accuracy = moment?.accuracy ?? moment?.seenAccuracy;
                    return [
                      moment ? (
                        <button key={column} type="button" title={words.rewind} onClick={() => rewindTo(moment)}>
                          {words.step(formatCount(moment.step))}
                          <span>{accuracy === undefined ? '…' : words.right(score(accuracy))}</span>
                        </button>
                      ) : (
                        <span key={column} />
                      ),
                      ...heads.map((head) =>
                        moment ? (
                          <Thumbnail
                            key={`${column} ${head}`}
                            data={moment.heads[layer * heads.length + head]?.weights}
                            label={`${shared.head(layer, head)}, ${words.step(formatCount(moment.step))}`}
                            size={size}
                          />
                        ) : (
                          <span key={`${column} ${head}`} class="training-unexposed" style={box} />
                        ),
                      ),
                    ];
                  })}
                </div>
              );
            }}
          </Fit>
        </Fill>
        <div class="training-key">
          <span>{words.filmAxes(shape[0] ?? 0, shape[1] ?? 0)}</span>
          <Legend scale={WEIGHT_SCALE} label={shared.weight} />
        </div>
      </WhenPrepared>
    </>
  );
}
