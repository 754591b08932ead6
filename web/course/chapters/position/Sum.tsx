import type { JSX } from 'preact';
import {
  Caption,
  Cells,
  clamp,
  Fit,
  Labels,
  Legend,
  labelDepth,
  px,
  rem,
  type Scale,
  type Size,
  useSelectedIn,
} from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import {
  type DataOf,
  Fill,
  flagSetting,
  inLanguage,
  labelsOf,
  narrow,
  PlayControls,
  Toggle,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/position.ts';
import { At } from '../embedding/At.tsx';

const whole = flagSetting('position.whole');

/** Copies of the words and of the positions slide onto one another, and become their sum. */
export function Sum(): JSX.Element {
  const words = inLanguage({ en, zh });
  const { width } = view().config;
  // Close up, the cells are large enough to show their numbers.
  const dimensions = Math.min(width, whole.value ? width : narrow.value ? 6 : 12);
  const data = useQuery('position.sum', { dimensions });
  const playback = usePlayback(data ? 3 : 0, 0.9);
  const scale: Scale = { kind: 'diverging', limit: data?.limit ?? 1 };
  useLive({ switchedOff: view().switches.noPositions ? words.positionsOff : null });
  return (
    <>
      <Fill class="overview-tall">
        <Fit>{(size) => data && <Picture {...{ data, size, scale }} time={playback.time} />}</Fit>
      </Fill>
      <div class="overview-foot">
        <Toolbar>
          <PlayControls playback={playback} />
          <Toggle label={words.allDimensions} setting={whole} />
        </Toolbar>
        <Legend scale={scale} label={words.someDimensions(dimensions, width)} />
      </div>
    </>
  );
}

const eased = (time: number): number => (1 - Math.cos(Math.PI * clamp(time, 0, 1))) / 2;

interface PictureProps {
  data: DataOf<'position.sum'>;
  size: Size;
  scale: Scale;
  time: number;
}

function Picture({ data: { tokens, slices }, size, scale, time }: PictureProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const selected = useSelectedIn(slices[2]);
  // A long sentence needs the whole height for its rows, so its three maps stand side by side.
  const stacked = (size.height / 3 - 2 * rem()) / tokens.length >= 0.78 * rem();
  const title = (stacked ? 1.9 : 2.9) * rem();
  const height = (stacked ? size.height / 3 : size.height) - title;
  const labels = labelsOf(tokens);
  const depth = Math.min(labelDepth(labels, 'left', height), size.width * 0.25);
  const gap = size.width * 0.035;
  const width = stacked ? size.width - depth - 3 : (size.width - depth - 3 - 2 * gap) / 3;
  const corner = (at: number) =>
    stacked ? { x: depth, y: title + at * (title + height) } : { x: depth + at * (width + gap), y: title };
  const cells = { scale, width, height } as const;
  return (
    <>
      {slices.map((slice, at) => {
        const { x, y } = corner(at);
        return (
          <div key={at}>
            <At
              x={x}
              y={y - title + (stacked ? 0.3 * rem() : 0)}
              width={width}
              class={stacked ? 'position-term' : 'embedding-caption'}
            >
              <Caption
                title={words.terms[at]}
                shape={slice.tensor.shape.slice(1)}
                align={stacked ? 'left' : 'center'}
              />
            </At>
            {(stacked || at === 0) && (
              <At x={0} y={y}>
                <Labels
                  labels={stacked && at === 1 ? labels.map((_, place) => `${place}`) : labels}
                  side="left"
                  length={height}
                  depth={depth}
                  active={selected?.row}
                />
              </At>
            )}
            <At x={x} y={y}>
              <Cells data={slice} {...cells} revealed={at === 2 && time < 2 ? 0 : undefined} />
            </At>
          </div>
        );
      })}
      {time < 3 &&
        slices.slice(0, 2).map((slice, at) => {
          const [from, to, along] = [corner(at), corner(2), eased(time - at)];
          const style = {
            left: px(from.x + (to.x - from.x) * along),
            top: px(from.y + (to.y - from.y) * along),
            opacity: (at ? 1 - along / 2 : 1) * (1 - eased(time - 2)),
          };
          return (
            <div key={at} class="position-copy" style={style} inert>
              <Cells data={slice} {...cells} inspectable={false} />
            </div>
          );
        })}
    </>
  );
}
