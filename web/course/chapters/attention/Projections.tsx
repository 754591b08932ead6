/** Where queries, keys and values come from. */
import type { JSX } from 'preact';
import {
  Caption,
  Cells,
  clamp,
  Fit,
  Labels,
  Legend,
  labelDepth,
  rem,
  type Size,
  scaleOf,
} from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import {
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  Inline,
  inLanguage,
  inLayer,
  PlayControls,
  Toolbar,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { Arrow, At, Sketch, sizeOf, tokensAlong } from './drawing.tsx';

const ROLES = ['query', 'key', 'value'] as const;

export function Projections(): JSX.Element {
  const data = useQuery('attention.projections', { prefix: inLayer('encoder.self_attention') });
  const count = view().source.length;
  const playback = usePlayback(count, Math.min(0.7, 4 / count));
  const passing = playback.time < count ? Math.floor(playback.time) : undefined;
  return (
    <>
      <Toolbar>
        <PlayControls playback={playback} />
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Fan data={data} passing={passing} {...size} />}</Fit>
      </Fill>
    </>
  );
}

/** `passing` is the token that is on its way through the three matrices. */
function Fan({
  data,
  passing,
  width,
  height,
}: Size & { data: DataOf<'attention.projections'>; passing: number | undefined }): JSX.Element {
  const words = inLanguage({ en, zh });
  const unit = rem();
  const tokens = tokensAlong(data.x, 0);
  const [count, dimensions] = sizeOf(data.x);
  const row = passing ?? Math.min(currentToken('encoder'), count - 1);
  const [line, fan, drop] = [1.6 * unit, 2.2 * unit, 1.3 * unit];
  const tight = width < 30 * unit;
  const side = clamp(Math.min(height * (count > 6 ? 0.13 : 0.22), width * 0.16), 2.5 * unit, 9 * unit);
  const block = (height - side - fan - drop - (tight ? 3 : 2) * line - 4) / 2;
  const names = Math.min(labelDepth(tokens, 'left', block), width * 0.2);
  const gap = width * 0.025;
  const long = (width - names - 2 * gap) / 3;
  const middleOf = (at: number): number => names + at * (long + gap) + long / 2;
  const x = { x: middleOf(1) - long * 0.75, y: line, width: long * 1.5, height: block };
  const matrixTop = x.y + block + fan;
  const resultTop = matrixTop + side + drop;
  const scale = scaleOf(data.x, ...data.roles.map(({ result }) => result));
  const pick = (token: number): void => focusToken('encoder', token);
  const strips = { scale, strips: 'rows', height: block, numbers: false, onSelect: pick } as const;
  const labels = <Labels labels={tokens} side="left" length={block} depth={names} active={row} onPick={pick} />;
  return (
    <>
      <At {...x} y={0} height={line}>
        <Caption title={words.input} shape={data.x.shape} />
      </At>
      <At {...x} x={x.x - names} width={names}>
        {labels}
      </At>
      <At {...x}>
        <Cells {...strips} data={data.x} width={x.width} highlights={[{ row }]} />
      </At>
      {!tight && (
        <At {...x} x={x.x + x.width + gap} width={width - x.x - x.width - gap}>
          <Legend scale={scale} label={words.vectors} width={width - x.x - x.width - gap} />
        </At>
      )}
      <At x={0} y={resultTop} width={names} height={block}>
        {labels}
      </At>
      {data.roles.map(({ weight, result }, at) => {
        const [role, middle] = [ROLES[at], middleOf(at)];
        const column = { x: middle - long / 2, width: long };
        return (
          <div key={role}>
            <At x={middle - side / 2} y={matrixTop} width={side} height={side}>
              <Cells data={weight} role={role} width={side} height={side} numbers={false} />
            </At>
            <At x={column.x - gap} y={matrixTop} width={(long - side) / 2 + gap - 4} height={side} align="center end">
              <Caption
                title={<Inline text={`× W~${'QKV'[at]}~^T^`} />}
                role={role}
                align="end"
                shape={tight ? undefined : weight.shape}
              />
            </At>
            <At {...column} y={resultTop} height={block}>
              <Cells
                {...strips}
                data={result}
                width={long}
                highlights={[{ row, role }]}
                revealed={passing === undefined ? undefined : (passing + 1) * dimensions}
              />
            </At>
            <At {...column} y={resultTop + block + 4} height={line} align="start center">
              <Caption title={[words.queries, words.keys, words.values][at]} role={role} shape={result.shape} />
            </At>
          </div>
        );
      })}
      <Sketch width={width} height={height}>
        {ROLES.map((role, at) => {
          const [middle, start, end] = [middleOf(at), x.y + block + 4, matrixTop - 3];
          return (
            <g key={role}>
              <Arrow
                path={`M${middleOf(1) + (at - 1) * gap} ${start}C${middleOf(1) + (at - 1) * gap} ${end} ${middle} ${start - 6} ${middle} ${end}`}
                tip={[middle, end]}
                turn={90}
                colour={role}
              />
              <Arrow
                path={`M${middle} ${matrixTop + side + 3}V${resultTop - 3}`}
                tip={[middle, resultTop - 3]}
                turn={90}
                colour={role}
              />
            </g>
          );
        })}
      </Sketch>
    </>
  );
}
