import { Problem } from './problem.ts';
import { coreProblem } from './problems/index.ts';
import { FIELD_BYTES, type Field, fieldsOf, type Layout, type Struct, structBytes } from './struct.ts';

const ERROR = { code: 'text', subject: 'text', value: 'float', low: 'float', high: 'float' } as const;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** One instance of the compiled C core, and the means to pass data to and from it. */
export class Core {
  readonly module: WebAssembly.Module;
  readonly #exports: WebAssembly.Exports;
  readonly #memory: WebAssembly.Memory;

  constructor(module: WebAssembly.Module) {
    this.module = module;
    // No view of the memory outlives a call, so there is nothing to do when it grows.
    this.#exports = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth: () => {} } }).exports;
    this.#memory = this.#exports.memory as WebAssembly.Memory;
    this.call('_initialize');
  }

  /** The core's memory. A view of it is valid only until the next call. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** Calls a function of c/glassformer.h. */
  call(name: string, ...values: number[]): number {
    return (this.#exports[name] as (...values: number[]) => number)(...values);
  }

  /** Calls a function that returns false or NULL on failure, and throws that failure as a `Problem`. */
  checked(name: string, ...values: number[]): number {
    const result = this.call(name, ...values);
    if (!result) throw coreProblem(this.struct(ERROR, this.call('gf_error')));
    return result;
  }

  /** Lends `use` memory for arguments and results, and takes it back afterwards. */
  scratch<Result>(use: (scratch: Scratch) => Result): Result {
    const scratch = new Scratch(this);
    try {
      return use(scratch);
    } finally {
      scratch.release();
    }
  }

  floats(pointer: number, count: number): Float32Array<ArrayBuffer> {
    // Unlike `slice`, this does not first fill the copy with zeros.
    return new Float32Array(new Float32Array(this.buffer, pointer, count));
  }

  ints(pointer: number, count: number): Int32Array<ArrayBuffer> {
    return new Int32Array(this.buffer, pointer, count).slice();
  }

  /** UTF-8, up to `length` bytes or else to the terminating zero. */
  text(pointer: number, length?: number): string {
    const bytes = new Uint8Array(this.buffer, pointer);
    return decoder.decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
  }

  struct<L extends Layout>(layout: L, pointer: number): Struct<L> {
    return this.structs(layout, pointer, 1)[0] as Struct<L>;
  }

  structs<L extends Layout>(layout: L, pointer: number, count: number): Struct<L>[] {
    const view = new DataView(this.buffer);
    const fields = fieldsOf(layout);
    let offset = pointer;
    return Array.from({ length: count }, () => {
      const result: Record<string, unknown> = {};
      for (const [key, field] of fields) {
        result[key] = this.#field(view, offset, field);
        offset += FIELD_BYTES;
      }
      return result as Struct<L>;
    });
  }

  #field(view: DataView, offset: number, field: Field): unknown {
    if (field === 'float') return view.getFloat32(offset, true);
    const bits = view.getInt32(offset, true);
    if (field === 'bool') return bits !== 0;
    if (field === 'text') return this.text(bits);
    if (field === 'seed') return bits >>> 0;
    return typeof field === 'string' ? bits : field[bits];
  }
}

const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Refuses what would silently become another number on its way into a C int. */
export function whole(subject: string, value: number): number {
  if ((value | 0) === value) return value;
  throw coreProblem({ code: 'not_whole', subject: snakeCase(subject), value, low: 0, high: 0 });
}

function enumValue(key: string, names: readonly string[], name: unknown): number {
  const value = names.indexOf(name as string);
  if (value >= 0) return value;
  throw new Problem('unknown_choice', {
    en: `"${name}" is not a choice for ${key}. Choose one of: ${names.join(', ')}.`,
    zh: `${key} 不能是“${name}”，可选的值有：${names.join('、')}。`,
  });
}

function wordOf(key: string, field: Field, value: unknown): number {
  if (field === 'int') return whole(key, value as number);
  return typeof field === 'string' ? Number(value) : enumValue(key, field, value);
}

/** Copies values into the core's memory for the length of one `Core.scratch`. Each method returns a pointer. */
export class Scratch {
  readonly #core: Core;
  readonly #pointers: number[] = [];

  constructor(core: Core) {
    this.#core = core;
  }

  /** Room for a result. */
  room(bytes: number): number {
    const pointer = this.#core.checked('gf_allocate', Math.min(bytes, 2 ** 31 - 1));
    this.#pointers.push(pointer);
    return pointer;
  }

  floats(values: ArrayLike<number>): number {
    const pointer = this.room(values.length * FIELD_BYTES);
    new Float32Array(this.#core.buffer, pointer, values.length).set(values);
    return pointer;
  }

  ints(values: ArrayLike<number>): number {
    const pointer = this.room(values.length * FIELD_BYTES);
    new Int32Array(this.#core.buffer, pointer, values.length).set(values);
    return pointer;
  }

  /** Followed by a zero byte. */
  bytes(values: Uint8Array): number {
    const pointer = this.room(values.length + 1);
    const memory = new Uint8Array(this.#core.buffer, pointer, values.length + 1);
    memory.set(values);
    memory[values.length] = 0;
    return pointer;
  }

  text(value: string): number {
    return this.bytes(encoder.encode(value));
  }

  struct<L extends Layout>(layout: L, value: Struct<L>): number {
    return this.structs(layout, [value]);
  }

  structs<L extends Layout>(layout: L, values: readonly Struct<L>[]): number {
    const fields = fieldsOf(layout);
    const pointer = this.room(values.length * structBytes(layout));
    let view = new DataView(this.#core.buffer);
    let offset = pointer;
    for (const struct of values) {
      for (const [key, field] of fields) {
        const value: unknown = struct[key];
        if (field === 'text') {
          const text = this.text(value as string);
          view = new DataView(this.#core.buffer); // the memory may have grown
          view.setInt32(offset, text, true);
        } else if (field === 'float') view.setFloat32(offset, value as number, true);
        else view.setInt32(offset, wordOf(key, field, value), true);
        offset += FIELD_BYTES;
      }
    }
    return pointer;
  }

  release(): void {
    for (const pointer of this.#pointers) this.#core.call('gf_release', pointer);
  }
}
