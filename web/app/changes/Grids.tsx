/** Heads to silence and sublayers to skip, each as a grid of buttons. */
import type { JSX } from 'preact';
import { holds, SKIPPABLE, silencing, skipping, toggled } from '../../course/changes/overrides.ts';
import {
  ATTENTIONS,
  Button,
  choiceSetting,
  flagSetting,
  layerCount,
  Segmented,
  type Sublayer,
  stackOf,
  state,
  update,
  useJob,
  view,
} from '../../course/kit.ts';
import type { Override } from '../../engine/types.ts';
import { colourOf, formatFixed, inkOn, type Scale, WEIGHT_SCALE } from '../../figures/index.ts';
import { placeName } from './chips.ts';
import { changeWords } from './words.ts';

const measuring = flagSetting('changes.damage');
const skipped = choiceSetting('changes.skip', SKIPPABLE);

/** Where no head matters much, the worst of them should not look alarming. */
const LEAST_FULL_COLOUR = 0.25;

const SUBLAYERS = [
  'encoder.self_attention',
  'encoder.feed_forward',
  'decoder.self_attention',
  'decoder.cross_attention',
  'decoder.feed_forward',
] as const;

const upTo = (length: number): number[] => Array.from({ length }, (_, place) => place);
const prefixesOf = (kind: Sublayer): string[] =>
  upTo(layerCount(stackOf(kind))).map((layer) => kind.replace('.', `.${layer}.`));
const titleOf = (kind: Sublayer): string => placeName(kind.replace('.', '.*.'));

interface SwitchProps {
  override: Override;
  name: string;
  text: string | number;
  /** From 0 to 1. It colours the button and takes the place of its text. */
  damage?: number | undefined;
  scale?: Scale;
}

function OverrideButton({ override, name, text, damage, scale = WEIGHT_SCALE }: SwitchProps): JSX.Element {
  const pressed = holds(state.overrides, override);
  const measured = damage !== undefined && !pressed;
  const shown = pressed ? changeWords().off : measured ? formatFixed(100 * damage, 0) : text;
  return (
    <button
      type="button"
      aria-pressed={pressed}
      aria-label={`${name}: ${shown}`}
      title={name}
      data-override={`${override.tensor} ${override.index?.[1] ?? override.value}`}
      style={measured ? { background: colourOf(damage, scale), color: inkOn(damage, scale) } : {}}
      onClick={() => update({ overrides: toggled(state.overrides, override) })}
    >
      {shown}
    </button>
  );
}

export function HeadGrid(): JSX.Element {
  const words = changeWords();
  const job = useJob('changes.damage', measuring.value ? undefined : null);
  const heads = upTo(view().config.heads);
  const measured = Object.values(job.data ?? {})
    .flat()
    .filter(Number.isFinite);
  const scale: Scale = { kind: 'sequential', limit: Math.max(LEAST_FULL_COLOUR, ...measured) };
  return (
    <>
      <div class="changes-measure">
        <Button icon="search" pressed={measuring.value} onClick={() => measuring.set(!measuring.value)}>
          {words.matter}
        </Button>
        {job.status === 'running' && <progress value={job.progress} aria-label={words.testing} />}
      </div>
      <div class="changes-grid" style={{ '--columns': heads.length }} data-stale={job.status !== 'done' && !!job.data}>
        <span>{words.head}</span>
        {heads.map((head) => (
          <b key={head}>{head}</b>
        ))}
        {ATTENTIONS.flatMap((kind) => [
          <h3 key={kind}>{titleOf(kind)}</h3>,
          ...prefixesOf(kind).flatMap((prefix, layer) => [
            <span key={prefix}>{`${words.layer} ${layer}`}</span>,
            ...heads.map((head) => (
              <OverrideButton
                key={`${prefix} ${head}`}
                override={silencing(prefix, head)}
                name={`${placeName(prefix)} · ${words.head} ${head}`}
                text=""
                scale={scale}
                damage={job.data?.[prefix]?.[head]}
              />
            )),
          ]),
        ])}
      </div>
      <p class="hint changes-note">{measuring.value ? words.damageHint : words.silenceHint}</p>
    </>
  );
}

export function SkipGrid(): JSX.Element {
  const words = changeWords();
  const options = SKIPPABLE.map((value) => ({ value, label: words.skippable[value] }));
  const columns = Math.max(layerCount('encoder'), layerCount('decoder'));
  return (
    <>
      <Segmented label={words.skip} setting={skipped} options={options} />
      <p class="hint">{words.skipHints[skipped.value]}</p>
      <div class="changes-grid" style={{ '--columns': columns }}>
        {SUBLAYERS.flatMap((kind) => [
          <h3 key={kind}>{titleOf(kind)}</h3>,
          <span key={`${kind} layers`}>{words.layer}</span>,
          ...prefixesOf(kind).map((prefix, layer) => (
            <OverrideButton
              key={prefix}
              override={skipping(prefix, skipped.value)}
              name={placeName(prefix)}
              text={layer}
            />
          )),
        ])}
      </div>
    </>
  );
}
