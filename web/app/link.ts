/** A state as the part of a link after `#`: `v=1&step=masks/diagonal&head=2`. Fields at their default are left out. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { DEFAULT_STATE, FIELD_NAMES, FIELDS, type FieldName, keyOf, type State } from '../course/state.ts';
import { Problem } from '../engine/problem.ts';

const VERSION = '1';
/** Longer links are compressed, which is what lets a painted mask fit in a QR code. */
const LONGEST_PLAIN = 500;
const MOST_UNPACKED_BYTES = 1 << 22;

/** JSON has no NaN and no infinities, and an override may set a cell to either. */
const NUMBER_TAG = '$number';
const writeJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) =>
    typeof item === 'number' && !Number.isFinite(item) ? { [NUMBER_TAG]: `${item}` } : item,
  );
const readJson = (text: string): unknown =>
  JSON.parse(text, (_, item) => (typeof item?.[NUMBER_TAG] === 'string' ? Number(item[NUMBER_TAG]) : item));

function writeField(name: FieldName, state: State): string {
  if (name === 'model' && state.model.kind === 'bundled') return state.model.name;
  const value = state[name];
  return typeof value === 'string' ? value : writeJson(value);
}

function readField(name: FieldName, text: string): unknown {
  const { schema } = FIELDS[name];
  const plain = name === 'model' ? { kind: 'bundled', name: text } : text;
  return v.parse(schema, v.is(schema, plain) ? plain : readJson(text));
}

function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string): string {
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  const text = inflateSync(bytes, { out: new Uint8Array(MOST_UNPACKED_BYTES) });
  if (text.length >= MOST_UNPACKED_BYTES) throw new RangeError('The link unpacks to too much');
  return strFromU8(text);
}

export function writeLink(state: State): string {
  const names = FIELD_NAMES.filter((name) => keyOf(state[name]) !== keyOf(DEFAULT_STATE[name]));
  const query = new URLSearchParams(names.map((name) => [name, writeField(name, state)]));
  // Chat programs take a full stop at the end of a link for the end of the sentence.
  const plain = `${query}`.replaceAll('%2F', '/').replace(/\.$/, '%2E');
  const fields = plain.length > LONGEST_PLAIN ? `z=${pack(plain)}` : plain;
  return `#v=${VERSION}${fields && '&'}${fields}`;
}

export const damagedLink = (): Problem =>
  new Problem('damaged_link', {
    en: 'This link is damaged or was cut short, so the page has opened at the start. Ask for the whole link.',
    zh: '这个链接已损坏或不完整，页面已回到开头。请索取完整的链接。',
  });

/** Takes a whole address or just its `#…`. With nothing after the `#`, that is the default state. */
export function readLink(link: string): State {
  const query = new URLSearchParams(/#(.*)/s.exec(link.trim())?.[1]);
  if (`${query}` === '') return DEFAULT_STATE;
  const version = query.get('v');
  if (Number(version) > Number(VERSION)) {
    throw new Problem('newer_link', {
      en: 'This link comes from a newer Glassformer, so the page has opened at the start. Update your copy to follow it.',
      zh: '这个链接来自更新版本的 Glassformer，页面已回到开头。请先更新，再打开链接。',
    });
  }
  if (version !== VERSION) throw damagedLink();
  query.delete('v');
  try {
    const packed = query.get('z');
    const fields = [...(packed === null ? query : new URLSearchParams(unpack(packed)))];
    const read = fields.map(([name, text]) => [name, readField(v.parse(v.picklist(FIELD_NAMES), name), text)]);
    return { ...DEFAULT_STATE, ...Object.fromEntries(read) };
  } catch {
    throw damagedLink();
  }
}

/** Whether pasted text is a link to this page, on whatever computer. */
export const isLink = (text: string): boolean => /^(?:(?:file|https?):[^#\n]*)?#v=\d+(?:&\S*)?$/.test(text.trim());
