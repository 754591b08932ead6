import type { Scene } from '../../worker/scene.ts';
import { idsOf, PAD, splitSentences } from '../../worker/sentences.ts';
import { steadily, steadyOutput } from '../overview/what-if.ts';
import { type MergeTree, mergeTree, type Paging, pageOf } from './merge-tree.ts';

/** How many entries of the vocabulary are listed around the chosen one. */
const LISTED = 9;
/** Of a text that the reader tries out. */
const MOST_LETTERS = 500;
/** The room that a token takes where the vocabulary is a list of whole words. */
const LETTERS_PER_WORD = 4;
const EXTRA_PADS = 4;
const STRANGE_TEXT = '☃';

function typedSentence({ view }: Scene): string {
  return (splitSentences(view.text, view.readsIds)[view.sentence] ?? '').normalize('NFKC').trim();
}

/** The sentence cut at its tokens: for each, the text that it stands for and the spaces before that. */
function cuts(scene: Scene): { before: string; text: string }[] {
  const { tokenizer } = scene.opened.source;
  if (!tokenizer || scene.view.readsIds) {
    const labelOf = (id: number): string => (scene.view.readsIds ? String(id) : scene.token('source', id).label);
    return scene.sourceIds.map((id, at) => ({ before: at ? ' ' : '', text: labelOf(id) }));
  }
  const sentence = typedSentence(scene);
  let end = 0;
  return tokenizer.encode(sentence).map(({ text }) => {
    const start = Math.max(end, sentence.indexOf(text, end));
    const before = sentence.slice(end, start);
    end = start + text.length;
    return { before, text };
  });
}

/** From text to ids, and the part of the vocabulary around one token. */
export function pieces(scene: Scene, { token }: { token: number }) {
  const tokens = scene.tokens('source', scene.sourceIds);
  const place = Math.min(token, tokens.length - 1);
  const size = scene.model.config.sourceVocabulary;
  const count = Math.min(LISTED, size);
  const first = Math.max(0, Math.min((tokens[place]?.id ?? 0) - (LISTED >> 1), size - count));
  const ids = Array.from({ length: count }, (_, at) => first + at);
  return { cuts: cuts(scene), tokens, place, size, listed: scene.tokens('source', ids) };
}

/** How one page of a text grows from letters into tokens. Without a text, the sentence does. */
export function merges(scene: Scene, { text, ...paging }: Paging & { text: string }): MergeTree & { size: number } {
  const { tokenizer } = scene.opened.source;
  const size = scene.model.config.sourceVocabulary;
  if (tokenizer) {
    const own = scene.view.readsIds ? tokenizer.decode(scene.sourceIds) : typedSentence(scene);
    return { size, ...mergeTree(scene.core, tokenizer, text.trim().slice(0, MOST_LETTERS) || own, paging) };
  }
  const whole = cuts(scene).map(({ text }, at) => ({ text, id: scene.sourceIds[at] as number, from: at, to: at + 1 }));
  const { items, ...place } = pageOf(whole, { ...paging, room: paging.room / LETTERS_PER_WORD });
  const letters = items.map((one, at) => ({
    ...one,
    label: one.text,
    from: at,
    to: at + 1,
    startsWord: true,
    parts: [],
    depth: 0,
  }));
  return { size, ...place, learned: false, letters, joins: [] };
}

/** Each special token with its id, or -1 where the model has none, and a sentence in which it is at work. */
export function specials(scene: Scene) {
  const { opened, view } = scene;
  const source = scene.tokens('source', scene.sourceIds);
  const { start, end, source: vocabulary } = opened;
  const strange = vocabulary.unknown < 0 ? [] : scene.tokens('source', vocabulary.encode(STRANGE_TEXT));
  return {
    start: { id: start, example: [{ ...scene.token('target', start), special: 'start' as const }, ...view.output] },
    end: { id: end, example: end < 0 ? [] : source.at(-1)?.special === 'end' ? source : view.output },
    pad: { id: PAD.id, example: [...source, PAD, PAD] },
    unknown: { id: vocabulary.unknown, example: [...source.filter(({ special }) => !special).slice(0, 2), ...strange] },
    strangeText: STRANGE_TEXT,
  };
}

/** A batch of the reader's sentence and others of different lengths, as the encoder gets it. */
export function batch(scene: Scene) {
  const { opened, view } = scene;
  const rows = scene.input.source.slice(0, 3).map((ids) => [...ids]);
  const examples = view.examples.flatMap((text) => splitSentences(text, false));
  const fresh = examples
    .map((text) => idsOf(opened, 'source', text, opened.source.kind === 'ids'))
    .filter((ids) => ids.length <= view.config.maxLength && !rows.some((row) => row.join() === ids.join()));
  const [other] = fresh.sort((a, b) => a.length - b.length);
  if (rows.length < 2 && other) rows.push(other);
  // The start of a sentence stands in for a short one, so that there is always something to pad.
  const last = rows.at(-1) ?? [];
  const ending = last.at(-1) === opened.source.end ? last.slice(-1) : [];
  if (rows.length < 3 && last.length > 1) rows.push([...last.slice(0, Math.max(1, (last.length >> 1) - 1)), ...ending]);

  const length = Math.max(...rows.map((row) => row.length), view.source.length);
  const input = { ...steadily(scene), source: rows, target: rows.map(() => [opened.start]), padSourceTo: length };
  return scene.withRun(input, (run) => ({
    length,
    rows: rows.map((row, at) => ({
      tokens: Array.from({ length }, (_, place) =>
        place < row.length ? scene.token('source', row[place] as number) : PAD,
      ),
      ids: run.read('encoder.ids', [at]).values,
      mask: run.read('encoder.0.self_attention.mask', [at, 0, length - 1]).values,
    })),
  }));
}

/** Words, as a reader counts them, against tokens. */
export function count(scene: Scene) {
  const words = typedSentence(scene).split(/\s+/);
  const tokens = scene.tokens('source', scene.sourceIds);
  const answer = (['fewer', 'same', 'more'] as const)[Math.sign(tokens.length - words.length) + 1];
  return { words, tokens, answer };
}

/** The output as it is, with padding added, and with padding that nothing hides. */
export function padded(scene: Scene) {
  const ids = scene.sourceIds;
  const length = Math.min(ids.length + EXTRA_PADS, scene.model.config.maxLength);
  const plain = steadyOutput(scene, ids);
  const withPads = steadyOutput(scene, ids, {}, length);
  const same = plain.length === withPads.length && plain.every(({ id }, at) => id === withPads[at]?.id);
  return {
    pads: length - ids.length,
    answer: same ? ('same' as const) : ('changes' as const),
    plain,
    withPads,
    unmasked: steadyOutput(scene, ids, { noPaddingMask: true }, length),
  };
}
