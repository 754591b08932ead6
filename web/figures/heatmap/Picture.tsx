import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { look, pixelRatio, px } from '../look.ts';
import { drawCells, type Scene } from './draw.ts';
import { canvasPen, drawings } from './pen.ts';
import './heatmap.css';

/** A scene on a canvas. It is drawn again only when something that shows in it has changed. */
export function Picture({ scene }: { scene: Scene }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = pixelRatio();
  const { grid, format, ...plain } = scene;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    drawCells(canvasPen(canvas.current, scene.width, scene.height, ratio), scene);
    drawings.set(canvas.current, (pen) => drawCells(pen, scene));
  }, [grid, format, JSON.stringify(plain), ratio, look.value]);
  return <canvas class="cells-picture" ref={canvas} style={{ width: px(scene.width), height: px(scene.height) }} />;
}
