/** Controls for the layer, the head and the attention that the whole page is looking at. */
import type { JSX } from 'preact';
import { currentHead, currentLayer, layerCount, view } from '../focus.ts';
import type { Stack } from '../parts.ts';
import { inLanguage } from '../reader.ts';
import { ATTENTIONS, type AttentionKind } from '../state.ts';
import { state, update } from '../store.ts';
import { Segmented, Select } from './choices.tsx';

const MOST_BUTTONS = 8;

const WORDS = {
  en: {
    layer: 'Layer',
    head: 'Head',
    attention: 'Attention',
    'encoder.self_attention': 'Encoder',
    'decoder.self_attention': 'Masked',
    'decoder.cross_attention': 'Cross',
  },
  zh: {
    layer: '层',
    head: '头',
    attention: '注意力',
    'encoder.self_attention': '编码器',
    'decoder.self_attention': '带掩码',
    'decoder.cross_attention': '交叉',
  },
};

function PlacePicker({ field, count, value }: { field: 'layer' | 'head'; count: number; value: number }): JSX.Element {
  const Picker = count > MOST_BUTTONS ? Select<number> : Segmented<number>;
  const options = Array.from({ length: count }, (_, place) => place);
  const onChange = (place: number): void => update({ [field]: place, selected: null });
  return <Picker label={inLanguage(WORDS)[field]} {...{ options, value, onChange }} />;
}

export function LayerPicker({ stack }: { stack: Stack }): JSX.Element {
  return (
    <div class="layer-picker">
      <PlacePicker field="layer" count={layerCount(stack)} value={currentLayer(stack)} />
    </div>
  );
}

export function HeadPicker(): JSX.Element {
  return <PlacePicker field="head" count={view().config.heads} value={currentHead()} />;
}

export function AttentionPicker(): JSX.Element {
  const words = inLanguage(WORDS);
  return (
    <Segmented<AttentionKind>
      label={words.attention}
      hideLabel
      options={ATTENTIONS.map((value) => ({ value, label: words[value] }))}
      value={state.attention}
      onChange={(attention) => update({ attention, selected: null })}
    />
  );
}
