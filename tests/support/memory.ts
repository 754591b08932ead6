/** What a page holds in memory. All of this needs Chromium. */
import type { CDPSession, Page } from 'puppeteer-core';

/** Each includes what the page has finished with and still holds. */
export interface Footprint {
  heapBytes: number;
  nodes: number;
  listeners: number;
  workers: number;
}

/** The kinds of heap entry that are the page's data. Compiled code and the browser's caches grow with use. */
const DATA = /^(object|closure|array|regexp|number|(concatenated |sliced )?string)$/;

async function heapOf(session: CDPSession): Promise<Pick<Footprint, 'heapBytes' | 'workers'>> {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    text += chunk;
  });
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(text);
  const fields: string[] = snapshot.meta.node_fields;
  const heap = { heapBytes: 0, workers: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, name, size] = ['type', 'name', 'self_size'].map((field) => nodes[at + fields.indexOf(field)]);
    const kind = snapshot.meta.node_types[0][type];
    if (DATA.test(kind) || strings[name] === 'system / JSArrayBufferData') heap.heapBytes += size;
    if (kind === 'native' && strings[name] === 'Worker') heap.workers++;
  }
  return heap;
}

/** Of the page's own thread, once its garbage is collected. */
export async function footprintOf(page: Page): Promise<Footprint> {
  const session = await page.createCDPSession();
  // Collecting a script's wrapper frees its node only for the next collection.
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const heap = await heapOf(session);
  await session.detach();
  return { ...heap, nodes, listeners };
}

/**
 * Returns a way to read the size of the engine's memory, which never shrinks. The engine keeps the memory to itself, so
 * it is caught in use: the page must ask the engine something before the first reading.
 */
export async function watchCoreMemory(page: Page): Promise<() => Promise<number>> {
  const [engine] = page.workers();
  await engine.evaluate(`{
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'buffer');
    Object.defineProperty(WebAssembly.Memory.prototype, 'buffer', {
      get() { return (globalThis.coreBuffer = get.call(this)); },
    });
  };0`);
  return () => engine.evaluate('coreBuffer.byteLength') as Promise<number>;
}
