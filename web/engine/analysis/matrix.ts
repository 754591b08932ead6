/** Row-major numbers. The last axis is the columns, and all the others together are the rows. A `Slice` is one. */
export interface Numbers {
  values: ArrayLike<number>;
  shape: readonly number[];
}

/** A value and its place among others. */
export interface Ranked {
  index: number;
  value: number;
}

export function rowsAndColumns({ values, shape }: Numbers): [rows: number, columns: number] {
  const rows = shape.slice(0, -1).reduce((product, size) => product * size, 1);
  const columns = shape.at(-1) ?? 1;
  requireEqual('values and cells', values.length, rows * columns);
  return [rows, columns];
}

/** The core trusts the sizes that it is given, so a caller's slip must stop here. */
export function requireEqual(what: string, a: number, b: number): void {
  if (a !== b) throw new RangeError(`The numbers of ${what} differ: ${a} and ${b}.`);
}
