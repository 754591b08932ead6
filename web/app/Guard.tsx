import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { sceneView } from '../course/exchange.ts';
import { Button, Callout } from '../course/kit.ts';
import { frameWords } from './words.ts';

/** Keeps one broken figure from taking the page with it. It tries again for the next scene. */
export function Guard({ children }: { children?: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown?.stack ?? thrown));
  const recover = useRef<() => void>(undefined);
  useLayoutEffect(() => sceneView.subscribe(() => recover.current?.()), []);
  recover.current = error ? retry : undefined;
  if (!error) return <>{children}</>;
  const words = frameWords();
  return (
    <div data-failed>
      <Callout tone="bad">
        {words.figureFailed} <Button onClick={retry}>{words.retry}</Button>
      </Callout>
    </div>
  );
}
