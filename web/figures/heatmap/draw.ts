/** Draws the cells of a heatmap. The work grows with what is visible, and the marks on top are left to the page. */
import { formatFixed, formatNumber } from '../format.ts';
import { type Block, contains, type Direction, type Grid } from '../grid.ts';
import { clamp, rem, token } from '../look.ts';
import { colourOf, HIDDEN_SCORE, inkOn, rampOf, type Scale, shadeOf } from '../scale.ts';
import type { Role } from '../types.ts';
import type { Box, Pen } from './pen.ts';

/** Which cells are in view, and how much room they have. */
export interface Frame {
  view: Block;
  width: number;
  height: number;
  strips?: Direction | undefined;
}

export interface Scene extends Frame {
  grid: Grid;
  scale: Scale;
  role?: Role | undefined;
  numbers: boolean | undefined;
  format?: ((value: number) => string) | undefined;
  revealed: number;
  /** No tiles and no frame. */
  plain?: boolean;
  /** If there are any, all other cells fade. */
  spotlights: readonly Block[];
}

/** Cells at least this large, in pixels, are drawn as separate tiles. */
const SMALLEST_TILE = 13;
const SMALLEST_NUMBER = 11;
const DIGIT_WIDTH = 0.6;
const FADE = 0.7;

/** The room that a strip leaves on each side of itself. Strips that are wide enough for numbers leave little. */
function stripMargin(pitch: number, along: number): number {
  if (pitch < 7) return 0;
  return along >= 2 * SMALLEST_TILE ? pitch * 0.08 : Math.max(pitch * 0.16, (pitch - 1.75 * rem()) / 2);
}

/** Where a block of cells is drawn. */
export function boxOf({ view, width, height, strips }: Frame, block: Block): Box {
  const [across, down] = [width / view.columns, height / view.rows];
  const marginX = strips === 'columns' ? stripMargin(across, down) : 0;
  const marginY = strips === 'rows' ? stripMargin(down, across) : 0;
  return {
    x: (block.column - view.column) * across + marginX,
    y: (block.row - view.row) * down + marginY,
    width: block.columns * across - 2 * marginX,
    height: block.rows * down - 2 * marginY,
  };
}

const cellBox = (frame: Frame, row: number, column: number): Box => boxOf(frame, { row, column, rows: 1, columns: 1 });

function eachCell({ row, column, rows, columns }: Block, visit: (row: number, column: number) => void): void {
  for (let r = row; r < row + rows; r++) for (let c = column; c < column + columns; c++) visit(r, c);
}

const isRevealed = ({ grid, revealed }: Scene, row: number, column: number): boolean =>
  row * grid.columns + column < revealed;

/** The value whose colour a cell takes: that of 0 if it is not revealed yet, or holds a mask's fill. */
function tint(scene: Scene, row: number, column: number): number {
  if (!isRevealed(scene, row, column)) return 0;
  const value = scene.grid.value(row, column);
  return value <= HIDDEN_SCORE && scene.grid.hidden(row, column) ? 0 : value;
}

const isFaded = ({ spotlights }: Scene, row: number, column: number): boolean =>
  spotlights.length > 0 && !spotlights.some((block) => contains(block, { row, column }));

function drawTiles(pen: Pen, scene: Scene, side: number): void {
  const gap = side > 30 ? 1.25 : 0.5;
  const radius = Math.min(side / 8, 7);
  eachCell(scene.view, (row, column) => {
    const { x, y, width, height } = cellBox(scene, row, column);
    const box = { x: x + gap, y: y + gap, width: width - 2 * gap, height: height - 2 * gap };
    if (!isRevealed(scene, row, column)) return pen.frame(box, radius, token('line'), 1);
    pen.fill(box, radius, colourOf(tint(scene, row, column), scene.scale));
    if (scene.grid.hidden(row, column)) pen.hatch(box, radius);
    if (isFaded(scene, row, column)) pen.fill(box, radius, token('surface'), FADE);
  });
}

/** One pixel for each cell. Where cells outnumber pixels, a pixel shows the strongest of its cells. */
function pictureOf(scene: Scene, block: Block, box: Box): ImageData {
  const across = clamp(Math.ceil(box.width), 1, block.columns);
  const down = clamp(Math.ceil(box.height), 1, block.rows);
  const strongest = new Float32Array(across * down);
  for (let r = 0; r < block.rows; r++) {
    const line = Math.floor((r * down) / block.rows) * across;
    for (let c = 0; c < block.columns; c++) {
      const at = line + Math.floor((c * across) / block.columns);
      const value = tint(scene, block.row + r, block.column + c);
      if (Number.isNaN(value) || Math.abs(value) > Math.abs(strongest[at] as number)) strongest[at] = value;
    }
  }
  const picture = new ImageData(across, down);
  const pixels = new Uint32Array(picture.data.buffer);
  const palette = rampOf(scene.scale).pixels;
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = palette[shadeOf(strongest[at] as number, scene.scale)] as number;
  }
  return picture;
}

/** Calls `mark` for each stretch of a row whose cells pass the test. */
function eachRun(block: Block, test: (row: number, column: number) => boolean, mark: (run: Block) => void): void {
  const end = block.column + block.columns;
  for (let row = block.row; row < block.row + block.rows; row++) {
    for (let column = block.column; column < end; column++) {
      const start = column;
      while (column < end && test(row, column)) column++;
      if (column > start) mark({ row, column: start, rows: 1, columns: column - start });
    }
  }
}

function drawDense(pen: Pen, scene: Scene, block: Block): void {
  const box = boxOf(scene, block);
  pen.picture(pictureOf(scene, block, box), box);
  eachRun(
    block,
    (row, column) => scene.grid.hidden(row, column) && isRevealed(scene, row, column),
    (run) => pen.hatch(boxOf(scene, run), 0),
  );
  if (scene.spotlights.length) {
    eachRun(
      block,
      (row, column) => isFaded(scene, row, column),
      (run) => pen.fill(boxOf(scene, run), 0, token('surface'), FADE),
    );
  }
  if (scene.plain) return;
  const roomy = Math.min(box.width, box.height) >= 9;
  pen.frame(box, roomy ? 2 : 0, token(scene.role ?? 'line-strong'), roomy ? 1 : 0.5);
}

function stripsOf({ view, width, height, strips }: Frame): Block[] {
  if (strips === 'rows' && height / view.rows >= 7) {
    return Array.from({ length: view.rows }, (_, at) => ({ ...view, row: view.row + at, rows: 1 }));
  }
  if (strips === 'columns' && width / view.columns >= 7) {
    return Array.from({ length: view.columns }, (_, at) => ({ ...view, column: view.column + at, columns: 1 }));
  }
  return [view];
}

/** The same number of decimals for every cell: none for whole numbers, else as many as the scale calls for. */
function formatFor({ grid, view, scale: { limit } }: Scene): (value: number) => string {
  let whole = true;
  eachCell(view, (row, column) => {
    const value = grid.value(row, column);
    whole &&= Number.isInteger(value) || !Number.isFinite(value);
  });
  if (limit < 0.01) return (value) => formatNumber(value, 1);
  const decimals = whole || limit >= 100 ? 0 : limit >= 10 ? 1 : limit >= 0.1 ? 2 : 3;
  return (value) => formatFixed(value, decimals);
}

function drawNumbers(pen: Pen, scene: Scene, cell: Box): void {
  const { grid, scale, view } = scene;
  const format = scene.format ?? formatFor(scene);
  // In a large map of weights, a wall of "0.00" would bury the few numbers that matter.
  const hideZeros = scene.numbers === undefined && scale.kind === 'sequential' && view.rows * view.columns > 36;
  const texts: { row: number; column: number; text: string }[] = [];
  eachCell(view, (row, column) => {
    const text = format(grid.value(row, column));
    const buriesHatching = grid.hidden(row, column) && Math.min(cell.width, cell.height) < 2 * SMALLEST_TILE;
    if (buriesHatching && !scene.numbers && tint(scene, row, column) === 0) return;
    if (isRevealed(scene, row, column) && !(hideZeros && /^0\.0+$/.test(text))) texts.push({ row, column, text });
  });
  const longest = texts.reduce((most, { text }) => Math.max(most, text.length - (text.includes('.') ? 0.5 : 0)), 1);
  const comfortable = Math.max(0.875 * rem(), Math.min(cell.height * 0.36, cell.width * 0.36, 1.6 * rem()));
  const size = Math.min(comfortable, cell.height - 3, (cell.width - 5) / (longest * DIGIT_WIDTH));
  if (size < (scene.numbers ? 7 : SMALLEST_NUMBER)) return;
  for (const { row, column, text } of texts) {
    const value = tint(scene, row, column);
    const faded = isFaded(scene, row, column);
    const halo = grid.hidden(row, column) && !faded ? colourOf(value, scale) : undefined;
    pen.text(text, cellBox(scene, row, column), size, faded ? token('ink-soft') : inkOn(value, scale), halo);
  }
}

export function drawCells(pen: Pen, scene: Scene): void {
  const cell = cellBox(scene, scene.view.row, scene.view.column);
  const side = Math.min(cell.width, cell.height);
  if (side >= SMALLEST_TILE && !scene.strips && !scene.plain) {
    drawTiles(pen, scene, side);
    const whole = boxOf(scene, scene.view);
    if (scene.role && scene.role !== 'attention') pen.frame(whole, Math.min(side / 8, 7), token(scene.role), 1.5);
  } else for (const strip of stripsOf(scene)) drawDense(pen, scene, strip);
  if (scene.numbers !== false && side >= SMALLEST_TILE) drawNumbers(pen, scene, cell);
}
