import type { Core } from './core.ts';
import { Tape } from './tape.ts';
import { AXES, type Axis } from './types.ts';

const NEW_TENSOR = {
  name: 'text',
  op: 'text',
  inputCount: 'int',
  inputs: 'pointer',
  rank: 'int',
  shape: 'pointer',
  axes: 'pointer',
  valueCount: 'int',
  values: 'pointer',
  number: 'float',
  option: 'int',
} as const;

/** An op's two settings; docs/tensors.md says what they mean to each op. */
export interface OpSettings {
  number?: number;
  option?: number;
}

interface Shaped {
  shape: readonly number[];
  axes: readonly Axis[];
}

/** A blackboard: apply the model's own ops to numbers of your choosing, then read and explain them like a run's. */
export class Board extends Tape {
  /** Has room for `capacity` values in all. */
  constructor(core: Core, capacity = 1 << 20) {
    super(core, core.checked('gf_board_create', capacity));
  }

  write(name: string, tensor: Shaped, values: ArrayLike<number>): this {
    return this.#add(name, 'given', [], tensor, values, {});
  }

  /** `apply('weights', 'softmax', ['scores'])`. */
  apply(name: string, op: string, inputs: readonly string[], settings: OpSettings = {}): this {
    return this.#add(name, op, inputs, { shape: [], axes: [] }, [], settings);
  }

  /** For the ops that take no input: `sinusoid`, `tril` and `triu`. */
  make(name: string, op: string, tensor: Shaped, settings: OpSettings = {}): this {
    return this.#add(name, op, [], tensor, [], settings);
  }

  free(): void {
    this.core.call('gf_tape_free', this.pointer);
  }

  #add(
    name: string,
    op: string,
    inputs: readonly string[],
    { shape, axes }: Shaped,
    values: ArrayLike<number>,
    { number = 0, option = 0 }: OpSettings,
  ): this {
    this.core.scratch((scratch) => {
      const description = scratch.struct(NEW_TENSOR, {
        name,
        op,
        inputCount: inputs.length,
        inputs: scratch.ints(inputs.map((input) => this.find(input))),
        rank: shape.length,
        shape: scratch.ints(shape),
        axes: scratch.ints(shape.map((_, axis) => AXES.indexOf(axes[axis] as Axis))),
        valueCount: values.length,
        values: scratch.floats(values),
        number,
        option,
      });
      this.core.checked('gf_board_add', this.pointer, description);
    });
    return this;
  }
}
