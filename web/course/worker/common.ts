/** The queries that any part of the page may need. */
import type { Cell, Explanation, Selection, Slice, TensorInfo } from '../../engine/types.ts';
import type { Scene } from './scene.ts';

export function tensor(scene: Scene, { name, selection }: { name: string; selection?: Selection }): Slice {
  return scene.read(name, selection);
}

/** Nothing, for a name that this scene does not have. */
export function info(scene: Scene, { name }: { name: string; boardRevision?: number }): TensorInfo | undefined {
  const tape = scene.tapeOf(name);
  return tape.has(name) ? tape.info(name) : undefined;
}

/** Nothing, for a cell that this scene does not have: a selection can outlive its sentence. */
export function explain(scene: Scene, { cell }: { cell: Cell; boardRevision?: number }): Explanation | undefined {
  const shape = info(scene, { name: cell.tensor })?.shape;
  const inside = shape?.length === cell.index.length && shape.every((size, axis) => (cell.index[axis] ?? size) < size);
  return inside ? scene.tapeOf(cell.tensor).explain(cell) : undefined;
}
