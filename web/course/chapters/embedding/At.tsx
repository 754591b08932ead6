import type { ComponentChildren, JSX } from 'preact';
import { px } from '../../../figures/index.ts';

interface AtProps {
  x: number;
  y: number;
  width?: number;
  class?: string;
  /** The tensor that the content stands for, where it is not a slice of it. */
  tensor?: string;
  children: ComponentChildren;
}

/** Puts a part of a figure at an exact place, so that lines can be drawn to it. */
export function At({ x, y, width, tensor, ...rest }: AtProps): JSX.Element {
  const style = { position: 'absolute', left: px(x), top: px(y), ...(width === undefined ? {} : { width: px(width) }) };
  return <div {...rest} style={style} data-tensor={tensor} />;
}
