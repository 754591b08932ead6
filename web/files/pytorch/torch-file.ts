/** Finds the state_dicts in whatever was passed to `torch.save`: a state_dict, a checkpoint, or a whole module. */
import * as v from 'valibot';
import { Problem } from '../../engine/problem.ts';
import { damaged, MAX_FILE_BYTES, shownName } from '../refusals.ts';
import { countOf, DTYPE_BYTES, type StoredTensor, shapeText } from '../stored.ts';
import { type Archive, readArchive, Storage } from './archive.ts';
import { entriesOf, PythonObject } from './pickle.ts';

export interface StateDict {
  /** Where it lay in a checkpoint, such as `model_state_dict`; empty at the top. */
  place: string;
  tensors: Map<string, StoredTensor>;
  /** What a whole module's attributes tell: the last value seen for each name, such as `num_heads`. */
  attributes: Map<string, unknown>;
}

/** Objects may refer to each other, so a walk needs a bound. A real model has a few thousand. */
const MAX_OBJECTS = 200_000;
const MAX_DEPTH = 16;

const Size = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Sizes = v.pipe(v.array(Size), v.maxLength(16));
/** The arguments of `_rebuild_tensor_v2`: storage, offset, shape and strides, all counted in values. */
const TensorArguments = v.tuple([v.instance(Storage), Size, Sizes, Sizes]);

/** Copies a view into row-major order. Bytes are only moved, so it serves every type. */
function gather(storage: Uint8Array, size: number, shape: number[], strides: number[]): Uint8Array {
  const result = new Uint8Array(countOf(shape) * size);
  let next = 0;
  const copy = (axis: number, from: number): void => {
    if (axis === shape.length) for (let byte = 0; byte < size; byte++) result[next++] = storage[from + byte] as number;
    else for (let i = 0; i < (shape[axis] as number); i++) copy(axis + 1, from + i * (strides[axis] as number) * size);
  };
  if (result.length > 0) copy(0, 0);
  return result;
}

function asTensor(archive: Archive, name: string, value: unknown): StoredTensor | undefined {
  if (!(value instanceof PythonObject)) return undefined;
  if (value.type.startsWith('torch._utils._rebuild_parameter')) return asTensor(archive, name, value.args[0]);
  if (!/^torch\._utils\._rebuild_tensor(_v2)?$/.test(value.type)) return undefined;
  const [{ key, dtype }, offset, shape, strides] = v.parse(TensorArguments, value.args);
  if (!dtype) return undefined;
  const size = DTYPE_BYTES[dtype];
  const count = countOf(shape);
  const storage = archive.storageBytes(key)?.subarray(offset * size) ?? new Uint8Array();
  const reach = count === 0 ? 0 : shape.reduce((last, length, axis) => last + (length - 1) * (strides[axis] ?? 0), 1);
  if (strides.length !== shape.length || reach * size > storage.length || count * size > MAX_FILE_BYTES) {
    throw damaged({
      en: `"${shownName(name)}" has the shape ${shapeText(shape)}, and the file does not hold that many values for it`,
      zh: `“${shownName(name)}”的形状是 ${shapeText(shape)}，但文件里没有这么多数据`,
    });
  }
  const contiguous = shape.every((length, axis) => length === 1 || strides[axis] === countOf(shape.slice(axis + 1)));
  return {
    dtype,
    shape,
    // Only on request: a view may be far larger than its storage, and most of a checkpoint is never needed.
    get bytes() {
      return contiguous ? storage.subarray(0, count * size) : gather(storage, size, shape, strides);
    },
  };
}

const attributesOf = (value: unknown): ReadonlyMap<unknown, unknown> =>
  entriesOf(value instanceof PythonObject ? value.state : undefined);

function findStateDicts(archive: Archive): StateDict[] {
  const found: StateDict[] = [];
  let objects = 0;
  const named = (entries: Iterable<[unknown, unknown]>, depth: number): [string, unknown][] => {
    const list = [...entries];
    objects += list.length;
    if (objects > MAX_OBJECTS || depth > MAX_DEPTH) throw new RangeError('The pickle is too deeply nested.');
    return list.map(([key, value]) => [String(key), value]);
  };

  /** What `state_dict()` would give, but with the buffers that it leaves out as well. */
  function walkModule(module: unknown, prefix: string, into: StateDict, depth: number): void {
    const attributes = attributesOf(module);
    for (const [name, value] of named(attributes, depth)) into.attributes.set(name, value);
    for (const group of ['_parameters', '_buffers']) {
      for (const [name, value] of named(entriesOf(attributes.get(group)), depth)) {
        const tensor = asTensor(archive, prefix + name, value);
        if (tensor) into.tensors.set(prefix + name, tensor);
      }
    }
    for (const [name, child] of named(entriesOf(attributes.get('_modules')), depth)) {
      walkModule(child, `${prefix}${name}.`, into, depth + 1);
    }
  }

  function walk(value: unknown, place: string, depth: number): void {
    const dict: StateDict = { place, tensors: new Map(), attributes: new Map() };
    const entries = Array.isArray(value) ? value.entries() : entriesOf(value);
    if (attributesOf(value).has('_modules')) walkModule(value, '', dict, 0);
    for (const [name, item] of named(entries, depth)) {
      const tensor = asTensor(archive, name, item);
      if (tensor) dict.tensors.set(name, tensor);
      else if (depth < 3 && mayHoldModel(item)) walk(item, place ? `${place}.${name}` : name, depth + 1);
    }
    if (dict.tensors.size > 0) found.push(dict);
  }

  /** Not the long lists of losses or of words that checkpoints also keep. */
  const mayHoldModel = (value: unknown): boolean =>
    attributesOf(value).has('_modules') || (entriesOf(value).size > 0 && entriesOf(value).size < 5000);

  const tensor = asTensor(archive, 'tensor', archive.root);
  if (tensor) return [{ place: '', tensors: new Map([['tensor', tensor]]), attributes: new Map() }];
  walk(archive.root, '', 0);
  return found;
}

export function readTorchFile(bytes: Uint8Array): StateDict[] {
  try {
    return findStateDicts(readArchive(bytes));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw damaged({
      en: 'it begins as a PyTorch file, but it was cut short or its contents cannot be read',
      zh: '开头是 PyTorch 文件的格式，但内容不完整或无法读取',
    });
  }
}
