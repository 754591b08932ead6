/**
 * The two ends of a `Team` between workers of a page. Opened from disk, one worker cannot send another the compiled
 * core, so each gets it from the page instead.
 */
import { expose, type Remote, wrap } from 'comlink';
import { Teammate, type TeammateSetup } from '../../engine/teammate.ts';

function mateWith(module: WebAssembly.Module) {
  const mate = new Teammate();
  return {
    start: (setup: Omit<TeammateSetup, 'module'>) => mate.start({ ...setup, module }),
    next: mate.next.bind(mate),
  };
}

export const serveAsMate = (module: WebAssembly.Module, port: MessagePort): void => expose(mateWith(module), port);

export function reachMate(port: MessagePort): Remote<Teammate> {
  const mate = wrap<ReturnType<typeof mateWith>>(port);
  const start = ({ module: _, ...setup }: TeammateSetup) => mate.start(setup);
  return { start, next: mate.next } as Remote<Teammate>;
}
