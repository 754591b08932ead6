/** An SVG is built as elements and never from strings, so a reader's text stays text. */

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export function svgElement(name: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(key, typeof value === 'number' ? `${Number(value.toFixed(2))}` : value);
  }
  element.append(...children);
  return element;
}
