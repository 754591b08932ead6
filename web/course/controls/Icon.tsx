import type { JSX } from 'preact';

/** Strokes on a grid of 20 by 20. */
const PATHS = {
  left: 'M16 10H4m5-5-5 5 5 5',
  right: 'M4 10h12m-5-5 5 5-5 5',
  down: 'm5 8 5 5 5-5',
  fold: 'm10 5-5 5 5 5m6-10-5 5 5 5',
  unfold: 'm4 5 5 5-5 5m6-10 5 5-5 5',
  close: 'm5 5 10 10M15 5 5 15',
  check: 'm4 11 4 4 8-9',
  play: 'M6 4v12l10-6z',
  pause: 'M7 4v12m6-12v12',
  previous: 'M5 5v10m10-10v10l-7-5z',
  next: 'M15 5v10M5 5v10l7-5z',
  again: 'M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3v4.5h4.5',
  undo: 'M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  shuffle: 'M3 6h3l7 8h4M3 14h3l2-2.3M17 6h-4l-2 2.3M15 3.5 17.5 6 15 8.5m0 3 2.5 2.5-2.5 2.5',
  sliders: 'M3 6h7m4 0h3M3 14h3m4 0h7M10 6a2 2 0 1 0 4 0 2 2 0 0 0-4 0m-4 8a2 2 0 1 0 4 0 2 2 0 0 0-4 0',
  flask: 'M7 3h6M8 3v5l-4.3 7.5A1 1 0 0 0 4.6 17h10.8a1 1 0 0 0 .9-1.5L12 8V3M6 12h8',
  folder: 'M3 5h5l2 2h7v9H3z',
  download: 'M10 3v10m-4-4 4 4 4-4M4 17h12',
  share: 'M10 12V3M6.5 6.5 10 3l3.5 3.5M4 11v6h12v-6',
  search: 'M3 9a6 6 0 1 0 12 0A6 6 0 0 0 3 9m10.5 4.5L17 17',
  book: 'M10 5C8 3.5 5 3.5 3 4v12c2-.5 5-.5 7 1 2-1.5 5-1.5 7-1V4c-2-.5-5-.5-7 1v12',
  keys: 'M2 5h16v10H2zM5.5 8.5h.1m2.9 0h.1m2.9 0h.1m2.9 0h.1M7 12h6',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z',
  moon: 'M16.5 12A7 7 0 0 1 8 3.5a7 7 0 1 0 8.5 8.5',
  screen: 'M2.5 4h15v10h-15zM7 17h6',
  menu: 'M3 5h14M3 10h14M3 15h14',
  trash: 'M4 6h12M8 6V3h4v3M5.5 6l1 11h7l1-11',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
