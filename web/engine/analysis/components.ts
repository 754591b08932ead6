import type { Core } from '../core.ts';
import { FIELD_BYTES } from '../struct.ts';
import { type Numbers, rowsAndColumns } from './matrix.ts';

export interface Projection {
  /** [rows, 2]. */
  points: Float32Array;
  /** Each direction's share of the whole variance. */
  explained: [number, number];
}

/** Maps the rows to the plane in which they differ most. */
export function principalComponents(core: Core, matrix: Numbers): Projection {
  const [rows, width] = rowsAndColumns(matrix);
  return core.scratch((scratch) => {
    const [points, explained] = [scratch.room(rows * 2 * FIELD_BYTES), scratch.room(2 * FIELD_BYTES)];
    core.checked('gf_principal_components', scratch.floats(matrix.values), rows, width, points, explained);
    return { points: core.floats(points, rows * 2), explained: [...core.floats(explained, 2)] as [number, number] };
  });
}
