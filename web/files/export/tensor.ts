/** One tensor, for a spreadsheet or for NumPy. */
import Papa from 'papaparse';
import { unflatten } from '../../engine/tape.ts';
import type { Slice } from '../../engine/types.ts';
import { bytesOf } from '../stored.ts';

/** The shortest decimal that reads back as the same float32. */
export function floatText(value: number): string {
  for (let digits = 6; digits < 9; digits++) {
    const shorter = Number(value.toPrecision(digits));
    if (Math.fround(shorter) === value) return String(shorter);
  }
  return String(Number(value.toPrecision(9)));
}

/** A spreadsheet would run text that begins like this as a formula. An apostrophe before it keeps it text. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Without it, Excel reads UTF-8 as the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * The last axis runs across. Every other axis has a column of indices, and one of tokens where `labels` has them.
 * `labels` gets an axis of the whole tensor, and gives a label for each place along it.
 */
export function tensorCsv(
  { tensor, origin, kept, shape, values }: Slice,
  labels: (axis: number) => readonly string[] | undefined = () => undefined,
): string {
  const axes = kept.map((axis) => ({ name: tensor.axes[axis], start: origin[axis] ?? 0, tokens: labels(axis) }));
  const across = axes.pop();
  const columns = shape.at(-1) ?? 1;
  const text = (cells: unknown[]): string => Papa.unparse([cells], { escapeFormulae: FORMULA });
  const lines = [
    text([
      ...axes.flatMap(({ name, tokens }) => (tokens ? [name, `${name} token`] : [name])),
      ...Array.from({ length: columns }, (_, column) => {
        const place = (across?.start ?? 0) + column;
        return across?.tokens?.[place] ?? place;
      }),
    ]),
  ];
  for (let row = 0; row * columns < values.length; row++) {
    const index = unflatten(row, shape.slice(0, -1));
    const heading = axes.flatMap(({ start, tokens }, axis) => {
      const place = start + (index[axis] as number);
      return tokens ? [place, tokens[place]] : [place];
    });
    const numbers = Array.from(values.subarray(row * columns, (row + 1) * columns), floatText);
    lines.push((heading.length > 0 ? [text(heading), ...numbers] : numbers).join(','));
  }
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}

const NPY_START = [0x93, ...new TextEncoder().encode('NUMPY'), 1, 0];
const NPY_ALIGNMENT = 64;

/** NumPy's format, version 1: a signature, the header's length, a Python dict padded with spaces, and the values. */
export function tensorNpy({ shape, values }: Pick<Slice, 'shape' | 'values'>): Uint8Array<ArrayBuffer> {
  const dict = `{'descr': '<f4', 'fortran_order': False, 'shape': (${shape.map((size) => `${size},`).join(' ')})}`;
  const headerStart = NPY_START.length + 2;
  const dataStart = Math.ceil((headerStart + dict.length + 1) / NPY_ALIGNMENT) * NPY_ALIGNMENT;
  const header = `${dict.padEnd(dataStart - headerStart - 1)}\n`;
  const file = new Uint8Array(dataStart + values.byteLength);
  file.set([...NPY_START, header.length & 0xff, header.length >> 8, ...new TextEncoder().encode(header)]);
  file.set(bytesOf(values), dataStart);
  return file;
}
