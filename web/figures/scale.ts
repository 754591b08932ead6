/** From a number to its colour. */
import { computed } from '@preact/signals';
import { token } from './look.ts';
import { isMask } from './tensors.ts';
import { isSlice, type Matrix } from './types.ts';

/** A diverging scale runs from -limit to limit, and a sequential one from 0 to limit. */
export interface Scale {
  kind: 'diverging' | 'sequential';
  limit: number;
}

export const WEIGHT_SCALE: Scale = { kind: 'sequential', limit: 1 };

/** What a mask writes over a hidden score. Such a value takes no part in a scale. */
export const HIDDEN_SCORE = -1e9;

export function rangeOf(matrix: Matrix): { low: number; high: number } {
  if (isSlice(matrix)) return matrix;
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < matrix.values.length; at++) {
    const value = matrix.values[at] as number;
    if (value <= HIDDEN_SCORE || !Number.isFinite(value)) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return low > high ? { low: 0, high: 0 } : { low, high };
}

const holdsShares = (matrix: Matrix): boolean =>
  isSlice(matrix) &&
  (matrix.tensor.op === 'softmax' || matrix.tensor.name.endsWith('weights_dropped') || isMask(matrix.tensor));

const holdsSizes = (matrix: Matrix): boolean =>
  isSlice(matrix) && (matrix.tensor.op === 'relu' || /(activated_dropped|ids|per_token)$/.test(matrix.tensor.name));

/** One scale that suits all of these matrices. */
export function scaleOf(...given: readonly (Matrix | undefined)[]): Scale {
  const matrices = given.filter((matrix) => matrix !== undefined);
  const ranges = matrices.map(rangeOf);
  const limit = Math.max(0, ...ranges.map(({ low, high }) => Math.max(-low, high))) || 1;
  if (ranges.every(({ low }) => low >= 0)) {
    if (matrices.every(holdsShares)) return { kind: 'sequential', limit: Math.max(1, limit) };
    if (matrices.every(holdsSizes)) return { kind: 'sequential', limit };
  }
  return { kind: 'diverging', limit };
}

/** A ramp has this many shades, an odd number so that 0 has its own. NaN and infinity follow them. */
const SHADES = 255;
const NOT_A_NUMBER = SHADES;
const INFINITE = SHADES + 1;

export interface Ramp {
  stops: string[];
  colours: string[];
  /** Black or white, whichever reads better on each colour. */
  inks: string[];
  /** The colours as the bytes of an `ImageData`. */
  pixels: Uint32Array;
}

const channels = (hex: string): number[] => {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex; // the bundler shortens #ffffff
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
};

/** Black and white have equal contrast on this luminance, 4.58 to 1. */
const MIDDLE_LUMINANCE = 0.179;

function inkFor(colour: readonly number[]): string {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MIDDLE_LUMINANCE ? '#000000' : '#ffffff';
}

function makeRamp(kind: Scale['kind']): Ramp {
  const stops = token(kind).match(/#\w+/g) ?? [];
  const anchors = stops.map(channels);
  const shades = Array.from({ length: SHADES }, (_, shade) => {
    const along = (shade / (SHADES - 1)) * (anchors.length - 1);
    const [from = [], to = []] = [anchors[Math.floor(along)], anchors[Math.ceil(along)]];
    return from.map((channel, at) => Math.round(channel + ((to[at] as number) - channel) * (along % 1)));
  });
  shades.push(channels(token('not-a-number')), channels(token('ink')));
  return {
    stops,
    colours: shades.map((shade) => `rgb(${shade.join(',')})`),
    inks: shades.map(inkFor),
    pixels: new Uint32Array(Uint8Array.from(shades.flatMap((shade) => [...shade, 255])).buffer),
  };
}

const RAMPS = { diverging: computed(() => makeRamp('diverging')), sequential: computed(() => makeRamp('sequential')) };

export const rampOf = (scale: Scale): Ramp => RAMPS[scale.kind].value;

/** A value's place in its ramp. */
export function shadeOf(value: number, { kind, limit }: Scale): number {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? NOT_A_NUMBER : INFINITE;
  const share = value / (limit || 1);
  const along = kind === 'diverging' ? (share + 1) / 2 : share;
  return Math.round(Math.max(0, Math.min(along, 1)) * (SHADES - 1));
}

export const colourOf = (value: number, scale: Scale): string => rampOf(scale).colours[shadeOf(value, scale)] as string;

export const inkOn = (value: number, scale: Scale): string => rampOf(scale).inks[shadeOf(value, scale)] as string;
