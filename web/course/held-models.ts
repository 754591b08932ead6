/** Models that were trained in the page or opened from a file. IndexedDB keeps them across reloads. */
import { type ReadonlySignal, signal } from '@preact/signals';
import { createStore, del, entries, set } from 'idb-keyval';
import * as v from 'valibot';
import { Problem } from '../engine/problem.ts';
import type { State } from './state.ts';
import { chooseModel } from './store.ts';

const FORMAT_VERSION = 1;
/** Ids in links depend on this. */
const PIECE_BYTES = 1 << 22;
const RECORD = v.object({ version: v.literal(FORMAT_VERSION), name: v.string(), savedAt: v.number(), file: v.blob() });

export interface HeldModel {
  id: string;
  name: string;
  /** In our own format. */
  file: Blob;
}

const held = signal<readonly HeldModel[]>([]);
/** Newest first. */
export const heldModels: ReadonlySignal<readonly HeldModel[]> = held;

const store = createStore('glassformer-models', 'models');

async function load(): Promise<void> {
  const records = (await entries<string, unknown>(store)).flatMap(([id, record]) =>
    v.is(RECORD, record) ? [{ id, ...record }] : [],
  );
  held.value = [...held.peek(), ...records.sort((a, b) => b.savedAt - a.savedAt)];
}

/** Where storage is refused there is simply nothing from earlier visits. */
const loaded = load().catch(() => {});

export async function heldFile({ id, name }: { id: string; name: string }): Promise<Blob> {
  await loaded;
  const model = held.peek().find((model) => model.id === id);
  if (model) return model.file;
  throw new Problem('model_not_held', {
    en: `This link needs the model "${name}", which this browser does not have. Ask for its file, open it, then paste the link again.`,
    zh: `这个链接需要模型“${name}”，但本浏览器里没有。请先索取并打开它的模型文件，再重新粘贴链接。`,
  });
}

/**
 * Makes a model file of our own format the current model, everywhere. Its id comes from its bytes, so a link to it works
 * for anyone who has opened the same file. `saved` is false if storage was refused or full: the model then lasts only
 * until the page closes.
 */
export async function adoptModel(
  name: string,
  contents: Blob | Uint8Array,
  patch: Partial<State> = {},
): Promise<{ id: string; saved: boolean }> {
  const file = contents instanceof Blob ? contents : new Blob([contents as BlobPart]);
  const id = await fingerprint(file);
  await loaded;
  held.value = [{ id, name, file }, ...held.peek().filter((model) => model.id !== id)];
  chooseModel({ kind: 'held', id, name }, patch);
  try {
    await set(id, { version: FORMAT_VERSION, name, savedAt: Date.now(), file }, store);
    return { id, saved: true };
  } catch {
    return { id, saved: false };
  }
}

export async function forgetModel(id: string): Promise<void> {
  held.value = held.peek().filter((model) => model.id !== id);
  await del(id, store).catch(() => {});
}

/** A digest of the digests of the file's pieces, so that a large file never holds up the page. */
async function digestOf(file: Blob): Promise<ArrayBuffer> {
  const digest = async (piece: Blob): Promise<ArrayBuffer> =>
    crypto.subtle.digest('SHA-256', await piece.arrayBuffer());
  const digests: ArrayBuffer[] = [];
  for (let at = 0; at < file.size; at += PIECE_BYTES) digests.push(await digest(file.slice(at, at + PIECE_BYTES)));
  return digest(new Blob(digests));
}

/** Browsers offer no digest to a page served over plain HTTP; there the id is random. */
async function fingerprint(file: Blob): Promise<string> {
  const eight = crypto.subtle ? new Uint8Array(await digestOf(file), 0, 8) : crypto.getRandomValues(new Uint8Array(8));
  return Array.from(eight, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
