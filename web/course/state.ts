/** Everything that the page shows follows from one serialisable state. This table defines it. */
import * as v from 'valibot';
import { MASK_FILLS, MASK_KINDS, NORM_FORMULAS, NORM_ORDERS, OVERRIDE_ACTIONS, STRATEGIES } from '../engine/types.ts';

export const BUNDLED_MODELS = ['en-fr', 'en-zh', 'pocket'] as const;
export const ATTENTIONS = ['encoder.self_attention', 'decoder.self_attention', 'decoder.cross_attention'] as const;
export type BundledName = (typeof BUNDLED_MODELS)[number];
export type AttentionKind = (typeof ATTENTIONS)[number];

// The schemas check only form. The engine checks ranges, since it can say what is wrong and how to mend it.
const place = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const number = v.number();
const flag = v.boolean();
const anyFloat = v.union([v.number(), v.nan()]);
const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

const model = v.variant('kind', [
  v.object({ kind: v.literal('bundled'), name: v.picklist(BUNDLED_MODELS) }),
  v.object({
    kind: v.literal('random'),
    width: number,
    heads: number,
    layers: number,
    feedForward: number,
    seed: place,
  }),
  v.object({ kind: v.literal('full-size') }),
  // Trained in the page or opened from a file, and kept by this browser.
  v.object({ kind: v.literal('held'), id: v.string(), name: v.string() }),
]);
export type ModelChoice = v.InferOutput<typeof model>;

const switches = v.partial(
  v.object({
    normOrder: v.picklist(NORM_ORDERS),
    normFormula: v.picklist(NORM_FORMULAS),
    mask: v.picklist(MASK_KINDS),
    maskDiagonal: number,
    maskInverted: flag,
    maskFill: v.picklist(MASK_FILLS),
    noPaddingMask: flag,
    noEmbeddingScale: flag,
    noPositions: flag,
    noAttentionScale: flag,
    noResiduals: flag,
    noHeadTranspose: flag,
  }),
);
const override = v.object({
  tensor: v.string(),
  index: v.optional(list(v.nullable(place))),
  action: v.picklist(OVERRIDE_ACTIONS),
  value: anyFloat,
});
const decoding = v.partial(
  v.object({
    strategy: v.picklist(STRATEGIES),
    beams: number,
    temperature: number,
    topK: number,
    topP: number,
    samplingSeed: place,
  }),
);
const cell = v.object({ tensor: v.string(), index: v.array(place) });

/**
 * `input` and `change` fields decide what the engine computes; a `change` departs from the model as saved, and can be
 * undone and reset. A `view` field only decides what is looked at.
 */
type FieldKind = 'input' | 'change' | 'view';

function field<Schema extends v.GenericSchema, Kind extends FieldKind>(
  kind: Kind,
  schema: Schema,
  initial: v.InferOutput<Schema>,
) {
  return { kind, schema, initial };
}

/** A field's name is also its name in a link, so renaming one needs a new link version. */
export const FIELDS = {
  model: field('input', model, { kind: 'bundled', name: 'en-fr' }),
  /** `|` separates the sentences of a batch. `null` stands for the model's own example. */
  text: field('input', v.nullable(v.string()), null),
  /** Reads the text and the target as token ids. */
  ids: field('input', flag, false),
  /** What the decoder is fed in place of its own output. */
  target: field('input', v.string(), ''),
  /** Which sentence of the batch is shown. */
  sentence: field('input', place, 0),
  decoding: field('input', decoding, {}),

  /** How many padding tokens follow the longest source sentence. */
  padding: field('change', place, 0),
  switches: field('change', switches, {}),
  dropout: field('change', number, 0),
  dropoutSeed: field('input', place, 0),
  overrides: field('change', list(override), []),
  /** The first tokens of the output, chosen by the reader. */
  forced: field('change', list(place), []),
  /** Above 0 it stands for the mistake that a bug hunt hides, without naming it in the link. */
  hunt: field('change', place, 0),

  /** `chapter/step`, or `chapter` for its first step. */
  step: field('view', v.string(), 'overview'),
  tour: field('view', flag, true),
  attention: field('view', v.picklist(ATTENTIONS), 'encoder.self_attention'),
  /** In layer 0 most tokens attend mainly to themselves, which shows little. */
  layer: field('view', place, 1),
  head: field('view', place, 0),
  sourceToken: field('view', place, 1),
  targetToken: field('view', place, 2),
  selected: field('view', v.nullable(cell), null),
  /** `auto` follows the browser. */
  language: field('view', v.picklist(['auto', 'en', 'zh']), 'auto'),
  theme: field('view', v.picklist(['auto', 'light', 'dark']), 'auto'),
  presenting: field('view', flag, false),
  /** The steps' own settings; see settings.ts. */
  settings: field('view', v.record(v.string(), v.unknown()), {}),
};

export type FieldName = keyof typeof FIELDS;
export type State = { readonly [Name in FieldName]: (typeof FIELDS)[Name]['initial'] };
type NamesOf<Kind> = { [Name in FieldName]: (typeof FIELDS)[Name]['kind'] extends Kind ? Name : never }[FieldName];
export type Changes = Pick<State, NamesOf<'change'>>;
export type SceneInputs = Pick<State, NamesOf<'input' | 'change'>>;

export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

/** The fields of the given kinds, each with the value that `read` gives it. */
export function fieldsOf<Kind extends FieldKind>(
  kinds: readonly Kind[],
  read: (name: FieldName) => unknown,
): Pick<State, NamesOf<Kind>> {
  const names = FIELD_NAMES.filter((name) => kinds.includes(FIELDS[name].kind as Kind));
  return Object.fromEntries(names.map((name) => [name, read(name)])) as Pick<State, NamesOf<Kind>>;
}

const initial = (name: FieldName): unknown => FIELDS[name].initial;
export const DEFAULT_STATE: State = fieldsOf(['input', 'change', 'view'], initial);
export const DEFAULT_INPUTS: SceneInputs = fieldsOf(['input', 'change'], initial);
export const NO_CHANGES: Changes = fieldsOf(['change'], initial);

/** Equal for equal plain data. Unlike JSON alone, it tells NaN and the infinities apart. */
export const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === 'number' && !Number.isFinite(item) ? `${item}` : item)) ?? '';
