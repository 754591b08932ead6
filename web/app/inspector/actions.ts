import type { ComponentType } from 'preact';
import type { Cell, TensorInfo } from '../../engine/types.ts';
import { SetCell } from '../changes/SetCell.tsx';
import { SaveTensor } from '../own/SavePanel.tsx';

export interface CellActionProps {
  cell: Cell;
  tensor: TensorInfo;
  value: number;
  /** An override wrote this cell. */
  overridden: boolean;
  /** False for a cell of a blackboard, which no override reaches. */
  inModel: boolean;
}

/** What the reader can do with the selected cell. Each is drawn under its arithmetic. */
export const CELL_ACTIONS: readonly ComponentType<CellActionProps>[] = [SetCell, SaveTensor];
