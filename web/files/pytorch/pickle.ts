/**
 * Reads a pickle as data. In Python, unpickling imports and calls whatever the file names. Here every such name
 * becomes an inert record of that name and its arguments, so nothing in a file can run.
 */
import { BufferReader, Parser } from 'pickleparser';

/** An instance of a Python class, or the result of a call that was never made. */
export class PythonObject {
  readonly type: string;
  readonly args: unknown[];
  /** Its attributes, usually as a Map. */
  state: unknown;
  /** Its entries, if it is a dict or a subclass of one. */
  readonly items = new Map<unknown, unknown>();

  constructor(type: string, args: unknown[]) {
    this.type = type;
    this.args = args;
  }

  // The parser calls these three to fill an object.
  __setstate__(state: unknown): void {
    this.state = state;
  }
  set(key: unknown, value: unknown): void {
    this.items.set(key, value);
  }
  push(): void {}
}

/** The entries of a dict, an OrderedDict and the like; empty for anything else. */
export function entriesOf(value: unknown): ReadonlyMap<unknown, unknown> {
  if (value instanceof PythonObject) return value.items;
  return value instanceof Map ? value : new Map();
}

/** The full Python name of a class that the pickle mentions, such as `torch.FloatStorage`. */
export const typeName = (value: unknown): string => (value as { type?: string } | undefined)?.type ?? '';

export class PickleReader extends BufferReader {
  /** A negative length would send the parser backwards, for ever. */
  override skip(bytes: number): void {
    if (bytes < 0) throw new RangeError('A length in the pickle is negative.');
    super.skip(bytes);
  }

  /** Without the console warning: a length too large to be exact is refused by `skip` anyway. */
  override uint64(): number {
    return this.uint32() + 2 ** 32 * this.uint32();
  }
}

function resolve(module: string, name: string): (...args: unknown[]) => PythonObject {
  const type = `${module}.${name}`;
  // Not an arrow: the parser both calls it and constructs it.
  function record(...args: unknown[]): PythonObject {
    return new PythonObject(type, args);
  }
  return Object.assign(record, { type });
}

/** Reads the next pickle. An object that is kept outside it comes back as whatever `outside` makes of its id. */
export function readPickle(reader: PickleReader, outside: (id: unknown) => unknown = (id) => id): unknown {
  return new Parser({
    nameResolver: { resolve },
    persistentResolver: { resolve: outside },
    unpicklingTypeOfDictionary: 'Map',
  }).read(reader);
}
