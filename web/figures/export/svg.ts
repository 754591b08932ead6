/**
 * A part of the page as plain SVG shapes and text, which a drawing program can edit. It follows the browser's own
 * layout: boxes, text, inline SVG and heatmaps. Shadows and gradients are left out, and a chart stays a picture.
 */
import { FONT_FACE } from '../font.ts';
import { type Box, drawings } from '../heatmap/pen.ts';
import { token } from '../look.ts';
import { type Attributes, svgElement } from './element.ts';
import { hatchPattern, svgPen } from './svg-pen.ts';

/** How far down a line of Inter its baseline lies. */
const BASELINE = 0.8;
const SIDES = ['top', 'right', 'bottom', 'left'] as const;
/** What style sheets may have said about a shape of an inline SVG. */
const PAINT = `color display visibility opacity fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray
  stroke-dashoffset stroke-linecap stroke-linejoin paint-order stop-color stop-opacity font-family font-size
  font-weight font-style text-anchor dominant-baseline image-rendering
  vector-effect letter-spacing`.split(/\s+/);
const UNMOVED = ';transition:none!important;transform:none!important;rotate:none!important;scale:none!important';
const NOT_INHERITED = ['opacity', 'vector-effect'];
const MOVES = ['transform', 'translate', 'rotate', 'scale'];
/** XML has no way to write these. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu;

const isClear = (colour: string): boolean => /^rgba.*, 0\)$/.test(colour);
const boxOf = ({ x, y, width, height }: DOMRect): Box => ({ x, y, width, height });

function backdrop(box: Box, style: CSSStyleDeclaration): SVGElement[] {
  const corner = style.borderTopLeftRadius;
  const radius = Number.parseFloat(corner) * (corner.endsWith('%') ? box.width / 100 : 1);
  const rx = Math.min(radius, box.width / 2, box.height / 2);
  const shapes = isClear(style.backgroundColor)
    ? []
    : [svgElement('rect', { ...box, rx, fill: style.backgroundColor })];
  if (style.backgroundImage.startsWith('repeating'))
    shapes.push(svgElement('rect', { ...box, rx, fill: 'url(#hatch)' }));
  const borders = SIDES.map((side) => ({
    side,
    thickness: Number.parseFloat(style.getPropertyValue(`border-${side}-width`)),
    stroke: style.getPropertyValue(`border-${side}-color`),
  })).filter(({ thickness, stroke }) => thickness > 0 && !isClear(stroke));
  const allRound = borders.length === SIDES.length;
  for (const { side, thickness, stroke } of allRound ? borders.slice(0, 1) : borders) {
    const [x, y] = [box.x + thickness / 2, box.y + thickness / 2];
    const [width, height] = [Math.max(0, box.width - thickness), Math.max(0, box.height - thickness)];
    const dashes = style.getPropertyValue(`border-${side}-style`) === 'solid' ? undefined : '4 3';
    const line = { fill: 'none', stroke, 'stroke-width': thickness, 'stroke-dasharray': dashes };
    const start = `M${side === 'right' ? x + width : x} ${side === 'bottom' ? y + height : y}`;
    const d = `${start}${side === 'top' || side === 'bottom' ? `h${width}` : `v${height}`}`;
    shapes.push(
      allRound ? svgElement('rect', { x, y, width, height, rx, ...line }) : svgElement('path', { d, ...line }),
    );
  }
  return shapes;
}

/** One element for each line that the browser broke the text into. */
function textLines(node: Text, style: CSSStyleDeclaration): SVGElement[] {
  const lines: { text: string; box: DOMRect }[] = [];
  const vertical = style.writingMode !== 'horizontal-tb';
  const range = document.createRange();
  for (const { 0: letter, index } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = [...range.getClientRects()].at(-1);
    const line = lines.at(-1);
    if (line && (!box || vertical || Math.abs(box.y - line.box.y) < box.height / 2)) line.text += letter;
    else if (box && letter.trim()) lines.push({ text: letter, box });
  }
  const type = {
    fill: style.color,
    'font-family': style.fontFamily === getComputedStyle(document.body).fontFamily ? undefined : style.fontFamily,
    'font-size': style.fontSize,
    'font-weight': style.fontWeight,
    'font-style': style.fontStyle,
    'letter-spacing': style.letterSpacing,
    'text-decoration': style.textDecorationLine,
  };
  const start = ({ x, y, width, height }: DOMRect): Attributes =>
    vertical ? { x: x + width / 2, y, 'writing-mode': 'tb' } : { x, y: y + BASELINE * height };
  const cased = (text: string): string => (style.textTransform === 'uppercase' ? text.toUpperCase() : text);
  return lines.map(({ text, box }) => svgElement('text', { ...start(box), ...type }, cased(text)));
}

/** A copy that needs no style sheet. */
export function standingAlone(source: SVGSVGElement): SVGElement {
  const copy = source.cloneNode(true) as SVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>('*')];
  for (const [at, original] of [source, ...source.querySelectorAll('*')].entries()) {
    const [style, shape] = [getComputedStyle(original), copies[at] as SVGElement];
    const inherited = at ? getComputedStyle(original.parentElement as Element) : undefined;
    shape.removeAttribute('style');
    for (const name of PAINT) {
      const value = style.getPropertyValue(name);
      const isNews =
        shape.hasAttribute(name) || NOT_INHERITED.includes(name) || value !== inherited?.getPropertyValue(name);
      // A reference to a gradient may come back with the page's address in front.
      if (isNews) shape.setAttribute(name, value.replace(/^url\("[^#]*(#[^"]*)"\)/, 'url($1)'));
    }
    if (at && MOVES.some((name) => style.getPropertyValue(name) !== 'none')) {
      for (const name of [...MOVES, 'transform-origin', 'transform-box'])
        shape.style.setProperty(name, style.getPropertyValue(name));
    }
  }
  return copy;
}

function inlineSvg(source: SVGSVGElement, box: Box): SVGElement {
  const copy = standingAlone(source);
  for (const [name, value] of Object.entries(box)) copy.setAttribute(name, `${value}`);
  copy.setAttribute('overflow', getComputedStyle(source).overflow === 'visible' ? 'visible' : 'hidden');
  return copy;
}

function canvasContents(canvas: HTMLCanvasElement, box: Box): SVGElement {
  const draw = drawings.get(canvas);
  if (!draw) return svgElement('image', { ...box, href: canvas.toDataURL() });
  const group = svgElement('g', { transform: `translate(${box.x} ${box.y})` });
  draw(svgPen(group));
  return group;
}

function contents(element: Element, style: CSSStyleDeclaration, box: Box): SVGElement[] {
  if (element instanceof SVGSVGElement) return [inlineSvg(element, box)];
  if (element instanceof HTMLCanvasElement) return [canvasContents(element, box)];
  const shapes = [...element.childNodes].flatMap((child) => {
    if (child instanceof Text) return textLines(child, style);
    return child instanceof Element ? shapesOf(child as HTMLElement) : [];
  });
  // An inner <svg> clips to its box.
  const viewBox = Object.values(box).join(' ');
  return style.overflowY === 'visible' || !shapes.length ? shapes : [svgElement('svg', { ...box, viewBox }, ...shapes)];
}

function shapesOf(element: HTMLElement): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility === 'hidden' || element.matches('.spoken')) return [];
  const { rotate, scale, transformOrigin, opacity } = style;
  const moves = [`rotate(${rotate.replace('deg', '')})`, `scale(${scale})`, style.transform];
  const transform = moves.filter((move) => !move.includes('none')).join(' ');
  const moved = transform !== '';
  // Measure the element as it lies untransformed, and hand its transform to the group.
  const ownStyle = element.style.cssText;
  if (moved) element.style.cssText += UNMOVED;
  const box = boxOf(element.getBoundingClientRect());
  const shapes = [...backdrop(box, style), ...contents(element, style, box)];
  if (moved) element.style.cssText = ownStyle;
  if (!moved && opacity === '1') return shapes;
  const [dx = 0, dy = 0] = transformOrigin.split(' ').map(Number.parseFloat);
  const [x, y] = [box.x + dx, box.y + dy];
  const around = moved ? `translate(${x} ${y}) ${transform} translate(${-x} ${-y})` : undefined;
  return [svgElement('g', { opacity, transform: around }, ...shapes)];
}

export function toSvg(element: HTMLElement, title: string): Blob {
  const box = boxOf(element.getBoundingClientRect());
  const svg = svgElement(
    'svg',
    { width: box.width, height: box.height, viewBox: Object.values(box).join(' '), 'font-family': token('font') },
    svgElement('title', {}, title),
    svgElement('defs', {}, svgElement('style', {}, FONT_FACE), hatchPattern()),
    ...shapesOf(element),
  );
  return new Blob([new XMLSerializer().serializeToString(svg).replace(UNWRITABLE, '\ufffd')], {
    type: 'image/svg+xml',
  });
}
