import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, inLanguage, layerCount, narrow, Segmented, state, update } from '../../course/kit.ts';
import { roomy } from '../../course/reader.ts';
import { gravestMark, Mark, ModelMap } from './ModelMap.tsx';
import './map.css';

const WORDS = {
  en: { title: 'The model', layer: 'Layer', fold: 'Shrink the map', unfold: 'Enlarge the map' },
  zh: { title: '模型结构', layer: '层', fold: '收起结构图', unfold: '展开结构图' },
};

/** Undefined until the reader chooses: the width of the window decides. */
const unfolded = signal<boolean | undefined>(undefined);

export function Layers(): JSX.Element {
  const count = Math.max(layerCount('encoder'), layerCount('decoder'));
  const options = Array.from({ length: count }, (_, layer) => ({
    value: layer,
    label: (
      <>
        {layer}
        <Mark mark={gravestMark((place) => place.layer === layer)} />
      </>
    ),
  }));
  return (
    <Segmented
      label={inLanguage(WORDS).layer}
      options={options}
      value={Math.min(state.layer, count - 1)}
      onChange={(layer: number) => update({ layer, selected: null })}
    />
  );
}

export function MapColumn(): JSX.Element {
  const words = inLanguage(WORDS);
  const open = unfolded.value ?? roomy.value;
  const toggle = (): void => {
    unfolded.value = !open;
  };
  if (narrow.value) {
    return (
      <nav class="map-column" aria-label={words.title}>
        <details>
          <summary class="kicker">{words.title}</summary>
          <ModelMap small={false} />
          <Layers />
        </details>
      </nav>
    );
  }
  return (
    <nav class="map-column" aria-label={words.title} data-open={open}>
      {open ? (
        <>
          <div class="map-head">
            <span class="kicker">{words.title}</span>
            <Button kind="quiet" icon="fold" label={words.fold} onClick={toggle} />
          </div>
          <ModelMap small={false} />
        </>
      ) : (
        <Button kind="quiet" class="map-rail" icon="unfold" label={words.unfold} onClick={toggle}>
          <ModelMap small />
        </Button>
      )}
      <Layers />
    </nav>
  );
}
