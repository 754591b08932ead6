/** What CSS and the <html> element say, for the parts of a figure that CSS cannot reach: canvases and measured text. */
import { computed, signal } from '@preact/signals';
import type { Words } from '../engine/problem.ts';

interface Look {
  theme: string;
  rem: number;
  language: string;
  pixelRatio: number;
  fontsLoaded: number;
}

const root = document.documentElement;
let fontsLoaded = 0;

const read = (): Look => ({
  theme: root.dataset.theme ?? 'light',
  rem: Number.parseFloat(getComputedStyle(root).fontSize),
  language: root.lang,
  pixelRatio: devicePixelRatio,
  fontsLoaded,
});

/** Changes whenever a canvas should be drawn again. */
export const look = signal(read());

/** Reading the font size makes the browser bring every style up to date, so this runs only on a real change. */
function refreshLook(): void {
  const next = read();
  if (JSON.stringify(next) !== JSON.stringify(look.peek())) look.value = next;
}

new MutationObserver(refreshLook).observe(root, { attributeFilter: ['data-theme', 'data-presenting', 'lang'] });
// No event tells of a new font size, but a box of 1rem then changes its width.
const oneRem = document.body.appendChild(document.createElement('div'));
oneRem.style.cssText = 'position: fixed; width: 1rem; height: 0';
new ResizeObserver(refreshLook).observe(oneRem);
addEventListener('resize', refreshLook);
document.fonts.addEventListener('loadingdone', () => {
  fontsLoaded++;
  refreshLook();
});

/** Set while a picture is exported, so that canvases have as many pixels as the picture. */
export const exportRatio = signal<number | undefined>(undefined);

export const pixelRatio = (): number => exportRatio.value ?? look.value.pixelRatio;

/** The size of 1rem in pixels. */
export const rem = (): number => look.value.rem;

export const say = (words: Words): string => (look.value.language.startsWith('zh') ? words.zh : words.en);

/** A function of a string that remembers its answers until the look changes. */
function perLook<Answer>(work: (key: string) => Answer): (key: string) => Answer {
  const cache = computed(() => ({ look: look.value, answers: new Map<string, Answer>() }));
  return (key) => {
    const { answers } = cache.value;
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as Answer;
  };
}

/** A token of theme.css, such as `token('ink')`. */
export const token = perLook((name) => getComputedStyle(root).getPropertyValue(`--${name}`).trim());

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
const RULER_SIZE = 100;

/** The width of a label, in ems. */
export const textWidth = perLook((text) => {
  ruler.font = `700 ${RULER_SIZE}px ${token('font')}`;
  return ruler.measureText(text).width / RULER_SIZE;
});

export const px = (length: number): string => `${length}px`;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));
