import * as v from 'valibot';
import { type Core, type Scratch, whole } from './core.ts';
import { Problem } from './problem.ts';
import { FIELD_BYTES, structBytes } from './struct.ts';

export const PAD = 0;
export const START = 1;
export const END = 2;
export const UNKNOWN = 3;

const SPECIAL_PIECES = ['<pad>', '<start>', '<end>', '<unk>'];
/** Begins the first piece of a word. */
export const WORD_START = '▁';

const STYLE = {
  spacing: ['words', 'french', 'han', 'tokens', 'none'],
  quotes: ['straight', 'curly', 'angled'],
  capitals: 'bool',
} as const;
const TOKEN = { id: 'int', from: 'int', to: 'int' } as const;

const STORED = v.object({
  version: v.literal(1),
  style: v.object({ spacing: v.picklist(STYLE.spacing), quotes: v.picklist(STYLE.quotes), capitals: v.boolean() }),
  /** Every token after the special ones, in the order of their ids, with a space between them. */
  pieces: v.pipe(v.string(), v.excludes('\0')),
});
export type TokenizerJson = v.InferOutput<typeof STORED>;

export interface Token {
  id: number;
  /** As the vocabulary has it: "▁cat". */
  piece: string;
  /** The part of the input that it stands for: "CAT", or the character that is unknown. */
  text: string;
}

/** Sentence i has `ids.subarray(offsets[i], offsets[i + 1])`. */
export interface EncodedSentences {
  ids: Int32Array<ArrayBuffer>;
  offsets: Int32Array<ArrayBuffer>;
}

const encoder = new TextEncoder();

/** Copies text into the core in the form that it expects, and gives its address and length. */
function lend(scratch: Scratch, text: string): [pointer: number, bytes: number] {
  const bytes = encoder.encode(text.normalize('NFKC'));
  return [scratch.bytes(bytes), bytes.length];
}

const asLines = (sentences: readonly string[]): string =>
  sentences.map((sentence) => sentence.replaceAll('\n', ' ')).join('\n');

function takeText(core: Core, pointer: number): string {
  const text = core.text(pointer);
  core.call('gf_release', pointer);
  return text;
}

/** Turns the text of one side of a model into token ids and back. Encoding adds no start or end token. */
export class Tokenizer {
  readonly #core: Core;
  #pointer: number;
  readonly #stored: TokenizerJson;
  readonly #pieces: readonly string[];

  /** Takes over a tokenizer that the core has made. */
  constructor(core: Core, pointer: number) {
    this.#core = core;
    this.#pointer = pointer;
    const pieces = takeText(core, core.checked('gf_tokenizer_pieces', pointer));
    this.#stored = { version: 1, style: core.struct(STYLE, core.call('gf_tokenizer_style', pointer)), pieces };
    this.#pieces = SPECIAL_PIECES.concat(pieces.split(' '));
  }

  /** Learns at most `size` tokens: fewer when the sentences repeat too little to fill it. */
  static learn(core: Core, sentences: readonly string[], size: number): Tokenizer {
    const pointer = core.scratch((scratch) =>
      core.checked('gf_tokenizer_learn', ...lend(scratch, asLines(sentences)), whole('vocabulary', size)),
    );
    return new Tokenizer(core, pointer);
  }

  static fromJSON(core: Core, json: unknown): Tokenizer {
    const parsed = v.safeParse(STORED, json);
    if (!parsed.success) {
      const field = v.getDotPath(parsed.issues[0]) ?? 'version';
      throw new Problem('bad_vocabulary', {
        en: `The vocabulary cannot be read: its "${field}" is missing or not understood. The file is damaged, or needs a newer Glassformer.`,
        zh: `无法读取词表：其中的“${field}”缺失或无法识别。文件可能已损坏，或需要更新版本的 Glassformer。`,
      });
    }
    const { pieces, style } = parsed.output;
    const pointer = core.scratch((scratch) =>
      core.checked('gf_tokenizer_create', scratch.text(pieces), scratch.struct(STYLE, style)),
    );
    return new Tokenizer(core, pointer);
  }

  toJSON(): TokenizerJson {
    return structuredClone(this.#stored);
  }

  /** The number of ids, the special ones included. */
  get size(): number {
    return this.#pieces.length;
  }

  encode(text: string): Token[] {
    const core = this.#core;
    return core.scratch((scratch) => {
      const [input, bytes] = lend(scratch, text);
      const tokens = scratch.room(bytes * structBytes(TOKEN));
      const count = core.call('gf_tokenizer_encode', this.#live, input, bytes, tokens);
      return core
        .structs(TOKEN, tokens, count)
        .map(({ id, from, to }) => ({ id, piece: this.piece(id), text: core.text(input + from, to - from) }));
    });
  }

  ids(text: string): number[] {
    return Array.from(this.encodeAll([text]).ids);
  }

  encodeAll(sentences: readonly string[]): EncodedSentences {
    const core = this.#core;
    return core.scratch((scratch) => {
      const [input, bytes] = lend(scratch, asLines(sentences));
      const ids = scratch.room(bytes * FIELD_BYTES);
      // No sentences at all still look like one empty line.
      const offsets = scratch.room((Math.max(sentences.length, 1) + 1) * FIELD_BYTES);
      const count = core.call('gf_tokenizer_encode_lines', this.#live, input, bytes, ids, offsets);
      return { ids: core.ints(ids, count), offsets: core.ints(offsets, sentences.length + 1) };
    });
  }

  /** Normal text, without the padding, start and end tokens. */
  decode(ids: ArrayLike<number>): string {
    const core = this.#core;
    return core.scratch((scratch) =>
      takeText(core, core.checked('gf_tokenizer_decode', this.#live, scratch.ints(ids), ids.length)),
    );
  }

  /** As the vocabulary has it: "▁cat", "ing", "<start>". An id outside the vocabulary is shown as its number. */
  piece(id: number): string {
    return this.#pieces[id] ?? String(id);
  }

  /** For figures: "cat" for a piece that starts a word, and "·ing" for letters that continue one. */
  label(id: number): string {
    const piece = this.piece(id);
    if (piece.startsWith(WORD_START)) return piece.slice(WORD_START.length);
    const { spacing } = this.#stored.style;
    const marksWords = spacing !== 'tokens' && spacing !== 'none';
    return marksWords && /^(?![\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}])\p{L}/u.test(piece) ? `·${piece}` : piece;
  }

  free(): void {
    this.#core.call('gf_tokenizer_free', this.#pointer);
    this.#pointer = 0;
  }

  get #live(): number {
    if (!this.#pointer) throw new Error('This tokenizer has been freed.');
    return this.#pointer;
  }
}

/** The distinct characters of an input that its tokenizer has no token for. */
export function unknownCharacters(tokens: readonly Token[]): string[] {
  return [...new Set(tokens.filter(({ id }) => id === UNKNOWN).map(({ text }) => text))];
}
