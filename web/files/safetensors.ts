/** A safetensors file is the header's length (8 bytes), a JSON header, and every tensor's bytes end to end. */
import * as v from 'valibot';
import { Problem } from '../engine/problem.ts';
import { checkFileSize, damaged, readJson, shownName } from './refusals.ts';
import { countOf, DTYPE_BYTES, type Dtype, type StoredTensor, shapeText } from './stored.ts';

const LENGTH_BYTES = 8;
const METADATA = '__metadata__';
/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const Size = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Entry = v.object({
  dtype: v.string(),
  shape: v.pipe(v.array(Size), v.maxLength(16)),
  data_offsets: v.strictTuple([Size, Size]),
});
const Header = v.objectWithRest({ [METADATA]: v.nullish(v.record(v.string(), v.string())) }, Entry);

export interface Safetensors {
  tensors: Map<string, StoredTensor>;
  metadata: Map<string, string>;
}

/** The format has no signature. Its header opens with a brace, after a length that does not read as text. */
export const looksLikeSafetensors = (bytes: Uint8Array): boolean =>
  bytes[LENGTH_BYTES] === '{'.charCodeAt(0) && !bytes.subarray(0, LENGTH_BYTES).every((byte) => byte > 8 && byte < 127);

function cutShort(needed: number | bigint, present: number): Problem {
  return damaged({
    en: `its header promises ${needed} bytes and there are ${present}, so it was cut short or the header is wrong`,
    zh: `文件头声明有 ${needed} 字节，实际只有 ${present} 字节，文件不完整或文件头有误`,
  });
}

function checkEntry(name: string, { dtype, shape, data_offsets: [start, end] }: v.InferOutput<typeof Entry>): Dtype {
  const shown = shownName(name);
  if (!Object.hasOwn(DTYPE_BYTES, dtype)) {
    throw new Problem('unknown_dtype', {
      en: `"${shown}" has the type ${shownName(dtype)}, which cannot be read. Save the model in F32, F16 or BF16.`,
      zh: `“${shown}”的数据类型是 ${shownName(dtype)}，无法读取。请用 F32、F16 或 BF16 保存模型。`,
    });
  }
  const needed = countOf(shape) * DTYPE_BYTES[dtype as Dtype];
  if (needed === end - start) return dtype as Dtype;
  throw damaged({
    en: `"${shown}" has the shape ${shapeText(shape)}, which needs ${needed} bytes, and the header gives it ${end - start}`,
    zh: `“${shown}”的形状是 ${shapeText(shape)}，需要 ${needed} 字节，而文件头写的是 ${end - start} 字节`,
  });
}

/** The tensors are views of `bytes`. Every size in the header is checked before it is used. */
export function readSafetensors(bytes: Uint8Array): Safetensors {
  checkFileSize(bytes.length);
  if (!looksLikeSafetensors(bytes)) {
    throw new Problem('not_safetensors', {
      en: 'This is not a safetensors file: it does not begin with that header. Check that it is the right file, and complete.',
      zh: '这不是 safetensors 文件：开头没有相应的文件头。请确认文件选对了，而且是完整的。',
    });
  }
  const headerBytes = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true);
  const dataStart = LENGTH_BYTES + Number(headerBytes);
  if (dataStart > bytes.length) throw cutShort(headerBytes + BigInt(LENGTH_BYTES), bytes.length);
  if (headerBytes > MAX_HEADER_BYTES) throw damaged({ en: 'its header is over 100 MB', zh: '文件头超过了 100 MB' });
  const text = new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, dataStart));
  const { [METADATA]: metadata, ...header } = readJson(Header, text, 'header');

  const entries = Object.entries(header).sort(
    ([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0] || a.data_offsets[1] - b.data_offsets[1],
  );
  const tensors = new Map<string, StoredTensor>();
  let next = 0;
  for (const [name, entry] of entries) {
    const dtype = checkEntry(name, entry);
    const [start, end] = entry.data_offsets;
    // Tensors that shared bytes would let a small file claim any amount of memory.
    if (start !== next) {
      throw damaged({
        en: `"${shownName(name)}" does not begin where the tensor before it ends`,
        zh: `“${shownName(name)}”的起点与前一个张量的终点对不上`,
      });
    }
    tensors.set(name, { dtype, shape: entry.shape, bytes: bytes.subarray(dataStart + start, dataStart + end) });
    next = end;
  }
  const extra = bytes.length - dataStart - next;
  if (extra < 0) throw cutShort(dataStart + next, bytes.length);
  if (extra > 0) throw damaged({ en: `${extra} bytes follow its last tensor`, zh: `末尾多出 ${extra} 字节` });
  return { tensors, metadata: new Map(Object.entries(metadata ?? {})) };
}

export function writeSafetensors(
  tensors: Iterable<readonly [string, StoredTensor]>,
  metadata: Readonly<Record<string, string>> = {},
): Uint8Array<ArrayBuffer> {
  // Widest type first, after a padded header: every tensor is then aligned, and can be read in place.
  const ordered = [...tensors].sort(([, a], [, b]) => DTYPE_BYTES[b.dtype] - DTYPE_BYTES[a.dtype]);
  let dataBytes = 0;
  const entries = ordered.map(([name, { dtype, shape, bytes }]) => {
    dataBytes += bytes.length;
    return [name, { dtype, shape, data_offsets: [dataBytes - bytes.length, dataBytes] }];
  });
  const header = new TextEncoder().encode(JSON.stringify({ [METADATA]: metadata, ...Object.fromEntries(entries) }));
  const headerBytes = Math.ceil(header.length / LENGTH_BYTES) * LENGTH_BYTES;
  let next = LENGTH_BYTES + headerBytes;
  const file = new Uint8Array(next + dataBytes);
  new DataView(file.buffer).setBigUint64(0, BigInt(headerBytes), true);
  file.fill(' '.charCodeAt(0), LENGTH_BYTES, next).set(header, LENGTH_BYTES);
  for (const [, { bytes }] of ordered) {
    file.set(bytes, next);
    next += bytes.length;
  }
  return file;
}
