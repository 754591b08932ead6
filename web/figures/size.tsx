import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { px } from './look.ts';
import './figures.css';

export interface Size {
  width: number;
  height: number;
}

/** Follows the size of the element that gets the returned ref. It is 0 by 0 until that element is on the page. */
export function useSize(): [ref: (element: Element | null) => void, size: Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const observer = useRef<ResizeObserver | undefined>(undefined);
  const ref = useCallback((element: Element | null) => {
    observer.current?.disconnect();
    if (!element) return;
    observer.current = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const [width, height] = [Math.floor(entry.contentRect.width), Math.floor(entry.contentRect.height)];
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    });
    observer.current.observe(element);
  }, []);
  return [ref, size];
}

interface FitProps extends Partial<Size> {
  children: (size: Size) => ComponentChildren;
}

/** Fills its parent, or the size given, and tells its child how large that is. The child cannot push it larger. */
export function Fit({ width, height, children }: FitProps): VNode {
  const [ref, measured] = useSize();
  const size = { width: width ?? measured.width, height: height ?? measured.height };
  const style = {
    ...(width === undefined ? {} : { width: px(width) }),
    ...(height === undefined ? {} : { height: px(height), minHeight: '0', flex: 'none' }),
  };
  return (
    <div class="fit" ref={ref} style={style}>
      <div class="fit-content">{size.width > 0 && size.height > 0 && children(size)}</div>
    </div>
  );
}
