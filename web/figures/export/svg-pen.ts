import { HALO_THICKNESS, HATCH_PITCH, HATCH_THICKNESS, onCanvas, type Pen, textAnchor } from '../heatmap/pen.ts';
import { token } from '../look.ts';
import { type Attributes, svgElement } from './element.ts';

/** A picture with more cells than this is embedded as pixels: that many shapes would stall a drawing program. */
const MOST_SHAPES = 20_000;

/** What `svgPen` hatches with. The SVG must hold it once. */
export function hatchPattern(): SVGElement {
  const pitch = HATCH_PITCH / Math.SQRT2;
  return svgElement(
    'pattern',
    { id: 'hatch', width: pitch, height: pitch, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
    svgElement('rect', { width: HATCH_THICKNESS, height: pitch, fill: token('hatch') }),
  );
}

export function svgPen(group: SVGElement): Pen {
  const add = (name: string, attributes: Attributes, ...text: string[]): void =>
    group.append(svgElement(name, attributes, ...text));
  return {
    fill: (box, rx, fill, opacity) => add('rect', { ...box, rx, fill, opacity }),
    frame: (box, rx, stroke, thickness) => add('rect', { ...box, rx, stroke, fill: 'none', 'stroke-width': thickness }),
    hatch: (box, rx) => add('rect', { ...box, rx, fill: 'url(#hatch)' }),
    text(text, box, size, fill, halo) {
      const [x, y] = textAnchor(box, size);
      const type = { x, y, 'font-size': size, 'font-weight': 600, 'text-anchor': 'middle' };
      const outline = {
        stroke: halo,
        'stroke-width': HALO_THICKNESS,
        'stroke-linejoin': 'round',
        'paint-order': 'stroke',
      };
      add('text', { ...type, fill, ...(halo ? outline : {}) }, text);
    },
    picture(pixels, box) {
      if (pixels.width * pixels.height > MOST_SHAPES) {
        const href = onCanvas(pixels).toDataURL();
        return add('image', { ...box, href, preserveAspectRatio: 'none', style: 'image-rendering:pixelated' });
      }
      const viewBox = `0 0 ${pixels.width} ${pixels.height}`;
      const cells = svgElement('svg', {
        ...box,
        viewBox,
        preserveAspectRatio: 'none',
        'shape-rendering': 'crispEdges',
      });
      for (let at = 0; at < pixels.width * pixels.height; at++) {
        const fill = `rgb(${pixels.data.subarray(4 * at, 4 * at + 3)})`;
        cells.append(
          svgElement('rect', { x: at % pixels.width, y: Math.floor(at / pixels.width), width: 1, height: 1, fill }),
        );
      }
      group.append(cells);
    },
  };
}
