import { effect } from '@preact/signals';
import { state, update } from '../course/store.ts';

/** Where full screen is refused or missing, as on a link or an iPhone, presenting fills the window. */
export function setPresenting(presenting: boolean): void {
  update({ presenting });
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
}

export function followFullScreen(): void {
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) update({ presenting: false });
  });
  effect(() => {
    if (!state.presenting && document.fullscreenElement) document.exitFullscreen();
  });
}
