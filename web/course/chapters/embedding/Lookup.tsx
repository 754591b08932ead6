import type { JSX } from 'preact';
import {
  Caption,
  Cells,
  Fit,
  formatCount,
  Labels,
  Legend,
  labelDepth,
  rem,
  type Scale,
  type Size,
} from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import {
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  inLanguage,
  narrow,
  PlayControls,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
  useTensor,
} from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';
import { At } from './At.tsx';

type Data = DataOf<'embedding.lookup'>;

/** Each id finds its row in the table, and the row is copied out. */
export function Lookup(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('embedding.lookup', undefined);
  const count = data?.tokens.length ?? 0;
  const playback = usePlayback(count, Math.min(0.55, 4 / count));
  const beat = Math.floor(playback.time);
  const followed = Math.min(currentToken('encoder'), Math.max(count - 1, 0));
  const active = beat < count ? beat : followed;
  const start = useTensor('encoder.embedding.rows', [active, [0, narrow.value ? 5 : 10]]);
  const scale: Scale = { kind: 'diverging', limit: data?.rows.limit ?? 1 };
  useLive(data && { token: data.tokens[followed]?.label, id: data.tokens[followed]?.id });
  const pick = (place: number): void => {
    focusToken('encoder', place);
    playback.seek(count);
  };
  return (
    <>
      <Fill>
        <Fit>
          {(size) =>
            data && <Picture {...{ data, size, scale, active }} done={Math.min(beat + 1, count)} onPick={pick} />
          }
        </Fit>
      </Fill>
      <div class="embedding-numbers">
        <b>
          {data &&
            start &&
            words.firstNumbers(data.tokens[active]?.label ?? '', start.values.length, data.sample.shape[1] ?? 0)}
        </b>
        <Fit height={2.6 * rem()}>{(size) => <Cells data={start} scale={scale} numbers {...size} />}</Fit>
      </div>
      <div class="overview-foot">
        <Toolbar>
          <PlayControls playback={playback} />
        </Toolbar>
        <Legend scale={scale} />
      </div>
    </>
  );
}

interface PictureProps {
  data: Data;
  size: Size;
  scale: Scale;
  active: number;
  done: number;
  onPick(place: number): void;
}

function Picture({ data, size, scale, active, done, onPick }: PictureProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const { tokens, rows } = data;
  const width = data.sample.shape[1] ?? 1;
  const [top, foot] = [2.9 * rem(), 1.3 * rem()];
  const tall = size.height - top - foot;
  const length = Math.min(tall, tokens.length * 6 * rem());
  const [first, pitch] = [top + (tall - length) / 2, length / tokens.length];
  const labels = tokens.map(({ label, id }) => ({ text: label, sub: words.id(id) }));
  const depth = Math.min(labelDepth(labels, 'left', length), size.width * 0.24);
  const free = size.width - depth;
  const table = { left: depth + free * 0.13, width: free * 0.27 };
  const copies = { left: depth + free * 0.53, width: free * 0.47 - 3 };
  const curve = (x0: number, y0: number, x1: number, y1: number): string =>
    `M${x0} ${y0}C${(x0 + x1) / 2} ${y0} ${(x0 + x1) / 2} ${y1} ${x1} ${y1}`;
  const order = [...Array(done).keys()].sort((a, b) => Number(a === active) - Number(b === active));
  return (
    <>
      <At x={table.left - 3 * rem()} y={0} width={table.width + 6 * rem()} class="embedding-caption">
        <Caption title={words.table} shape={[data.size, width]} />
      </At>
      <At x={copies.left} y={first - top} width={copies.width} class="embedding-caption">
        <Caption title={words.copies} shape={rows.slice.shape} />
      </At>
      <At x={0} y={first}>
        <Labels {...{ labels, length, depth, active, onPick }} side="left" />
      </At>
      <At x={table.left} y={top} tensor="encoder.embedding.table">
        <Cells data={data.sample} name={words.table} scale={scale} numbers={false} width={table.width} height={tall} />
      </At>
      <At x={table.left - 4 * rem()} y={top + tall + 3} width={table.width + 8 * rem()} class="embedding-note">
        {data.every > 1 ? words.everyRow(data.every, formatCount(data.size)) : words.allRows(data.size)}
      </At>
      <At x={copies.left} y={first}>
        <Cells
          data={rows.slice}
          strips="rows"
          scale={scale}
          revealed={done * width}
          highlights={[{ row: active }]}
          onSelect={onPick}
          width={copies.width}
          height={length}
        />
      </At>
      <svg class="embedding-threads" {...size} aria-hidden="true">
        {order.map((at) => {
          const [y, row] = [first + (at + 0.5) * pitch, top + (((tokens[at]?.id ?? 0) + 0.5) / data.size) * tall];
          const right = table.left + table.width;
          const path = `${curve(depth, y, table.left, row)}H${right}${curve(right, row, copies.left, y)}`;
          return <path key={at} d={path} pathLength={1} data-active={at === active} />;
        })}
      </svg>
    </>
  );
}
