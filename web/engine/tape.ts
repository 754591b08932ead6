import { type Core, whole } from './core.ts';
import { FIELD_BYTES } from './struct.ts';
import {
  AXES,
  type Axis,
  type Cell,
  type Explanation,
  type Operand,
  type Selection,
  type Slice,
  TENSOR_KINDS,
  type TensorInfo,
} from './types.ts';

const TENSOR_INFO = {
  name: 'text',
  kind: TENSOR_KINDS,
  op: 'text',
  overridden: 'bool',
  rank: 'int',
  shape: 'pointer',
  axes: 'pointer',
  inputCount: 'int',
  inputs: 'pointer',
} as const;
const RANGE = { low: 'float', high: 'float' } as const;
const EXPLANATION = {
  value: 'float',
  overridden: 'bool',
  factCount: 'int',
  facts: 'pointer',
  termCount: 'int',
  terms: 'pointer',
} as const;
const FACT = { name: 'text', tensor: 'pointer', index: 'int', value: 'float' } as const;
const TERM = {
  leftTensor: 'pointer',
  leftIndex: 'int',
  left: 'float',
  rightTensor: 'pointer',
  rightIndex: 'int',
  right: 'float',
  value: 'float',
} as const;

/** In the order of `GfPart`. */
const PARTS = ['values', 'gradient'] as const;

export function unflatten(flat: number, shape: readonly number[]): number[] {
  const index = shape.map(() => 0);
  for (let axis = shape.length - 1, rest = flat; axis >= 0; axis--) {
    const size = shape[axis] as number;
    index[axis] = rest % size;
    rest = Math.floor(rest / size);
  }
  return index;
}

/** Named tensors that live in the core: a model's weights, a run, or a board. A run also finds its model's weights. */
export class Tape {
  readonly core: Core;
  readonly pointer: number;

  constructor(core: Core, pointer: number) {
    this.core = core;
    this.pointer = pointer;
  }

  /** In the order in which they were computed. */
  tensors(): TensorInfo[] {
    const count = this.core.call('gf_tensor_count', this.pointer);
    return Array.from({ length: count }, (_, place) =>
      this.#describe(this.core.checked('gf_tensor_at', this.pointer, place)),
    );
  }

  has(name: string): boolean {
    return this.core.scratch((scratch) => this.core.call('gf_tensor_find', this.pointer, scratch.text(name)) !== 0);
  }

  info(name: string): TensorInfo {
    return this.#describe(this.find(name));
  }

  /** `read('encoder.0.self_attention.weights', [0, 2])` is head 2 of the first sentence, as a matrix. */
  read(name: string, selection: Selection = []): Slice {
    return this.#slice(name, selection, 'values');
  }

  /** The loss's gradient with respect to a tensor, after a run with labels or a training step. */
  gradient(name: string, selection: Selection = []): Slice {
    return this.#slice(name, selection, 'gradient');
  }

  /** Replaces a weight. `values` is row-major, in PyTorch's shape: a linear layer's is [outputs, inputs]. */
  replace(name: string, values: ArrayLike<number>): void {
    const { core } = this;
    core.scratch((scratch) => core.checked('gf_tensor_write', this.find(name), scratch.floats(values), values.length));
  }

  explain(cell: Cell): Explanation {
    const { core } = this;
    const tensor = this.find(cell.tensor);
    const found = core.scratch((scratch) => {
      const index = scratch.ints(cell.index.map((place) => whole('index', place)));
      return core.struct(EXPLANATION, core.checked('gf_explain', tensor, index, cell.index.length));
    });
    const infos = new Map<number, TensorInfo>();
    const operand = (source: number, flat: number, value: number): Operand => {
      if (!source) return { value };
      const info = infos.get(source) ?? this.#describe(source);
      infos.set(source, info);
      return { value, cell: { tensor: info.name, index: unflatten(flat, info.shape) } };
    };
    const facts = core.structs(FACT, found.facts, found.factCount);
    return {
      cell,
      op: this.#describe(tensor).op,
      value: found.value,
      overridden: found.overridden,
      facts: Object.fromEntries(facts.map((fact) => [fact.name, operand(fact.tensor, fact.index, fact.value)])),
      terms: core.structs(TERM, found.terms, found.termCount).map((term) => ({
        left: operand(term.leftTensor, term.leftIndex, term.left),
        ...(term.rightTensor ? { right: operand(term.rightTensor, term.rightIndex, term.right) } : {}),
        value: term.value,
      })),
    };
  }

  /** The tensor's address, for passing to the core. */
  find(name: string): number {
    return this.core.scratch((scratch) => this.core.checked('gf_tensor_find', this.pointer, scratch.text(name)));
  }

  #describe(tensor: number): TensorInfo {
    const { core } = this;
    const info = core.struct(TENSOR_INFO, core.call('gf_tensor_info', tensor));
    return {
      name: info.name,
      kind: info.kind,
      op: info.op,
      shape: [...core.ints(info.shape, info.rank)],
      axes: Array.from(core.ints(info.axes, info.rank), (axis) => AXES[axis] as Axis),
      inputs: Array.from(core.ints(info.inputs, info.inputCount), (input) =>
        core.text(core.call('gf_tensor_name', input)),
      ),
      overridden: info.overridden,
    };
  }

  #slice(name: string, selection: Selection, part: (typeof PARTS)[number]): Slice {
    const { core } = this;
    const pointer = this.find(name);
    const tensor = this.#describe(pointer);
    const origin: number[] = [];
    const counts: number[] = [];
    const kept: number[] = [];
    tensor.shape.forEach((size, axis) => {
      const choice = selection[axis] ?? [0, size];
      const clip = (place: number): number => Math.max(0, Math.min(place, size));
      const [start, end] = typeof choice === 'number' ? [choice, choice + 1] : [clip(choice[0]), clip(choice[1])];
      origin.push(whole('index', start));
      counts.push(whole('index', Math.max(0, end - start)));
      if (typeof choice !== 'number') kept.push(axis);
    });
    const length = counts.reduce((product, count) => product * count, 1);
    return core.scratch((scratch) => {
      const [starts, sizes, values] = [scratch.ints(origin), scratch.ints(counts), scratch.room(length * FIELD_BYTES)];
      const range = core.checked('gf_tensor_read', pointer, PARTS.indexOf(part), starts, sizes, values);
      const shape = kept.map((axis) => counts[axis] as number);
      return { tensor, origin, kept, shape, values: core.floats(values, length), ...core.struct(RANGE, range) };
    });
  }
}
