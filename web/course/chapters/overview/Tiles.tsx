import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { rampOf, type Scale, shadeOf } from '../../../figures/scale.ts';
import type { Lanes } from './lanes.ts';
import type { Vectors } from './measure.ts';

/** The number of columns, dividing `count` if one comes close, that folds it into nearly square cells. */
function columnsFor(count: number, aspect: number): number {
  const ideal = Math.min(Math.sqrt(count * aspect), count);
  const distance = (columns: number): number => Math.abs(Math.log(columns / ideal));
  const divisors = Array.from({ length: count }, (_, at) => at + 1).filter((columns) => count % columns === 0);
  const [nearest = 1] = divisors.sort((a, b) => distance(a) - distance(b));
  return distance(nearest) < 0.6 ? nearest : Math.ceil(ideal);
}

/** One picture of all the vectors, a pixel for each value, with each vector folded into a block below the last. */
function paint({ slice: { values, shape } }: Vectors, columns: number, rows: number, scale: Scale): string {
  const [tokens = 1, width = 1] = shape;
  const picture = new ImageData(columns, rows * tokens);
  const pixels = new Uint32Array(picture.data.buffer);
  const palette = rampOf(scale).pixels;
  values.forEach((value, at) => {
    pixels[Math.floor(at / width) * columns * rows + (at % width)] = palette[shadeOf(value, scale)] as number;
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(picture, 0, 0);
  return canvas.toDataURL();
}

interface TilesProps {
  vectors: Vectors;
  lanes: Lanes;
  y: number;
  height: number;
  /** Only so many are filled in. */
  filled?: number | undefined;
  active?: number | undefined;
  onClick?: (() => void) | undefined;
}

/** A row of tiles. Each holds every number of one token's vector. */
export function Tiles({ vectors, lanes, y, height, filled = Infinity, active, onClick }: TilesProps): JSX.Element {
  const id = useId();
  const [tokens = 1, width = 1] = vectors.slice.shape;
  const columns = columnsFor(width, lanes.tile / height);
  const rows = Math.ceil(width / columns);
  const scale: Scale = { kind: 'diverging', limit: vectors.limit };
  const picture = useMemo(() => paint(vectors, columns, rows, scale), [vectors, columns, rampOf(scale)]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut for the pointer; the part's button does the same.
    <g class="overview-tiles" data-tensor={vectors.slice.tensor.name} data-link={!!onClick} onClick={onClick}>
      <defs>
        <image id={id} href={picture} width={columns} height={rows * tokens} style={{ imageRendering: 'pixelated' }} />
      </defs>
      {lanes.centres.map((centre, at) => {
        const box = { x: centre - lanes.tile / 2, y, width: lanes.tile, height };
        return (
          <g key={at} data-active={at === active} data-empty={at >= filled}>
            {at < filled && (
              <svg {...box} viewBox={`0 ${at * rows} ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
                <use href={`#${id}`} />
              </svg>
            )}
            <rect {...box} rx={2} />
          </g>
        );
      })}
    </g>
  );
}
