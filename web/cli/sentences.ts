/** The `--source` and `--target` of a command that runs a model once. */
import type { OpenedModel } from '../files/opened-model.ts';
import { parseIds } from '../files/vocabulary.ts';
import type { ModelOptions } from './load-model.ts';

export interface SentenceOptions extends ModelOptions {
  source: string;
  target?: string;
  text?: boolean;
}

export const TEXT_HELP = 'read the input as text even where it is all numbers';

/** Numbers alone are token ids, unless the options say that they are text. With no target, the model writes its own. */
export function readSentences(opened: OpenedModel, options: SentenceOptions): { source: number[]; target: number[] } {
  const asText = options.text || options.vocabulary || /[^\s\d,[\]-]/.test(options.source + (options.target ?? ''));
  const source = asText ? opened.sourceIds(options.source) : parseIds(options.source);
  const target =
    options.target === undefined
      ? [opened.start, ...opened.generate(source).tokens.slice(0, -1)]
      : asText
        ? opened.targetIds(options.target)
        : parseIds(options.target);
  if (opened.source.kind !== 'ids') {
    const [encoder, decoder] = [opened.labels('source', source), opened.labels('target', target)].map((labels) =>
      JSON.stringify(labels),
    );
    console.error(
      `note: The encoder gets ${encoder} and the decoder ${decoder}.${asText ? '' : ' Add --text if the numbers are not ids.'}`,
    );
  }
  return { source, target };
}
