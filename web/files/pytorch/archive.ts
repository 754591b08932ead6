/** The two containers that `torch.save` writes: a pickle, and beside it the raw numbers of each storage. */
import { unzipSync } from 'fflate';
import { Problem } from '../../engine/problem.ts';
import { startsWith, ZIP_START } from '../magic.ts';
import { checkFileSize, listed } from '../refusals.ts';
import { DTYPE_BYTES, type Dtype } from '../stored.ts';
import { PickleReader, readPickle, typeName } from './pickle.ts';

const STORAGE_TYPES: Readonly<Record<string, Dtype>> = {
  'torch.DoubleStorage': 'F64',
  'torch.FloatStorage': 'F32',
  'torch.HalfStorage': 'F16',
  'torch.BFloat16Storage': 'BF16',
  'torch.LongStorage': 'I64',
  'torch.IntStorage': 'I32',
  'torch.ShortStorage': 'I16',
  'torch.CharStorage': 'I8',
  'torch.ByteStorage': 'U8',
  'torch.BoolStorage': 'BOOL',
};

/** A flat run of numbers, of which tensors are views. */
export class Storage {
  readonly key: string;
  readonly dtype: Dtype | undefined;

  /** The pickle refers to it as ('storage', type, key, device, count). */
  constructor(id: unknown) {
    const [, type, key] = id as unknown[];
    this.key = String(key);
    this.dtype = STORAGE_TYPES[typeName(type)];
  }
}

export interface Archive {
  root: unknown;
  storageBytes(key: string): Uint8Array | undefined;
}

/** Before version 1.6, a file began with the pickle of a ten-byte magic number. */
const LEGACY_START = [0x80, 2, 0x8a, 10, 0x6c, 0xfc, 0x9c, 0x46, 0xf9, 0x20, 0x6a, 0xa8, 0x50, 0x19, 0x2e];
const SMALLEST_ZIP_ENTRY = 46;

export const looksLikeTorchFile = (bytes: Uint8Array): boolean =>
  startsWith(bytes, ZIP_START) || startsWith(bytes, LEGACY_START);

/** Lists a zip's entries without unpacking any, and refuses one that would unpack to more than the limit. */
function listZip(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let unpacked = 1;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      unpacked += Math.max(size, originalSize);
      if (names.push(name) * SMALLEST_ZIP_ENTRY > bytes.length || size > bytes.length) {
        throw new RangeError('The zip directory claims more than the file holds.');
      }
      return false;
    },
  });
  checkFileSize(unpacked);
  return names;
}

function readZip(bytes: Uint8Array): Archive {
  const names = listZip(bytes);
  const folder = names.find((name) => /^[^/]*\/data\.pkl$/.test(name))?.slice(0, -'data.pkl'.length);
  if (folder === undefined) {
    throw new Problem('not_a_model_file', {
      en: `This is a zip archive, not a file that torch.save wrote. It holds ${listed(names, 4).en}. Unpack it and open the model file itself.`,
      zh: `这是一个 zip 压缩包，不是 torch.save 保存的文件，里面有 ${listed(names, 4).zh}。请先解压，再打开其中的模型文件。`,
    });
  }
  const entries = unzipSync(bytes, { filter: ({ name }) => name.startsWith(`${folder}data`) });
  return {
    root: readPickle(new PickleReader(entries[`${folder}data.pkl`] as Uint8Array), (id) => new Storage(id)),
    storageBytes: (key) => entries[`${folder}data/${key}`],
  };
}

/** Pickles of a version, the system, the object and the storages' keys; then each storage after its count. */
function readLegacy(bytes: Uint8Array): Archive {
  const reader = new PickleReader(bytes.subarray(LEGACY_START.length));
  readPickle(reader);
  readPickle(reader);
  const dtypes = new Map<string, Dtype | undefined>();
  const root = readPickle(reader, (id) => {
    // A whole module's classes are kept outside too, as ('module', class, file, source).
    if ((id as unknown[])[0] === 'module') return (id as unknown[])[1];
    const storage = new Storage(id);
    dtypes.set(storage.key, storage.dtype);
    return storage;
  });
  const storages = new Map<string, Uint8Array>();
  for (const key of readPickle(reader) as string[]) {
    storages.set(key, reader.bytes(reader.uint64() * DTYPE_BYTES[dtypes.get(key) ?? 'U8']) as Uint8Array);
  }
  return { root, storageBytes: (key) => storages.get(key) };
}

export const readArchive = (bytes: Uint8Array): Archive =>
  startsWith(bytes, ZIP_START) ? readZip(bytes) : readLegacy(bytes);
