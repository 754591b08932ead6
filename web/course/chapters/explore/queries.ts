import { difference, type Histogram, histogram, type Statistics, statistics } from '../../../engine/analysis/index.ts';
import type { Selection, Slice, TensorInfo } from '../../../engine/types.ts';
import type { Scene } from '../../worker/scene.ts';

export type Listed = Pick<TensorInfo, 'name' | 'kind' | 'shape'>;

/** Every tensor in the order of the computation, with each weight just before its first use. */
export function catalogue(scene: Scene): Listed[] {
  const weights = new Map(scene.model.weights.tensors().map((weight) => [weight.name, weight]));
  const used = scene.run
    .tensors()
    .flatMap((tensor) => [...tensor.inputs.flatMap((name) => weights.get(name) ?? []), tensor]);
  const all = new Map([...used, ...weights.values()].map(({ name, kind, shape }) => [name, { name, kind, shape }]));
  return [...all.values()];
}

export interface Wanted {
  name: string;
  /** A place on each axis. Of the last two, only the row counts: it picks the page. */
  index: readonly number[];
  /** As a difference from the unchanged model, run on the same tokens. */
  compared: boolean;
}

export interface Shown {
  tensor: TensorInfo;
  slice: Slice;
  /** Where `slice` is a difference, the two sides of it. */
  sides: { changed: Float32Array; unchanged: Float32Array } | undefined;
  mask: Slice | undefined;
  /** How many rows a page has. */
  pageRows: number;
  /** For an axis that runs over a vocabulary. */
  labels: { rows?: string[] | undefined; columns?: string[] | undefined };
  statistics: Statistics;
  histogram: Histogram;
}

/** A matrix with more values than this is sent to the page some rows at a time. */
const PAGE_VALUES = 2_500_000;
const FIRST_TENSOR = 'encoder.embedding.rows';

function unchangedValues(scene: Scene, slice: Slice, selection: Selection): Float32Array {
  return scene.withRun({ switches: {}, dropout: 0, overrides: [] }, (run) => {
    // Without dropout there is no tensor after it, and without a mask no pattern: all is allowed.
    const own = slice.tensor.name.replace(/_dropped$/, '');
    return run.has(own) ? run.read(own, selection).values : slice.values.map(() => 1);
  });
}

/** It keeps the tensor's name, so that a cell of it opens the changed model's cell in the inspector. */
function differenceFrom(scene: Scene, slice: Slice, unchanged: Float32Array): Slice {
  const values = difference(scene.core, slice.values, unchanged);
  // A score that is masked in one run alone differs by 1e9, which would leave the scale no room for the rest.
  const { min, max } = statistics(
    scene.core,
    values.filter((value) => Math.abs(value) < 1e8),
  );
  return { ...slice, values, low: min, high: max };
}

function vocabularyLabels(scene: Scene, slice: Slice, fromEnd: number): string[] | undefined {
  const axis = slice.kept.at(-fromEnd) ?? -1;
  const side = scene.vocabularyAlong(slice.tensor, axis);
  const first = slice.origin[axis] as number;
  return (
    side && Array.from({ length: slice.shape.at(-fromEnd) as number }, (_, at) => scene.token(side, first + at).label)
  );
}

/** One matrix of a tensor. A name that this scene lacks gives the first tensor, since a link can outlive its model. */
export function shown(scene: Scene, { name, index, compared }: Wanted): Shown {
  const tape = scene.tapeOf(name);
  const tensor = tape.info(tape.has(name) ? name : FIRST_TENSOR);
  const { shape, axes } = tensor;
  const pageRows = Math.floor(PAGE_VALUES / (shape.at(-1) as number));
  const selection = shape.map((size, axis): Selection[number] => {
    const place = Math.min(index[axis] ?? (axes[axis] === 'batch' ? scene.view.sentence : 0), size - 1);
    const start = place - (place % pageRows);
    return axis < shape.length - 2 ? place : axis === shape.length - 2 ? [start, start + pageRows] : null;
  });
  const own = tape.read(tensor.name, selection);
  const unchanged = compared && tape === scene.run ? unchangedValues(scene, own, selection) : undefined;
  const slice = unchanged ? differenceFrom(scene, own, unchanged) : own;
  const maskName = tensor.name.replace(/attention\.(masked|weights|weights_dropped)$/, 'attention.mask');
  return {
    tensor,
    slice,
    sides: unchanged && { changed: own.values, unchanged },
    mask: maskName !== tensor.name && tape.has(maskName) ? tape.read(maskName, selection) : undefined,
    pageRows,
    labels: { rows: vocabularyLabels(scene, slice, 2), columns: vocabularyLabels(scene, slice, 1) },
    statistics: statistics(scene.core, slice.values),
    histogram: histogram(scene.core, slice.values, 41, [slice.low, slice.high]),
  };
}
