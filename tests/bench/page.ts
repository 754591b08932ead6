/** The benchmark's side in the browser. main.ts calls `measure`, and provides `report`. */
import { compileBundledCore } from '../../web/app/bundled.ts';
import { Core } from '../../web/engine/core.ts';
import { decoding, forward } from './forward.ts';
import { peak } from './peak.ts';
import type { Row } from './rows.ts';
import { size } from './size.ts';
import { training, workers } from './training.ts';

declare function report(row: Row): Promise<void>;

const PARTS = { forward, decoding, training, workers, peak, size };
export type Part = keyof typeof PARTS;

async function measure(part: Part, seconds: number): Promise<void> {
  for await (const row of PARTS[part](new Core(await compileBundledCore()), seconds)) await report(row);
}

Object.assign(globalThis, { measure });
