/** Joins a step's figure to its words: the figure publishes values, and the words show them. */
import { type Signal, signal } from '@preact/signals';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import { currentHead, currentLayer, stackOf, view } from './focus.ts';
import type { Values } from './markup.ts';
import { currentStop, partsOf, type Stop } from './route.ts';
import { keyOf } from './state.ts';

const Scope = createContext<{ stop: Stop; live: Signal<readonly Values[]> } | undefined>(undefined);

export function StepScope({ stop, children }: { stop: Stop; children: ComponentChildren }): JSX.Element {
  const scope = useMemo(() => ({ stop, live: signal<readonly Values[]>([]) }), [stop]);
  return <Scope.Provider value={scope}>{children}</Scope.Provider>;
}

export const useStop = (): Stop => useContext(Scope)?.stop ?? currentStop.value;

/** Gives the step's title and text their `{values}`. Pass nothing until they are known. */
export function useLive(values: Values | undefined): void {
  const live = useContext(Scope)?.live;
  const key = keyOf(values);
  useLayoutEffect(() => {
    if (!values || !live) return;
    live.value = [...live.peek(), values];
    return () => {
      live.value = live.peek().filter((other) => other !== values);
    };
  }, [key, live]);
}

/** The values that every text may use, then those of the step. */
export function useValues(): Values {
  const { config } = view();
  const [part = 'encoder'] = partsOf(useStop().step);
  const standing = {
    ...config,
    headWidth: config.width / config.heads,
    layer: currentLayer(stackOf(part)),
    head: currentHead(),
  };
  return Object.assign(standing, ...(useContext(Scope)?.live.value ?? []));
}
