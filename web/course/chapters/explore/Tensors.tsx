import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Axis, Slice } from '../../../engine/types.ts';
import {
  AXIS_WORDS,
  formatCount,
  formatName,
  formatNumber,
  formatShape,
  Heatmap,
  HistogramChart,
  type Scale,
  useSelectedIn,
} from '../../../figures/index.ts';
import { en } from '../../en/explore.ts';
import {
  Fill,
  flagSetting,
  inLanguage,
  Segmented,
  Select,
  state,
  Toggle,
  Toolbar,
  useLive,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/explore.ts';
import { choose, chosen, useMapLayer } from './choice.ts';
import type { Shown } from './queries.ts';
import { KindMark, Tree } from './Tree.tsx';
import './explore.css';

const compare = flagSetting('explore.difference');
/** More choices than this do not fit side by side. */
const MOST_BUTTONS = 8;

/** Padding and forced tokens change the input, not the model. */
const modelIsChanged = (): boolean =>
  state.overrides.length + Object.keys(state.switches).length + state.dropout + state.hunt > 0;

const axisName = (axis: Axis | undefined): string | undefined => axis && inLanguage(AXIS_WORDS[axis].one);

/** A picker for each axis before the last two, and one for the page of a very large matrix. */
function Pickers({ shown: { tensor, slice, pageRows } }: { shown: Shown }): VNode {
  const words = inLanguage({ en, zh });
  const pickers = tensor.shape.slice(0, -1).map((size, axis) => {
    const paged = axis === tensor.shape.length - 2;
    const stride = paged ? pageRows : 1;
    const options = Array.from({ length: Math.ceil(size / stride) }, (_, at) => ({
      value: at * stride,
      label: paged ? `${at * stride}–${Math.min((at + 1) * stride, size) - 1}` : `${at}`,
    }));
    const Picker = paged || options.length > MOST_BUTTONS ? Select : Segmented;
    const pick = (place: number): void => choose(tensor.name, slice.origin.with(axis, place));
    const label = paged ? words.rows : (axisName(tensor.axes[axis]) as string);
    return (
      options.length > 1 && (
        <Picker key={axis} label={label} options={options} value={slice.origin[axis] as number} onChange={pick} />
      )
    );
  });
  return (
    <Toolbar>
      {pickers}
      {modelIsChanged() && <Toggle label={words.difference} setting={compare} />}
    </Toolbar>
  );
}

function Summary({ shown: { statistics, histogram } }: { shown: Shown }): VNode {
  const words = inLanguage({ en, zh });
  const counts = ['count', 'zeros', ...(statistics.nonFinite ? (['nonFinite'] as const) : [])] as const;
  const rows = [
    ...(['mean', 'spread', 'min', 'max'] as const).map((key) => [key, formatNumber(statistics[key])] as const),
    ...counts.map((key) => [key, formatCount(statistics[key])] as const),
  ];
  return (
    <div class="explore-summary">
      <dl>
        {rows.map(([key, value]) => (
          <div key={key}>
            <dt>{words.statistics[key]}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <HistogramChart name={words.histogram} histogram={histogram} />
    </div>
  );
}

/** The inspector explains the changed model's cell. This adds the step from there to the number in the picture. */
function Subtraction({ slice, sides }: { slice: Slice; sides: NonNullable<Shown['sides']> }): VNode {
  const words = inLanguage({ en, zh });
  const place = useSelectedIn(slice);
  const text = (values: Float32Array): string =>
    formatNumber(values[(place?.row ?? 0) * (slice.shape.at(-1) ?? 0) + (place?.column ?? 0)] as number, 4);
  return (
    <p class="explore-subtraction" role="status">
      {place ? words.subtraction(text(sides.changed), text(sides.unchanged), text(slice.values)) : words.pickDifference}
    </p>
  );
}

const signedScale = ({ low, high }: Slice): Scale => ({ kind: 'diverging', limit: Math.max(-low, high) || 1 });

function Tensor({ shown }: { shown: Shown }): VNode {
  const words = inLanguage({ en, zh });
  const { tensor, slice, sides, labels } = shown;
  const fixed = tensor.shape
    .slice(0, -2)
    .flatMap((size, axis) => (size > 1 ? `${axisName(tensor.axes[axis])} ${slice.origin[axis]}` : []));
  return (
    <div class="explore-tensor">
      <header>
        <h2>{formatName(tensor.name)}</h2>
        <p>
          <KindMark kind={tensor.kind} /> {[words.kinds[tensor.kind], formatShape(tensor.shape), ...fixed].join(' · ')}
        </p>
      </header>
      <Pickers shown={shown} />
      <Fill>
        <Heatmap
          key={tensor.name}
          data={slice}
          mask={shown.mask}
          {...labels}
          rowTitle={axisName(tensor.axes.at(-2))}
          columnTitle={axisName(tensor.axes.at(-1))}
          legend={sides ? words.differenceLegend : true}
          scale={sides && signedScale(slice)}
          zoomable
        />
      </Fill>
      {sides && <Subtraction slice={slice} sides={sides} />}
      <Summary shown={shown} />
    </div>
  );
}

/** Any tensor of the model or of the run. */
export function Tensors(): VNode {
  const { tensor: name, index } = chosen();
  // Asking for the first row of the page, and not the selected one, saves fetching the matrix again for each cell.
  const last = useRef<Shown | undefined>(undefined);
  const pageRows = last.current?.tensor.name === name ? last.current.pageRows : 1;
  const page = index
    .slice(0, -1)
    .map((place, axis) => (axis === index.length - 2 ? place - (place % pageRows) : place));
  const shown = useQuery('explore.shown', { name, index: page, compared: compare.value && modelIsChanged() });
  last.current = shown;
  useMapLayer();
  useLive({ changed: modelIsChanged() ? '' : null });
  return (
    <Fill class="explore">
      <Tree current={shown?.tensor.name ?? name} />
      {shown && <Tensor shown={shown} />}
    </Fill>
  );
}
