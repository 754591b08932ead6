import type { JSX } from 'preact';
import { formatCount, formatNumber, Labels, labelDepth, rem, type Size } from '../../../figures/index.ts';
import { type DataOf, PlayControls, Toolbar, useLive, usePlayback, useQuery } from '../../kit.ts';
import { At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { chapterWords } from './words.ts';

const triangle = (steps: number): number => (steps * (steps + 1)) / 2;

export function Cache(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.cache', undefined);
  const count = data?.writes.length ?? 1;
  const playback = usePlayback(count - 1, Math.min(0.6, 6 / count), data === undefined);
  const steps = Math.floor(playback.time) + 1;
  const gap = data?.gap === undefined ? null : formatNumber(data.gap, 2);
  useLive(data && { checked: data.checked, gap, off: gap === null ? '' : null });
  return (
    <>
      <Toolbar>
        <PlayControls playback={playback} />
      </Toolbar>
      <div class="layers-pair decoder-caches">
        {[false, true].map((cached) => (
          <Diagram key={`${cached}`} name={cached ? words.withCache : words.withoutCache} least={19}>
            {(size) => data && <Work {...{ data, size, steps, cached }} />}
          </Diagram>
        ))}
      </div>
      <div class="decoder-key">
        <span>
          <i /> {words.computed}
        </span>
        <span>
          <i data-kept /> {words.kept}
        </span>
      </div>
    </>
  );
}

interface WorkProps {
  data: DataOf<'decoder.cache'>;
  size: Size;
  steps: number;
  cached: boolean;
}

/** A row for each token written, and in it a square for each position that the decoder needs by then. */
function Work({ data: { reads, writes }, size, steps, cached }: WorkProps): JSX.Element {
  const words = chapterWords();
  const [head, foot] = [2 * rem(), 4 * rem()];
  const left = labelDepth(writes, 'left', size.height / 2);
  const width = Math.min(size.width - left - rem(), reads.length * 6 * rem());
  const below = labelDepth(reads, 'bottom', width);
  const height = Math.min(size.height - head - foot - below, width * 1.5);
  const top = (size.height - height - head - foot - below) / 2 + head;
  const [across, down] = [width / reads.length, height / reads.length];
  const seam = Math.min(across, down) * 0.16;
  const square = (step: number, place: number): string =>
    `M${place * across + seam / 2} ${step * down + seam / 2}h${across - seam}v${down - seam}h${seam - across}z`;
  const squares = (wanted: (step: number, place: number) => boolean): string =>
    writes
      .flatMap((_, step) =>
        reads.slice(0, step + 1).map((_, place) => (wanted(step, place) ? square(step, place) : '')),
      )
      .join('');
  const fresh = (step: number, place: number): boolean => !cached || place === step;
  return (
    <>
      <At x={left} y={top - head} width={width} height={head} class="layers-big">
        {cached ? words.withCache : words.withoutCache}
      </At>
      <At x={0} y={top} width={left} height={height}>
        <Labels labels={writes} side="left" length={height} depth={left} active={steps - 1} />
      </At>
      <Wires>
        <g transform={`translate(${left} ${top})`}>
          <path class="layers-funnel" d={squares((step) => step >= steps)} />
          <path fill="var(--accent)" d={squares((step, place) => step < steps && fresh(step, place))} />
          <path
            fill="var(--key-soft)"
            stroke="var(--key)"
            stroke-width={Math.min(1.5, seam / 2)}
            d={squares((step, place) => step < steps && !fresh(step, place))}
          />
        </g>
      </Wires>
      <At x={left} y={top + height} width={width} height={below}>
        <Labels labels={reads} side="bottom" length={width} />
      </At>
      <At x={left} y={top + height + below} width={width} height={foot}>
        <span class="decoder-count">{formatCount(cached ? steps : triangle(steps))}</span>
        <small>{words.passes}</small>
      </At>
    </>
  );
}
