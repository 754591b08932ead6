/** The decoder's mask beside the weights that it leads to, and the three ways to change it. */
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Switches } from '../../../engine/types.ts';
import { Heatmap, type HeatmapProps, WEIGHT_SCALE } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import {
  Button,
  busy,
  Callout,
  choiceSetting,
  currentHead,
  type DataOf,
  Fill,
  HeadPicker,
  Inline,
  inLanguage,
  inLayer,
  Segmented,
  Slider,
  state,
  Toggle,
  Toolbar,
  update,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { HeadStrip } from '../attention/AttentionFigure.tsx';
import { compactWeight } from '../attention/drawing.tsx';
import { currentSwitches, setSwitches } from '../attention/switches.ts';
import { dabOf, paint, painted } from './painting.ts';
import './masks.css';

type Masked = DataOf<'masks.masked'>;

export const maskedHead = () => ({ prefix: inLayer('decoder.self_attention'), head: currentHead() });
export const useMasked = (): Masked | undefined => useQuery('masks.masked', maskedHead());

/** A mask is drawn paler than weights of 1, so that the two are not taken for each other. */
export const MASK_SCALE = { kind: 'sequential', limit: 4 } as const;

interface PairProps {
  data: Pick<Masked, 'tokens' | 'mask' | 'weights'> & { inspectable?: boolean };
  /** For the mask's own map. */
  left?: Partial<HeatmapProps>;
}

export function MaskPair({ data, left }: PairProps): JSX.Element {
  const words = inLanguage({ en, zh });
  const shared = { rows: data.tokens, columns: data.tokens, inspectable: data.inspectable ?? false };
  return (
    <Fill class="attention-pair">
      <div class="masks-side masks-unlegended">
        <Heatmap {...shared} data={data.mask} title={words.maskWhere(0)} scale={MASK_SCALE} legend={false} {...left} />
      </div>
      <Heatmap
        {...shared}
        data={data.weights}
        mask={data.mask}
        title={words.weights}
        scale={WEIGHT_SCALE}
        format={compactWeight}
      />
    </Fill>
  );
}

function Verdict({ data: { verdict, tokens } }: { data: Masked }): JSX.Element {
  const words = inLanguage({ en, zh });
  const { leaks, emptyRows, hiddenPast } = verdict;
  const { maskFill } = view().switches;
  const faults = { leaks, porous: maskFill === '0' && !leaks && !emptyRows && tokens.length > 1, empty: emptyRows };
  const kinds = (['leaks', 'porous', 'empty'] as const).filter((kind) => faults[kind]);
  const found = kinds.length ? kinds : [hiddenPast ? ('partial' as const) : ('causal' as const)];
  const values = {
    query: tokens[verdict.leakQuery],
    key: tokens[verdict.leakKey],
    empty: tokens[verdict.emptyQuery],
    result: words.emptyRow[maskFill],
  };
  return (
    <div class="masks-verdict" data-verdict={found.join(' ')}>
      <Callout tone={leaks || faults.porous ? 'bad' : emptyRows ? 'warn' : 'good'}>
        {found.map((kind) => (
          <span key={kind}>
            <Inline text={words.verdicts[kind]} values={values} />{' '}
          </span>
        ))}
      </Callout>
    </div>
  );
}

function Code({ lines }: { lines: Readonly<Record<string, ComponentChildren>> }): JSX.Element {
  return (
    <dl class="masks-code">
      {Object.entries(lines).map(([library, line]) => (
        <div key={library}>
          <dt>{library}</dt>
          <dd>
            <code>{line}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function patternLines({ mask, maskDiagonal, maskInverted }: Switches, size: number): Record<string, string> {
  const start = `mask = ${maskInverted && mask !== 'none' ? '1 - ' : ''}`;
  const filler = mask === 'zeros' ? 'zeros' : 'ones';
  const [torch, numpy] = [`torch.${filler}(${size}, ${size})`, `np.${filler}((${size}, ${size}))`];
  const triangle = mask === 'tril' || mask === 'triu';
  return {
    PyTorch: start + (triangle ? `torch.${mask}(${torch}, diagonal=${maskDiagonal})` : torch),
    NumPy: start + (triangle ? `np.${mask}(${numpy}, k=${maskDiagonal})` : numpy),
  };
}

export function Diagonal(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useMasked();
  if (!data) return <Fill />;
  const switches = currentSwitches();
  const { mask, maskDiagonal } = switches;
  const size = data.tokens.length;
  const triangle = mask === 'triu' ? mask : 'tril';
  const edge = data.tokens
    .map((_, row) => ({ row, column: row + maskDiagonal }))
    .filter(({ column }) => mask === triangle && size <= 24 && column >= 0 && column < size);
  return (
    <>
      <Toolbar class="attention-spread">
        <Segmented<Switches['mask']>
          label={words.triangle}
          hideLabel
          options={['tril', 'triu']}
          value={mask}
          onChange={(next) => setSwitches({ mask: next })}
        />
        <Slider
          label={words.diagonal}
          open
          min={-size}
          max={size}
          value={maskDiagonal}
          onChange={(next) => setSwitches({ mask: triangle, maskDiagonal: next })}
        />
        <HeadPicker />
      </Toolbar>
      <MaskPair data={data} left={{ highlights: edge }} />
      <Code lines={patternLines(switches, size)} />
      <Verdict data={data} />
    </>
  );
}

const scope = choiceSetting('masks.scope', ['all', 'one']);

export function Paint(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useMasked();
  const brush = useRef(0);
  if (!data) return <Fill />;
  const size = data.tokens.length;
  // A dab shows at once, without waiting for the model to run again.
  const now = (): Float32Array => painted(data.unpainted, size, data.head, state.overrides);
  const onPaint = (row: number, column: number, first: boolean): void => {
    const cell = row * size + column;
    if (first) brush.current = now()[cell] ? 0 : 1;
    const dab = { head: scope.value === 'all' ? null : data.head, row, column, value: brush.current };
    update({ overrides: paint(state.overrides, dab, data.unpainted[cell] ?? 1) });
  };
  const unpainted = state.overrides.filter((override) => !dabOf(override));
  return (
    <>
      <Toolbar class="attention-spread">
        <Segmented
          label={words.paintOn}
          options={[
            { value: 'all', label: words.allHeads },
            { value: 'one', label: words.oneHead(data.head) },
          ]}
          setting={scope}
        />
        <Button
          icon="undo"
          disabled={unpainted.length === state.overrides.length}
          onClick={() => update({ overrides: unpainted })}
        >
          {words.clear}
        </Button>
      </Toolbar>
      <MaskPair
        data={data}
        left={{ onPaint, data: busy.value ? ({ ...data.mask, values: now() } as Masked['mask']) : data.mask }}
      />
      <HeadStrip heads={data.heads} prefix={data.prefix} />
      <Verdict data={data} />
    </>
  );
}

export function Polarity(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useMasked();
  if (!data) return <Fill />;
  const { maskInverted, maskFill } = currentSwitches();
  const test = <mark>mask == {maskInverted ? 1 : 0}</mark>;
  const fill = (infinity: string): string => (maskFill === '-infinity' ? `-${infinity}` : maskFill);
  return (
    <>
      <Toolbar class="attention-spread">
        <Toggle label={words.invert} value={maskInverted} onChange={(next) => setSwitches({ maskInverted: next })} />
        <HeadPicker />
      </Toolbar>
      <MaskPair
        data={data}
        left={data.pattern && { data: data.pattern, mask: data.mask, title: words.maskWhere(maskInverted ? 1 : 0) }}
      />
      <Code
        lines={{
          PyTorch: (
            <>
              scores.masked_fill({test}, {fill('torch.inf')})
            </>
          ),
          NumPy: (
            <>
              np.where({test}, {fill('np.inf')}, scores)
            </>
          ),
        }}
      />
      <Verdict data={data} />
    </>
  );
}
