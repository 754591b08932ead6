/** Any mask in any attention: a pattern, and cells painted over it. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { samePlace, without } from '../../course/changes/overrides.ts';
import {
  AttentionPicker,
  currentHead,
  currentLayer,
  Fill,
  flagSetting,
  inLayer,
  layerCount,
  NumberField,
  Select,
  stackOf,
  state,
  Toolbar,
  update,
  useTensor,
  view,
} from '../../course/kit.ts';
import type { Override } from '../../engine/types.ts';
import { Heatmap } from '../../figures/index.ts';
import { changeWords } from './words.ts';

const oneLayer = flagSetting('changes.oneLayer');
const ALL_LAYERS = -1;

const PATTERNS = {
  own: undefined,
  tril: { action: 'tril', value: 0 },
  triu: { action: 'triu', value: 0 },
  ones: { action: 'set', value: 1 },
  zeros: { action: 'set', value: 0 },
} as const;
type Pattern = keyof typeof PATTERNS;

function patternOf(override: Override | undefined): Pattern {
  if (override?.action === 'set') return override.value ? 'ones' : 'zeros';
  return override?.action === 'tril' || override?.action === 'triu' ? override.action : 'own';
}

function LayerChoice(): JSX.Element {
  const words = changeWords();
  const stack = stackOf(state.attention);
  const layers = Array.from({ length: layerCount(stack) }, (_, layer) => layer);
  const choose = (layer: number): void => {
    oneLayer.set(layer !== ALL_LAYERS);
    if (layer !== ALL_LAYERS) update({ layer, selected: null });
  };
  return (
    <Select<number>
      label={words.layer}
      options={[{ value: ALL_LAYERS, label: words.allLayers }, ...layers]}
      value={oneLayer.value ? currentLayer(stack) : ALL_LAYERS}
      onChange={choose}
    />
  );
}

export function MaskEditor(): JSX.Element {
  const words = changeWords();
  const shown = `${inLayer(state.attention)}.mask`;
  const tensor = oneLayer.value ? shown : shown.replace(/\d+/, '*');
  const mask = useTensor(shown, [currentHead()]);
  const brush = useRef(0);
  const whole = state.overrides.find((one) => samePlace(one, { tensor }));
  const pattern = patternOf(whole);
  const { maxLength } = view().config;

  /** A new pattern starts afresh: the cells painted over the last one go with it. */
  const lay = (layer: Pick<Override, 'action' | 'value'> | undefined): void => {
    const others = state.overrides.filter((one) => one.tensor !== tensor);
    update({ overrides: layer ? [...others, { tensor, ...layer }] : others });
  };
  const paint = (row: number, column: number, first: boolean): void => {
    const place = { tensor, index: [null, null, row, column] };
    const earlier = state.overrides.find((one) => samePlace(one, place));
    const now = earlier?.value ?? mask?.values[row * (mask.shape[1] ?? 0) + column];
    if (first) brush.current = now ? 0 : 1;
    if (now === brush.current) return;
    const dab: Override = { ...place, action: 'set', value: brush.current };
    update({ overrides: earlier ? without(state.overrides, place) : [...state.overrides, dab] });
  };
  return (
    <>
      <Toolbar>
        <AttentionPicker />
        <Select<Pattern>
          label={words.pattern}
          hideLabel
          options={(Object.keys(PATTERNS) as Pattern[]).map((value) => ({ value, label: words.patterns[value] }))}
          value={pattern}
          onChange={(chosen) => lay(PATTERNS[chosen])}
        />
        <LayerChoice />
        {(pattern === 'tril' || pattern === 'triu') && (
          <NumberField
            label={words.diagonal}
            min={-maxLength}
            max={maxLength}
            value={whole?.value ?? 0}
            onChange={(value) => lay({ action: pattern, value })}
          />
        )}
      </Toolbar>
      <Fill class="changes-mask">
        <Heatmap data={mask} name={words.mask} legend={false} numbers={false} inspectable={false} onPaint={paint} />
      </Fill>
      <p class="hint">{words.paintHint}</p>
    </>
  );
}
