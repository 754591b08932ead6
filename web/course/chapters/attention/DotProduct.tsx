/** The blackboard's scores: one dot product written out beside its key, then the other eight. */
import type { JSX } from 'preact';
import {
  Caption,
  Cells,
  Fit,
  formatNumber,
  Labels,
  Legend,
  type Place,
  rem,
  type Size,
  scaleOf,
} from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import {
  type DataOf,
  Fill,
  inLanguage,
  numberSetting,
  PlayControls,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { ChalkEditor, chalk, LARGEST, query } from './blackboard.tsx';
import { At, during, Sketch, Write } from './drawing.tsx';

const key = numberSetting('attention.key', 0, 0, 2);
const TERMS = 4;
/** A beat for each term and one for their sum. The other scores then take these. */
const FILLING = 3;
const BEATS = TERMS + 1 + FILLING;
const VECTORS = { kind: 'diverging', limit: 2 * LARGEST } as const;

export function DotProduct(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.blackboard', chalk());
  const playback = usePlayback(BEATS, 0.9);
  const pair = { row: query.value, column: key.value };
  const score = data?.scores.values[pair.row * 3 + pair.column];
  const [asking, asked] = [words.chalkTokens[pair.row], words.chalkTokens[pair.column]];
  useLive(score === undefined ? undefined : { query: asking, key: asked, score: formatNumber(score) });
  const onPick = (row: number, column: number): void => {
    query.set(row);
    key.set(column);
    playback.seek(BEATS);
  };
  return (
    <>
      <Toolbar class="attention-spread">
        <PlayControls playback={playback} />
        <ChalkEditor />
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Board {...{ data, onPick }} {...pair} {...size} time={playback.time} />}</Fit>
      </Fill>
    </>
  );
}

interface BoardProps extends Size, Place {
  data: DataOf<'attention.blackboard'>;
  time: number;
  onPick(row: number, column: number): void;
}

function Board({ data, row, column, time, onPick, width, height }: BoardProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const unit = rem();
  const [names, gap, line] = [3.9 * unit, Math.min(1.2 * unit, width * 0.025), 1.7 * unit];
  const across = Math.min((width - names - gap) / 7, 7 * unit);
  const down = Math.min((height - 4.4 * line) / 7, across * 1.1);
  const left = (width - names - gap - 7 * across) / 2 + names;
  const top = (height - 4.4 * line - 7 * down) / 2 + 2 * line;
  const k = { x: left + 4 * across + gap, y: top, width: 3 * across, height: 4 * down };
  const q = { x: left, y: top + 4 * down + 1.2 * line, width: 4 * across, height: 3 * down };
  const scores = { ...q, x: k.x, width: k.width };
  const term = time < TERMS ? Math.floor(time) : undefined;
  const products = data.products[row * 3 + column] ?? [];
  const size = Math.min(down * 0.48, across * 0.42);
  const slot = (at: number): number => left + (at - 0.2) * across * 0.86;
  const lineOf = (at: number): number => top - 1.5 * line + ((at + 0.5) * (4 * down + 1.2 * line)) / 5;
  // The followed score lands first. The others follow in reading order.
  const others = Math.floor(during(time, TERMS + 1, FILLING) * 9);
  const known = (cell: number): boolean => cell < others || (cell === row * 3 + column && time >= TERMS + 0.8);
  const scale = scaleOf(data.scores);
  return (
    <>
      <At {...k} y={top - 2 * line} height={line}>
        <Caption title={words.keys} role="key" shape={[3, 4]} />
      </At>
      <At {...k} y={top - line} height={line}>
        <Labels labels={words.chalkTokens} side="top" length={k.width} depth={line} active={column} role="key" />
      </At>
      <At {...k}>
        <Cells
          {...k}
          data={data.k}
          transposed
          scale={VECTORS}
          columns={words.chalkTokens}
          highlights={[{ column, row: term, role: 'key' }]}
          dim={time < BEATS}
          onSelect={(_, picked) => onPick(row, picked)}
        />
      </At>
      <At {...q} y={q.y - line} height={line}>
        <Caption title={words.queries} role="query" shape={[3, 4]} />
      </At>
      <At {...q} x={left - names} width={names}>
        <Labels labels={words.chalkTokens} side="left" length={q.height} depth={names} active={row} role="query" />
      </At>
      <At {...q}>
        <Cells
          {...q}
          data={data.q}
          scale={VECTORS}
          rows={words.chalkTokens}
          highlights={[{ row, column: term, role: 'query' }]}
          dim={time < BEATS}
          onSelect={(picked) => onPick(picked, column)}
        />
      </At>
      <At {...scores} y={q.y - line} height={line}>
        <Caption title={words.scores} role="attention" shape={[3, 3]} />
      </At>
      <At {...scores}>
        <Cells
          {...scores}
          data={data.scores}
          scale={scale}
          rows={words.chalkTokens}
          columns={words.chalkTokens}
          highlights={[{ row, column, role: 'attention' }]}
          onSelect={onPick}
        />
      </At>
      <Sketch width={width} height={height} name={words.dotProduct}>
        {data.products.map(
          (_, cell) =>
            !known(cell) && (
              <rect
                key={cell}
                x={scores.x + (cell % 3) * across + 1}
                y={scores.y + Math.floor(cell / 3) * down + 1}
                width={across - 2}
                height={down - 2}
                rx={7}
                fill="var(--sunken)"
                stroke={cell === row * 3 + column ? 'var(--attention)' : 'var(--surface)'}
                stroke-width={3}
              />
            ),
        )}
        {products.map((product, at) => {
          // Each pair of numbers leaves its cells and meets on a line of the sum.
          const away = 1 - during(time, at, 0.6);
          const flown = (from: [number, number], place: number) => ({
            x: slot(place) + away * (from[0] - slot(place)),
            y: lineOf(at) + away * (from[1] - lineOf(at)),
            size,
          });
          const rest = { y: lineOf(at), size, opacity: during(time, at + 0.5, 0.3) };
          return (
            <g key={at} opacity={time > at ? 1 : 0}>
              <Write {...flown([q.x + (at + 0.5) * across, q.y + (row + 0.5) * down], 0.7)} colour="query">
                {formatNumber(data.q.values[row * 4 + at] ?? 0)}
              </Write>
              <Write {...rest} x={slot(1.45)} colour="ink-soft">
                ×
              </Write>
              <Write {...flown([k.x + (column + 0.5) * across, k.y + (at + 0.5) * down], 2.2)} colour="key">
                {formatNumber(data.k.values[column * 4 + at] ?? 0)}
              </Write>
              <Write {...rest} x={slot(2.95)} colour="ink-soft">
                =
              </Write>
              <Write {...rest} x={slot(4)} anchor="end">
                {formatNumber(product)}
              </Write>
            </g>
          );
        })}
        <g opacity={during(time, TERMS, 0.4)}>
          <path d={`M${slot(0.2)} ${lineOf(3.5)}H${slot(4.2)}`} stroke="var(--ink)" stroke-width={2.5} />
          <Write x={slot(2.95) + size / 3} y={lineOf(4)} size={size * 0.7} anchor="end" colour="attention">
            {words.sum}
          </Write>
          <Write x={slot(4)} y={lineOf(4)} size={size * 1.2} anchor="end" colour="attention">
            {formatNumber(data.scores.values[row * 3 + column] ?? 0)}
          </Write>
        </g>
      </Sketch>
      <At {...q} y={q.y + q.height + 4} height={line}>
        <Legend scale={VECTORS} width={q.width * 0.8} />
      </At>
      <At {...scores} y={q.y + q.height + 4} height={line}>
        <Legend scale={scale} width={k.width * 0.9} />
      </At>
    </>
  );
}
