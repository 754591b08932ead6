/** Which sublayer and token the reader is following through these chapters, and the controls that choose them. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TokenChips } from '../../figures/index.ts';
import { en } from '../en/layers.ts';
import {
  choiceSetting,
  currentLayer,
  currentToken,
  fill,
  focusToken,
  inLanguage,
  labelsOf,
  type Part,
  reducedMotion,
  Segmented,
  Select,
  type Stack,
  type Sublayer,
  stackOf,
  view,
} from '../kit.ts';
import { zh } from '../zh/layers.ts';
import type { Spot, Stage, SublayerKind } from './stream.ts';
import './layers.css';

const SUBLAYERS = [
  'encoder.feed_forward',
  'encoder.self_attention',
  'decoder.self_attention',
  'decoder.cross_attention',
  'decoder.feed_forward',
] as const;

export const sublayer = choiceSetting('layers.sublayer', SUBLAYERS);
export const currentStack = (): Stack => stackOf(sublayer.value);
export const layerWords = (): typeof en => inLanguage({ en, zh });

/** Follows the sublayer that a part of the map belongs to. */
export function followPart(part: Part): void {
  const owner = SUBLAYERS.find((name) => part.startsWith(name));
  if (owner) sublayer.set(owner);
}

export function spotIn(name: Sublayer = sublayer.value): Spot {
  return { sublayer: name, layer: currentLayer(stackOf(name)), token: currentToken(stackOf(name)) };
}

export function kindName({ stack, kind }: Pick<Stage, 'stack' | 'kind'>): string {
  const { kinds, masked } = layerWords();
  return stack === 'decoder' && kind === 'self_attention' ? masked : kinds[kind];
}

export const sublayerName = (name: Sublayer): string =>
  kindName({ stack: stackOf(name), kind: name.split('.')[1] as SublayerKind });

export const layerName = (layer: number): string => fill(layerWords().layer, { layer });

const isSublayer = (kind: Stage['kind']): boolean => kind.includes('_');

export const fullStageName = (stage: Stage): string =>
  isSublayer(stage.kind) ? `${kindName(stage)} ${stage.layer}` : kindName(stage);

/** Short enough for an axis: "Attention 0". */
export function stageName({ kind, layer }: Stage): string {
  const name = layerWords().short[kind];
  return isSublayer(kind) ? `${name} ${layer}` : name;
}

export function StackPicker(): JSX.Element {
  const words = layerWords();
  return (
    <Segmented<Stack>
      label={words.stack}
      hideLabel
      options={(['encoder', 'decoder'] as const).map((value) => ({ value, label: words[value] }))}
      value={currentStack()}
      onChange={(stack) => sublayer.set(`${stack}.feed_forward`)}
    />
  );
}

export function SublayerPicker(): JSX.Element {
  const words = layerWords();
  const [encoderFeedForward, encoderAttention, ...decoder] = SUBLAYERS;
  const options = [encoderAttention, encoderFeedForward, ...decoder].map((value) => ({
    value,
    label: `${words[stackOf(value)]} · ${sublayerName(value)}`,
  }));
  return <Select<(typeof SUBLAYERS)[number]> label={words.sublayer} hideLabel options={options} setting={sublayer} />;
}

/** Scrolls the element that gets this ref so that its first descendant matching `selector` is in the middle. */
export function useCentred(selector: string, when: unknown): { current: HTMLDivElement | null } {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = scroller.current?.getBoundingClientRect();
    const inner = scroller.current?.querySelector(selector)?.getBoundingClientRect();
    if (!outer || !inner) return;
    scroller.current?.scrollBy({
      left: inner.x + inner.width / 2 - (outer.x + outer.width / 2),
      top: inner.y + inner.height / 2 - (outer.y + outer.height / 2),
      behavior: reducedMotion.value ? 'instant' : 'smooth',
    });
  }, [selector, when]);
  return scroller;
}

interface ChipRowProps {
  name: string;
  tokens: readonly string[];
  active: number;
  size?: 'large';
  onPick: ((place: number) => void) | undefined;
}

/** A sentence on one line, which scrolls to keep the chosen token in view. */
export function ChipRow(props: ChipRowProps): JSX.Element {
  return (
    <div class="layers-chips" ref={useCentred('[data-active]', props.active)}>
      <TokenChips {...props} />
    </div>
  );
}

export function TokenPicker({ stack = currentStack() }: { stack?: Stack }): JSX.Element {
  return (
    <ChipRow
      name={layerWords().follow}
      tokens={labelsOf(stack === 'encoder' ? view().source : view().decoderInput)}
      active={currentToken(stack)}
      onPick={(place) => focusToken(stack, place)}
    />
  );
}
