/** The options and the reading that every command with a `--model` shares. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import type { Core } from '../engine/core.ts';
import { Problem } from '../engine/problem.ts';
import { NORM_FORMULAS, NORM_ORDERS, type Switches } from '../engine/types.ts';
import { identify, openSource } from '../files/open.ts';
import type { OpenedModel } from '../files/opened-model.ts';
import type { Wiring } from '../files/pytorch/import.ts';
import { WRAPS } from '../files/vocabulary.ts';
import { type ChosenTokens, readWordList, wordListWith } from '../files/word-list.ts';
import { bundledModelNames, bundledModelPath } from '../node/paths.ts';
import { readInputFile } from './disk.ts';
import { wholeNumber } from './numbers.ts';

export interface WiringOptions {
  heads?: number;
  norm?: Switches['normOrder'];
  normFormula?: Switches['normFormula'];
  embeddingScale?: boolean;
}

export interface ModelOptions extends WiringOptions, ChosenTokens {
  ignoreLeftOver?: boolean;
  vocabulary?: string;
  targetVocabulary?: string;
}

/** Adds the options for what a PyTorch file cannot tell. Add a command's own options first: these open a group. */
export function withWiringOptions(command: Command): Command {
  return command
    .optionsGroup('For a PyTorch model:')
    .option('--heads <count>', 'the number of attention heads', wholeNumber)
    .addOption(
      new Option('--norm <order>', "where LayerNorm stands (default: the layout's usual)").choices(NORM_ORDERS),
    )
    .addOption(new Option('--norm-formula <formula>', "(default: the layout's usual)").choices(NORM_FORMULAS))
    .option('--no-embedding-scale', 'the model does not multiply embeddings by sqrt(width)');
}

/** Adds the required `--model`, and all the options that `loadModel` takes. */
export function withModelOptions(command: Command): Command {
  command.requiredOption('--model <name-or-file>', 'a bundled model, a Glassformer model file, or a PyTorch file');
  return withWiringOptions(command)
    .option('--ignore-left-over', 'open it although it has tensors that are not used')
    .option('--vocabulary <file>', 'a JSON map or list, or one token a line (default: input is token ids)')
    .option('--target-vocabulary <file>', 'where the target has a vocabulary of its own')
    .option('--start <token>', "the decoder's first input, as a token or an id")
    .option('--end <token>', 'the token that ends an output')
    .option('--padding <token>', 'the padding token')
    .addOption(new Option('--wrap <tokens>', 'what to add around source words: the end token, or both').choices(WRAPS));
}

export const wiringOf = ({ heads, norm, normFormula, embeddingScale }: WiringOptions): Wiring => ({
  heads,
  normOrder: norm,
  normFormula,
  noEmbeddingScale: embeddingScale === false,
});

const wordsIn = (path?: string): string[] | undefined => (path ? readWordList(readInputFile(path)) : undefined);

function modelPath(nameOrFile: string): string {
  const names = bundledModelNames();
  if (names.includes(nameOrFile)) return bundledModelPath(nameOrFile);
  if (existsSync(nameOrFile)) return nameOrFile;
  throw new Problem('no_such_model', {
    en: `"${nameOrFile}" is neither a file nor a bundled model. Check the path, or choose one of: ${names.join(', ')}.`,
    zh: `“${nameOrFile}”既不是文件，也不是内置模型。请检查路径，或从以下模型中选择：${names.join('、')}。`,
  });
}

/** Opens a bundled model or a file, and reports on standard error how it was read. */
export function loadModel(core: Core, nameOrFile: string, options: ModelOptions = {}): OpenedModel {
  const source = identify(core, readInputFile(modelPath(nameOrFile)));
  const { opened, notes } = openSource(core, source, {
    ...wiringOf(options),
    name: basename(nameOrFile),
    ignoreLeftOver: options.ignoreLeftOver,
    source: wordListWith('source', wordsIn(options.vocabulary), options),
    target: wordListWith('target', wordsIn(options.targetVocabulary ?? options.vocabulary), options),
  });
  const { heads, norm, normFormula, vocabulary, targetVocabulary, start, end } = options;
  if (source.kind === 'model' && (heads ?? norm ?? normFormula ?? vocabulary ?? targetVocabulary ?? start ?? end)) {
    console.error('note: This model records its own wiring and vocabulary, so the options for PyTorch are not used.');
  }
  for (const note of notes) console.error(`note: ${note.en}`);
  return opened;
}
