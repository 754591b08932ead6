/** The geometry of token lanes: each token has a column, and its vector flows down it. */
import { clamp, rem, textWidth } from '../../../figures/index.ts';

export interface Lanes {
  centres: number[];
  /** The width of a vector's tile. */
  tile: number;
  /** Of the labels' type, in pixels. */
  size: number;
  /** The labels stand on end. */
  turned: boolean;
  /** Only every so many labels have room. */
  every: number;
  /** The height of the row of labels. */
  depth: number;
}

/** A chip is this much wider than its text, gap included, in ems. */
const CHIP_PADDING = 1.05;
const TYPE_SIZES = [1.9, 1.7, 1.5, 1.3, 1.1875, 1.0625, 1, 0.9375, 0.875, 0.8125];
const LONGEST_TURNED_LABEL = 5.5;

/** The pitch at which lanes fill `width`, when a lane whose label needs more takes what it needs. */
function commonPitch(needs: readonly number[], width: number): number {
  const widestFirst = [...needs].sort((a, b) => b - a);
  let left = width;
  for (const [taken, need] of widestFirst.entries()) {
    if (need <= left / (needs.length - taken)) return left / (needs.length - taken);
    left -= need;
  }
  return 0;
}

function centresOf(pitches: readonly number[], left: number, width: number): number[] {
  let edge = left + (width - pitches.reduce((total, pitch) => total + pitch, 0)) / 2;
  return pitches.map((pitch) => {
    edge += pitch;
    return edge - pitch / 2;
  });
}

/** Labels get the largest type, up to `largest` rems, that leaves the lanes fairly even. */
export function layOutLanes(labels: readonly string[], left: number, width: number, largest = 1.3): Lanes {
  const even = width / labels.length;
  for (const size of TYPE_SIZES.filter((rems) => rems <= largest).map((rems) => rems * rem())) {
    const needs = labels.map((label) => (textWidth(label) + CHIP_PADDING) * size);
    const pitch = Math.min(commonPitch(needs, width), 11 * rem());
    if (pitch < Math.min(even * (size > 0.9 * rem() ? 0.8 : 0.55), 11 * rem())) continue;
    const pitches = needs.map((need) => Math.max(need, pitch));
    const tile = Math.min(pitch * 0.74, 6.5 * rem());
    return { centres: centresOf(pitches, left, width), tile, size, turned: false, every: 1, depth: size * 1.8 };
  }
  const size = clamp(even * 0.7, 0.75 * rem(), rem());
  const longest = Math.min(Math.max(...labels.map((label) => textWidth(label))), LONGEST_TURNED_LABEL);
  const centres = centresOf(new Array(labels.length).fill(even), left, width);
  const every = Math.ceil((size * 0.9) / even);
  return { centres, tile: even * 0.78, size, turned: true, every, depth: (longest + 0.7) * size };
}

/** A stretch of a horizontal line. */
export interface Span {
  left: number;
  width: number;
  y: number;
}

/** A band that leaves one span straight down and arrives at the other straight down. */
export function bandPath(from: Span, to: Span): string {
  const middle = (from.y + to.y) / 2;
  // A band that travels far sideways would be pinched to nothing, so its edges turn at different heights.
  const [across, down] = [to.left - from.left, to.y - from.y];
  const apart = clamp(across / down / 2, -1, 1) * Math.min(from.width, to.width, down / 2) * 0.45;
  const [low, high] = [middle + apart, middle - apart];
  const [fromRight, toRight] = [from.left + from.width, to.left + to.width];
  const steps = [
    ['M', from.left, from.y],
    ['C', from.left, low, to.left, low, to.left, to.y],
    ['H', toRight],
    ['C', toRight, high, fromRight, high, fromRight, from.y],
  ];
  return `${steps.flatMap((step) => step.map((part) => (typeof part === 'number' ? part.toFixed(1) : part))).join(' ')}Z`;
}
