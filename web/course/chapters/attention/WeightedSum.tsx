/** Weight times value, row by row, and the rows falling into their sum: on the blackboard and on the sentence. */
import type { ComponentChildren, JSX } from 'preact';
import {
  Caption,
  Cells,
  clamp,
  Fit,
  formatFixed,
  type Label,
  Labels,
  Legend,
  labelDepth,
  labelText,
  rem,
  type Size,
  scaleOf,
} from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import {
  currentHead,
  currentToken,
  type DataOf,
  Fill,
  focusToken,
  HeadPicker,
  inLanguage,
  inLayer,
  labelsOf,
  PlayControls,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { chalk, QueryPicker } from './blackboard.tsx';
import { At, between, during, Sketch, sizeOf, TokenPicker, Write } from './drawing.tsx';

type Mixture = DataOf<'attention.blackboard'>['mixture'];

interface SumProps {
  data: Mixture | undefined;
  keys: readonly Label[];
  /** The query's place among the keys. */
  row: number;
  children: ComponentChildren;
}

function WeightedSum({ data, keys, row, children }: SumProps): JSX.Element {
  const playback = usePlayback(keys.length, Math.min(1.3, 5 / keys.length), row);
  useLive({ query: labelText(keys[row]) });
  return (
    <>
      <Toolbar class="attention-spread">
        <PlayControls playback={playback} />
        {children}
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Rows {...{ data, keys, row }} time={playback.time} {...size} />}</Fit>
      </Fill>
    </>
  );
}

export function BlackboardSum(): JSX.Element {
  const data = useQuery('attention.blackboard', chalk());
  return (
    <WeightedSum data={data?.mixture} keys={inLanguage({ en, zh }).chalkTokens} row={chalk().row}>
      <QueryPicker />
    </WeightedSum>
  );
}

export function SentenceSum(): JSX.Element {
  const row = currentToken('encoder');
  const data = useQuery('attention.mixture', { prefix: inLayer('encoder.self_attention'), head: currentHead(), row });
  const keys = labelsOf(view().source);
  return (
    <WeightedSum {...{ data, keys, row }}>
      <TokenPicker
        label={inLanguage({ en, zh }).query}
        tokens={keys}
        value={row}
        onChange={(next) => focusToken('encoder', next)}
      />
      <HeadPicker />
    </WeightedSum>
  );
}

function Rows({
  data,
  keys,
  row,
  time,
  width,
  height,
}: Size & Omit<SumProps, 'children'> & { data: Mixture; time: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const unit = rem();
  const [count, dimensions] = sizeOf(data.v);
  const [head, foot, rule] = [2.7 * unit, 1.8 * unit, 1.3 * unit];
  const pitch = Math.min((height - head - foot - rule) / (count + Math.max(1, count / 12)), 8 * unit);
  const sumHeight = pitch * Math.max(1, count / 12);
  const top = head + (height - head - foot - rule - count * pitch - sumHeight) / 2;
  const names = Math.min(labelDepth(keys, 'left', count * pitch), width * 0.2);
  const [weightWidth, sign] = [clamp(width * 0.11, 2.4 * unit, 6 * unit), clamp(width * 0.05, unit, 3 * unit)];
  // Where numbers are written out, the products need more room than the whole numbers that they come from.
  const long = (width - names - weightWidth - 2 * sign) * (dimensions <= 4 ? 0.6 : 0.5);
  const short = width - names - weightWidth - 2 * sign - long;
  const rows = { y: top, height: count * pitch };
  const weights = { ...rows, x: names, width: weightWidth };
  const values = { ...rows, x: names + weightWidth + sign, width: short };
  const weighted = { ...rows, x: values.x + short + sign, width: long };
  const sum = { ...weighted, y: top + rows.height + rule, height: sumHeight };
  const shared = { scale: scaleOf(data.v), strips: 'rows', role: 'value', width: long } as const;
  const falling = time < count ? Math.floor(time) : undefined;
  const rowOf = (of: Mixture['totals'], at: number) => ({
    values: at < 0 ? new Float32Array(dimensions) : of.values.subarray(at * dimensions, (at + 1) * dimensions),
    shape: [dimensions],
  });
  const highlights = falling === undefined ? [] : [{ row: falling }];
  const format = (value: number): string => formatFixed(value, long / dimensions < 3 * unit ? 1 : 2);
  const heading = { y: top - head, height: head - 4, align: 'end center' } as const;
  const signs =
    pitch >= unit ? [...keys.keys()].slice(0, count).map((key) => top + (key + 0.5) * pitch) : [top + rows.height / 2];
  return (
    <>
      <At {...weights} {...heading}>
        <Caption title={words.weights} role="attention" />
      </At>
      <At {...values} {...heading}>
        <Caption title={words.values} role="value" shape={data.v.shape} />
      </At>
      <At {...weighted} {...heading}>
        <Caption title={words.weighted} />
      </At>
      <At {...rows} x={0} width={names}>
        <Labels labels={keys} side="left" length={rows.height} depth={names} active={falling} />
      </At>
      <At {...weights}>
        <Cells {...weights} data={data.weights} transposed rows={keys} highlights={highlights} />
      </At>
      <At {...values}>
        <Cells {...shared} {...values} data={data.v} rows={keys} highlights={highlights} />
      </At>
      <At {...weighted}>
        <Cells
          {...shared}
          height={rows.height}
          data={data.weighted}
          name={words.weighted}
          rows={keys}
          format={format}
          revealed={Math.ceil(time) * dimensions}
        />
      </At>
      <At {...sum} x={0} width={sum.x - sign / 2} align="center end">
        <Caption title={words.mixedFor(labelText(keys[row]))} role="value" align="end" />
      </At>
      <At {...sum}>
        <Cells
          {...shared}
          height={sumHeight}
          name={words.mixed}
          data={falling === undefined ? data.context : rowOf(data.totals, falling - 1)}
          format={format}
          highlights={[{ row: 0, role: 'value' }]}
        />
      </At>
      {falling !== undefined && time > falling && (
        <At {...sum} height={pitch} y={between(top + falling * pitch, sum.y, during(time, falling + 0.35, 0.65))}>
          <div class="attention-ghost" inert>
            <Cells {...shared} height={pitch} data={rowOf(data.weighted, falling)} format={format} />
          </div>
        </At>
      )}
      <Sketch width={width} height={height}>
        {signs.map((y) => (
          <g key={y}>
            <Write x={values.x - sign / 2} y={y} size={sign * 0.7} colour="ink-soft">
              ×
            </Write>
            <Write x={weighted.x - sign / 2} y={y} size={sign * 0.7} colour="ink-soft">
              =
            </Write>
          </g>
        ))}
        <path d={`M${sum.x} ${sum.y - rule / 2}H${width}`} stroke="var(--ink)" stroke-width={2.5} />
        <Write x={sum.x - sign / 2} y={sum.y - rule / 2} size={sign * 0.8}>
          +
        </Write>
      </Sketch>
      <At {...sum} y={sum.y + sumHeight} height={foot}>
        <Legend scale={shared.scale} width={long} />
      </At>
    </>
  );
}
