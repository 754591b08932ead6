/** A heatmap in words, for those who cannot see it. */
import { formatNumber } from '../format.ts';
import type { Grid } from '../grid.ts';
import { say } from '../look.ts';
import { rangeOf } from '../scale.ts';

export function summarise(grid: Grid, name: string | undefined): string {
  const title = name ?? grid.slice?.tensor.name ?? say({ en: 'Heatmap', zh: '热力图' });
  const range = rangeOf(grid.matrix);
  const [low, high] = [formatNumber(range.low), formatNumber(range.high)];
  return say({
    en: `${title}: ${grid.rows} by ${grid.columns}, with values from ${low} to ${high}.`,
    zh: `${title}：${grid.rows} 行 ${grid.columns} 列，数值从 ${low} 到 ${high}。`,
  });
}

export function describeCell(row: string, column: string, value: number, hidden: boolean): string {
  const number = formatNumber(value, 4);
  return say({
    en: `Row ${row}, column ${column}: ${number}${hidden ? ', masked' : ''}`,
    zh: `行 ${row}，列 ${column}：${number}${hidden ? '，已遮住' : ''}`,
  });
}
