import { useCallback, useEffect, useState } from 'preact/hooks';
import { reducedMotion } from './reader.ts';

export interface Playback {
  /** From 0 to `length`, with fractions in between. */
  time: number;
  length: number;
  playing: boolean;
  /** From the start again if it had ended. */
  play(): void;
  pause(): void;
  /** Goes there and pauses. */
  seek(time: number): void;
}

/**
 * A clock for an animation of `length` beats. It plays once from the start, and again whenever `restartOn` changes.
 * Under reduced motion it starts at the end, and when played it jumps from beat to beat.
 */
export function usePlayback(length: number, secondsPerBeat = 0.6, restartOn?: unknown): Playback {
  const still = reducedMotion.value;
  const opening = still ? Number.POSITIVE_INFINITY : 0;
  const [clock, setClock] = useState({ time: opening, playing: !still });
  const playing = clock.playing && clock.time < length;
  useEffect(() => setClock({ time: opening, playing: !still }), [restartOn, opening, still]);
  useEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const beats = Math.min(now - (last ?? now), 100) / 1000 / secondsPerBeat;
      last = now;
      setClock((old) => (old.playing ? { ...old, time: old.time + beats } : old));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, secondsPerBeat]);
  return {
    time: Math.min(still ? Math.floor(clock.time) : clock.time, length),
    length,
    playing,
    play: () => setClock(({ time }) => ({ time: time < length ? time : 0, playing: true })),
    pause: useCallback(() => setClock((old) => ({ ...old, playing: false })), []),
    seek: useCallback((time: number) => setClock({ time, playing: false }), []),
  };
}
