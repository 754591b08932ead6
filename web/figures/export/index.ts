/** Pictures of a part of the page, for slides and handouts. */
import { domToBlob } from 'modern-screenshot';
import { FONT_FACE } from '../font.ts';
import { exportRatio, px, token } from '../look.ts';
import { standingAlone, toSvg } from './svg.ts';

export type PictureFormat = 'png' | 'svg';

/** A PNG fills a slide of this many pixels in one direction, and is never coarser than twice the screen. */
const SLIDE = { width: 2560, height: 1440 };
const LEAST_RATIO = 2;
/** A figure learns its new size in one frame and draws in the next, and may hold another figure. */
const FRAMES_TO_SETTLE = 4;

async function settle(element: Element): Promise<void> {
  for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) await new Promise(requestAnimationFrame);
  // Whatever is gliding to its new place goes there at once.
  for (const animation of element.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

const LEFT_OUT = '[data-export="skip"], .spoken, svg *';

/** The library would copy every style of every shape in an SVG, which takes seconds, so it gets those ready-made. */
function toPng(element: HTMLElement, scale: number): Promise<Blob> {
  const drawings = [...element.querySelectorAll('svg')].filter((svg) => !svg.closest(LEFT_OUT)).map(standingAlone);
  return domToBlob(element, {
    scale,
    backgroundColor: token('surface'),
    font: { cssText: FONT_FACE },
    features: { restoreScrollPosition: true },
    filter: (node) => !(node instanceof Element && node.matches(LEFT_OUT)),
    onCloneNode(clone) {
      for (const [at, svg] of (clone as Element).querySelectorAll('svg').entries()) {
        svg.replaceChildren(...(drawings[at]?.childNodes ?? []));
      }
    },
  });
}

/**
 * For the while, whatever is marked `data-export="skip"` leaves the page and the figures grow into its room,
 * and `element` grows by whatever its children have scrolled out of sight.
 */
export async function exportPicture(element: HTMLElement, format: PictureFormat, title: string): Promise<Blob> {
  try {
    element.dataset.exporting = '';
    await settle(element);
    const hidden = Math.max(...[...element.children].map((child) => child.scrollHeight - child.clientHeight));
    element.style.minHeight = px(element.offsetHeight + hidden);
    const { width, height } = element.getBoundingClientRect();
    const scale = Math.max(LEAST_RATIO, Math.min(SLIDE.width / width, SLIDE.height / height));
    exportRatio.value = scale;
    await settle(element);
    return format === 'svg' ? toSvg(element, title) : await toPng(element, scale);
  } finally {
    delete element.dataset.exporting;
    element.style.minHeight = '';
    exportRatio.value = undefined;
  }
}
