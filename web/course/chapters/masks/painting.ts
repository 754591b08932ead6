/** Painted mask cells, as overrides. They apply to every decoder layer. */
import type { Override } from '../../../engine/types.ts';

const TENSOR = 'decoder.*.self_attention.mask';

export interface Dab {
  /** `null` is every head. */
  head: number | null;
  row: number;
  column: number;
  value: number;
}

export const changesDecoderMask = ({ tensor }: Override): boolean =>
  /^decoder\.(.*\.)?self_attention\.(mask|pattern)$/.test(tensor);

export function dabOf({ tensor, action, index = [], value }: Override): Dab | undefined {
  const [, head = null, row, column] = index;
  const oneCell = typeof row === 'number' && typeof column === 'number';
  return tensor === TENSOR && action === 'set' && oneCell ? { head, row, column, value } : undefined;
}

/** The overrides after one more dab. A cell painted back to what the pattern gives needs no override. */
export function paint(overrides: readonly Override[], dab: Dab, unpainted: number): Override[] {
  const { head, row, column, value } = dab;
  const onCell = (other: Dab | undefined): other is Dab => other?.row === row && other.column === column;
  const kept = overrides.filter((override) => {
    const other = dabOf(override);
    return !(onCell(other) && (head === null || other.head === head));
  });
  const beneath = kept.map(dabOf).findLast((other) => onCell(other) && other.head === null)?.value ?? unpainted;
  return value === beneath
    ? kept
    : [...kept, { tensor: TENSOR, index: [null, head, row, column], action: 'set', value }];
}

/** One head's square mask with the dabs on it. */
export function painted(mask: Float32Array, size: number, head: number, overrides: readonly Override[]): Float32Array {
  const values = mask.slice();
  for (const dab of overrides.map(dabOf)) {
    if (dab && (dab.head ?? head) === head && dab.row < size && dab.column < size)
      values[dab.row * size + dab.column] = dab.value;
  }
  return values;
}
