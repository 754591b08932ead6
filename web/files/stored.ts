import type { Core } from '../engine/core.ts';
import { Problem } from '../engine/problem.ts';

/** Bytes per value, under safetensors' names for the types. */
export const DTYPE_BYTES = { F64: 8, F32: 4, F16: 2, BF16: 2, I64: 8, I32: 4, I16: 2, I8: 1, U8: 1, BOOL: 1 } as const;
export type Dtype = keyof typeof DTYPE_BYTES;

/** A tensor as a file holds it: row-major and little-endian. `bytes` is usually a view of the file. */
export interface StoredTensor {
  readonly dtype: Dtype;
  readonly shape: readonly number[];
  readonly bytes: Uint8Array;
}

export type StoredTensors = ReadonlyMap<string, StoredTensor>;

export const countOf = (shape: readonly number[]): number => shape.reduce((count, size) => count * size, 1);
export const shapeText = (shape: readonly number[]): string => `[${shape.join(', ')}]`;
export const sameShape = (a: readonly number[], b: readonly number[]): boolean => shapeText(a) === shapeText(b);
export const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const ARRAYS = {
  F64: Float64Array,
  F32: Float32Array,
  I64: BigInt64Array,
  I32: Int32Array,
  I16: Int16Array,
  I8: Int8Array,
  U8: Uint8Array,
  BOOL: Uint8Array,
} as const;

/** The values in float32. For an aligned F32 tensor this is a view of the file, so do not write to it. */
export function toFloats(core: Core, { dtype, bytes }: StoredTensor): Float32Array {
  const count = bytes.length / DTYPE_BYTES[dtype];
  if (dtype === 'F16' || dtype === 'BF16') {
    return core.scratch((scratch) => {
      const values = scratch.room(count * DTYPE_BYTES.F32);
      core.call(dtype === 'F16' ? 'gf_widen_f16' : 'gf_widen_bf16', scratch.bytes(bytes), values, count);
      return core.floats(values, count);
    });
  }
  const aligned = bytes.byteOffset % DTYPE_BYTES[dtype] === 0 ? bytes : new Uint8Array(bytes);
  const values = new ARRAYS[dtype](aligned.buffer as ArrayBuffer, aligned.byteOffset, count);
  if (values instanceof BigInt64Array) return Float32Array.from(values, Number);
  return values instanceof Float32Array ? values : new Float32Array(values);
}

export type Precision = 'F32' | 'F16';

export function fromFloats(
  core: Core,
  values: Float32Array,
  shape: readonly number[],
  dtype: Precision = 'F32',
): StoredTensor {
  if (dtype === 'F32') return { dtype, shape, bytes: bytesOf(values) };
  const length = values.length * DTYPE_BYTES.F16;
  return core.scratch((scratch) => {
    const halves = scratch.room(length);
    if (core.call('gf_narrow_f16', scratch.floats(values), halves, values.length) > 0) {
      throw new Problem('too_large_for_f16', {
        en: 'Some weights are larger than 65504, which half precision cannot hold. Save in full precision (F32).',
        zh: '有些权重的绝对值超过了半精度的上限 65504，请改用单精度（F32）保存。',
      });
    }
    return { dtype, shape, bytes: new Uint8Array(core.buffer, halves, length).slice() };
  });
}
