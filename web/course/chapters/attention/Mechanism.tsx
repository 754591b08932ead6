/** One head as a picture of its matrix products: queries beside the rows, keys above the columns, values below. */
import type { JSX } from 'preact';
import type { Slice } from '../../../engine/types.ts';
import {
  Caption,
  Cells,
  clamp,
  type Highlight,
  Labels,
  Legend,
  labelDepth,
  rem,
  type Size,
  scaleOf,
} from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import { type DataOf, inLanguage, reducedMotion } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { Arrow, At, type Box, clipped, Sketch, sizeOf, tokensAlong, weightScale } from './drawing.tsx';

export const STAGES = ['scores', 'scaled', 'masked', 'weights', 'dropped', 'context'] as const;
export type Stage = (typeof STAGES)[number];
export type Stages = DataOf<'attention.stages'>;

/** What the middle of the picture holds at a stage. */
export function matrixAt(data: Stages, stage: Stage): Slice {
  return stage === 'context' || stage === 'dropped' ? (data.dropped ?? data.weights) : data[stage];
}

interface MechanismProps extends Size {
  data: Stages;
  stage: Stage;
  /** The pair that is being followed. */
  row: number;
  column: number;
  /** How many scores are known so far. */
  revealed: number | undefined;
  onPick(row: number, column: number): void;
}

/** In rems. In a narrow picture the legends need a line of their own. */
const LEGEND_LINE = 1.5;

function layOut({ data, width, height: room }: Pick<MechanismProps, 'data' | 'width' | 'height'>) {
  const unit = rem();
  const [rows, columns] = sizeOf(data.weights);
  const [queries, keys] = [tokensAlong(data.weights, 0), tokensAlong(data.weights, 1)];
  const tight = width < 30 * unit;
  const legendLine = width < 46 * unit;
  const height = room - (legendLine ? LEGEND_LINE * unit : 0);
  const crowded = rows > 20;
  const gap = tight ? 5 : 0.6 * unit;
  const arrow = tight ? unit : 2.2 * unit;
  const short = clamp(height * (crowded ? 0.09 : 0.135), 2.4 * unit, 7 * unit);
  const labels = Math.min(labelDepth(queries, 'left', height - 2 * short - 2 * unit), width * 0.19);
  const least = tight ? 2 * unit : width * 0.14;
  const across = Math.min(width - labels - 2 * least - gap - arrow, columns * 7.5 * unit);
  const long = Math.min((width - labels - across - gap - arrow) / 2, 11 * unit);
  const top = Math.min(labelDepth(keys, 'top', across), 4.2 * unit);
  const down = Math.min(height - 2 * short - top - gap, rows * 7.5 * unit);
  const left = (width - labels - 2 * long - gap - across - arrow) / 2;
  const above = (height - 2 * short - top - gap - down) / 2;
  const matrix: Box = { x: left + labels + long + gap, y: above + short + top, width: across, height: down };
  return {
    tight,
    legendLine,
    queries,
    keys,
    gap,
    matrix,
    rowLabels: { ...matrix, x: left, width: labels },
    columnLabels: { ...matrix, y: above + short, height: top },
    q: { ...matrix, x: left + labels, width: long },
    context: { ...matrix, x: matrix.x + across + arrow, width: long },
    k: { ...matrix, y: above, height: short },
    v: { ...matrix, y: matrix.y + down + gap, height: short },
  };
}

const WAITING = 0.14;

export function Mechanism(props: MechanismProps): JSX.Element {
  const { data, stage, row, column, revealed, onPick, width, height } = props;
  const words = inLanguage({ en, zh });
  const { tight, legendLine, queries, keys, gap, matrix, rowLabels, columnLabels, q, k, v, context } = layOut(props);
  const [rows, columns] = sizeOf(data.weights);
  const shown = matrixAt(data, stage);
  const isScore = STAGES.indexOf(stage) < STAGES.indexOf('weights');
  const mixing = stage === 'context';
  // Scores keep one scale through their stages, so that dividing them is seen as fading.
  const scale = isScore ? scaleOf(data.scores, data.scaled) : weightScale(shown);
  const vectors = scaleOf(data.q, data.k, data.v, data.context);
  const strips = (box: Box, slice: Slice, highlight: Highlight | undefined, upright = false): JSX.Element => (
    <Cells
      data={slice}
      width={box.width}
      height={box.height}
      scale={vectors}
      numbers={false}
      transposed={upright}
      strips={upright ? 'columns' : 'rows'}
      highlights={highlight ? [highlight] : []}
    />
  );
  const followed = Array.from({ length: columns }, (_, key) => shown.values[row * columns + key] ?? 0);
  const [rowMiddle, valueMiddle] = [matrix.y + ((row + 0.5) * matrix.height) / rows, v.y + v.height / 2];
  const [right, mixedMiddle] = [matrix.x + matrix.width, context.x + context.width / 2];
  const corner = { x: 0, width: matrix.x - gap };
  // In a narrow picture the slanted labels lean over the mixed values, so their caption goes above those.
  const side = { x: right + 4, y: k.y, width: width - right - 4, height: k.height };
  const heading = { y: matrix.y - 2.95 * rem(), height: 2.7 * rem() };
  const legendCorner = { ...k, x: right + gap, width: Math.min(width - right - gap, 12 * rem()) };
  const strongest = Math.max(...followed) || 1;
  const legends = (
    <div class="attention-legends" data-line={legendLine}>
      <div class={clipped(scale)}>
        <Legend scale={scale} label={isScore ? words.score : words.weight} />
      </div>
      <Legend scale={vectors} label={words.vectors} />
    </div>
  );

  return (
    <div class="attention-mechanism" data-tight={tight}>
      <At {...k} {...corner} align="start end">
        <Caption title={words.keys} shape={data.k.shape} role="key" align="end" />
      </At>
      <At
        {...heading}
        x={tight ? 0 : q.x}
        width={tight ? corner.width : q.width}
        align={tight ? 'end start' : 'end center'}
      >
        <Caption title={words.queries} shape={data.q.shape} role="query" />
      </At>
      <At {...k}>{strips(k, data.k, { column, role: 'key' }, true)}</At>
      <At {...columnLabels}>
        <Labels
          labels={keys}
          side="top"
          length={matrix.width}
          depth={columnLabels.height}
          active={column}
          role="key"
          onPick={(key) => onPick(row, key)}
        />
      </At>
      <At {...rowLabels}>
        <Labels
          labels={queries}
          side="left"
          length={matrix.height}
          depth={rowLabels.width}
          active={row}
          role="query"
          onPick={(query) => onPick(query, data.strongest[query] ?? 0)}
        />
      </At>
      <At {...q}>{strips(q, data.q, { row, role: 'query' })}</At>
      <At {...matrix}>
        <div class={reducedMotion.value ? undefined : 'attention-arriving'} key={shown.tensor.name}>
          <Cells
            data={shown}
            mask={isScore && stage !== 'masked' ? undefined : data.mask}
            width={matrix.width}
            height={matrix.height}
            scale={scale}
            revealed={revealed}
            highlights={[isScore ? { row, column, role: 'attention' } : { row, role: 'attention' }]}
            onSelect={onPick}
          />
        </div>
      </At>
      <At {...v} {...corner} align="center end">
        <Caption title={words.values} shape={data.v.shape} role="value" align="end" />
      </At>
      <At {...v}>{strips(v, data.v, undefined, true)}</At>
      <At
        {...heading}
        {...(tight
          ? side
          : { x: context.x - rem(), width: Math.min(context.width + 2 * rem(), width - context.x + rem()) })}
        align="end center"
      >
        <Caption title={tight ? words.mixedShort : words.mixed} shape={data.context.shape} role="value" />
      </At>
      <At {...context} opacity={mixing ? 1 : WAITING}>
        {strips(context, data.context, mixing ? { row, role: 'value' } : undefined)}
      </At>
      <Sketch width={width} height={height}>
        {followed.map((weight, key) => (
          <rect
            key={key}
            class="attention-veil"
            x={v.x + (key * v.width) / columns}
            y={v.y - 1}
            width={v.width / columns}
            height={v.height + 2}
            style={{ opacity: mixing ? 0.8 * (1 - Math.sqrt(clamp(weight / strongest || 0, 0, 1))) : 0 }}
          />
        ))}
        {mixing && (
          <>
            <Arrow
              path={`M${right + 5} ${rowMiddle}H${context.x - 5}`}
              tip={[context.x - 5, rowMiddle]}
              colour="attention"
            />
            <Arrow
              path={`M${right + 5} ${valueMiddle}H${mixedMiddle - 12}q12 0 12-12V${v.y - 3}`}
              tip={[mixedMiddle, v.y - 3]}
              turn={-90}
              colour="value"
            />
          </>
        )}
      </Sketch>
      <At
        {...(legendLine ? { x: 0, y: height - 1.2 * rem(), width, height: 1.2 * rem() } : legendCorner)}
        align="start center"
      >
        {legends}
      </At>
    </div>
  );
}
