import { token } from '../look.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The few marks that a heatmap is made of. One pen draws them on a canvas, another writes them as SVG. */
export interface Pen {
  fill(box: Box, radius: number, colour: string, opacity?: number): void;
  frame(box: Box, radius: number, colour: string, thickness: number): void;
  hatch(box: Box, radius: number): void;
  /** Centred in the box. A halo keeps it clear of hatching. */
  text(text: string, box: Box, size: number, colour: string, halo?: string): void;
  /** Stretches a picture over the box, without smoothing. */
  picture(pixels: ImageData, box: Box): void;
}

export const HATCH_PITCH = 7;
export const HATCH_THICKNESS = 1.2;
export const HALO_THICKNESS = 5;

const spare = document.createElement('canvas');

/** The picture on a canvas, which is good until the next call. */
export function onCanvas(pixels: ImageData): HTMLCanvasElement {
  [spare.width, spare.height] = [pixels.width, pixels.height];
  spare.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  return spare;
}

function hatching(context: CanvasRenderingContext2D, ratio: number): CanvasPattern {
  const tile = document.createElement('canvas');
  const side = Math.round(HATCH_PITCH * ratio);
  [tile.width, tile.height] = [side, side];
  const lines = tile.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  lines.strokeStyle = token('hatch');
  lines.lineWidth = HATCH_THICKNESS * ratio;
  for (const shift of [-side, 0, side]) {
    lines.moveTo(shift - side, 2 * side);
    lines.lineTo(shift + 2 * side, -side);
  }
  lines.stroke();
  const pattern = context.createPattern(tile, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(1 / ratio));
  return pattern;
}

/** Clears the canvas, and sizes it to `ratio` pixels for each pixel of the page. */
export function canvasPen(canvas: HTMLCanvasElement, width: number, height: number, ratio: number): Pen {
  [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(ratio, ratio);
  Object.assign(context, { imageSmoothingEnabled: false, textAlign: 'center', lineJoin: 'round' });
  let pattern: CanvasPattern | undefined;
  let fontSize = 0;

  const snap = (length: number): number => Math.round(length * ratio) / ratio;
  const snapped = (box: Box): [number, number, number, number] => {
    const [x, y] = [snap(box.x), snap(box.y)];
    return [x, y, snap(box.x + box.width) - x, snap(box.y + box.height) - y];
  };
  const paint = (box: Box, radius: number, style: string | CanvasPattern): void => {
    context.fillStyle = style;
    if (radius) {
      context.beginPath();
      context.roundRect(...snapped(box), radius);
      context.fill();
    } else context.fillRect(...snapped(box));
  };

  return {
    fill(box, radius, colour, opacity = 1) {
      context.globalAlpha = opacity;
      paint(box, radius, colour);
      context.globalAlpha = 1;
    },
    frame(box, radius, colour, thickness) {
      const [x, y, across, down] = snapped(box);
      Object.assign(context, { strokeStyle: colour, lineWidth: thickness });
      context.beginPath();
      context.roundRect(x + thickness / 2, y + thickness / 2, across - thickness, down - thickness, radius);
      context.stroke();
    },
    hatch(box, radius) {
      pattern ??= hatching(context, ratio);
      paint(box, radius, pattern);
    },
    text(text, box, size, colour, halo) {
      if (size !== fontSize) context.font = `600 ${size}px ${token('font')}`;
      fontSize = size;
      const [x, y] = textAnchor(box, size);
      if (halo) {
        Object.assign(context, { strokeStyle: halo, lineWidth: HALO_THICKNESS });
        context.strokeText(text, x, y);
      }
      context.fillStyle = colour;
      context.fillText(text, x, y);
    },
    picture(pixels, box) {
      context.drawImage(onCanvas(pixels), ...snapped(box));
    },
  };
}

/** The middle of the baseline of digits that are centred in a box. */
export const textAnchor = (box: Box, size: number): [x: number, y: number] => [
  box.x + box.width / 2,
  box.y + box.height / 2 + 0.36 * size,
];

/** How to draw each heatmap on the page again, with another pen. */
export const drawings = new WeakMap<Element, (pen: Pen) => void>();
