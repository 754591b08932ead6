/** Where everything on the model map lies, in units that are stretched to fit. `y` runs upwards, as the data does. */
import type { Part, Stack, Sublayer } from '../../course/parts.ts';
import type { Switches } from '../../engine/types.ts';

export type Look = 'plain' | 'attention' | 'feed-forward' | 'norm' | 'sum';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MapLayout {
  width: number;
  height: number;
  nodes: (Box & { part: Part; look: Look })[];
  /** Around the part of each stack that repeats. */
  frames: (Box & { part: Stack })[];
  wires: { look: 'stream' | 'residual' | 'memory'; path: string }[];
}

const WIDTH = 220;
const SIZES: Readonly<Record<Look, readonly [width: number, height: number]>> = {
  plain: [84, 26],
  attention: [84, 36],
  'feed-forward': [84, 36],
  norm: [60, 17],
  sum: [20, 17],
};
const COLUMNS = {
  encoder: { centre: 56, loop: 7, frame: 1, sublayers: ['self_attention', 'feed_forward'] },
  decoder: { centre: 164, loop: 213, frame: 117, sublayers: ['self_attention', 'cross_attention', 'feed_forward'] },
} as const;
const FRAME_WIDTH = 102;
const BEND = 5;

export function layOutMap(normOrder: Switches['normOrder']): MapLayout {
  const map: MapLayout = { width: WIDTH, height: 0, nodes: [], frames: [], wires: [] };
  let memoryTop = 0;

  for (const stack of ['encoder', 'decoder'] as const) {
    const { centre, loop, frame, sublayers } = COLUMNS[stack];
    let y = 0;
    /** Returns the height of the new node's middle. */
    const place = (part: Part, look: Look, gap: number): number => {
      const [width, height] = SIZES[look];
      map.nodes.push({ part, look, x: centre - width / 2, y: y + gap, width, height });
      y += gap + height;
      return y - height / 2;
    };

    place(`${stack}.ids`, 'plain', 0);
    place(`${stack}.embedding`, 'plain', 8);
    place(`${stack}.position`, 'plain', 8);
    y += 8;
    const bottom = y;
    for (const name of sublayers) {
      const part = `${stack}.${name}` as Sublayer;
      const fork = y + 7;
      y += 8;
      if (normOrder === 'pre') place(`${part}.norm`, 'norm', 6);
      const branch = place(part, name === 'feed_forward' ? 'feed-forward' : 'attention', 6);
      const join = place(`${part}.sum`, 'sum', 6);
      if (normOrder === 'post') place(`${part}.norm`, 'norm', 6);
      const bend = loop + Math.sign(centre - loop) * BEND;
      const path = `M${centre} ${fork}H${bend}Q${loop} ${fork} ${loop} ${fork + BEND}V${join - BEND}Q${loop} ${join} ${bend} ${join}H${centre}`;
      map.wires.push({ look: 'residual', path });
      if (name === 'cross_attention') map.wires.push({ look: 'memory', path: memoryPath(memoryTop, branch) });
    }
    y += 6;
    map.frames.push({ part: stack, x: frame, y: bottom, width: FRAME_WIDTH, height: y - bottom });
    place(`${stack}.norm`, 'norm', 8);
    if (stack === 'encoder') memoryTop = y;
    else {
      place('output.logits', 'plain', 8);
      place('output.probabilities', 'plain', 8);
    }
    map.wires.unshift({ look: 'stream', path: `M${centre} 0V${y}` });
    map.height = y;
  }
  return map;
}

/** From the encoder's last norm, over and down between the stacks, into cross-attention. */
function memoryPath(from: number, to: number): string {
  const [start, middle, top, bend] = [COLUMNS.encoder.centre, WIDTH / 2, from + 18, 2 * BEND];
  const over = `M${start} ${from}V${top - bend}Q${start} ${top} ${start + bend} ${top}H${middle - bend}`;
  return `${over}Q${middle} ${top} ${middle} ${top - bend}V${to + bend}Q${middle} ${to} ${middle + bend} ${to}H${COLUMNS.decoder.centre}`;
}
