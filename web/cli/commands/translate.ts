import { createInterface } from 'node:readline';
import { type Command, Option } from 'commander';
import { Problem } from '../../engine/problem.ts';
import { unknownCharacters } from '../../engine/tokenizer.ts';
import type { Decoding } from '../../engine/types.ts';
import type { OpenedModel } from '../../files/opened-model.ts';
import { loadCore } from '../../node/core.ts';
import { loadModel, type ModelOptions, withModelOptions } from '../load-model.ts';
import { realNumber, wholeNumber } from '../numbers.ts';

interface TranslateOptions extends ModelOptions {
  beams?: number;
  temperature?: number;
  topK?: number;
  topP?: number;
  seed?: number;
}

const SAMPLING = ['temperature', 'topK', 'topP', 'seed'] as const;

function decodingOf(options: TranslateOptions): Decoding {
  const { beams, temperature, topK, topP, seed } = options;
  if (beams !== undefined) return { strategy: 'beam', beams };
  if (SAMPLING.every((key) => options[key] === undefined)) return {};
  return { strategy: 'sample', temperature, topK, topP, samplingSeed: seed };
}

function translateOne(opened: OpenedModel, text: string, decoding: Decoding, place = ''): string {
  const { text: output, generation } = opened.translate(text, decoding);
  const unknown = unknownCharacters(opened.source.tokenizer?.encode(text) ?? []);
  if (unknown.length > 0) console.error(`note: ${place}This model never saw ${unknown.join(' ')} in training.`);
  if (!generation.finished && opened.end >= 0) console.error(`note: ${place}The output was cut off at max_len.`);
  return output;
}

/** A line that cannot be translated gets an empty one, so that the lines in and out still pair up. */
async function translateLines(opened: OpenedModel, decoding: Decoding): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const place = `line ${++number}: `;
    try {
      console.log(line.trim() === '' ? '' : translateOne(opened, line, decoding, place));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      console.log();
      console.error(`error: ${place}${error.message}`);
      process.exitCode = 1;
    }
  }
}

export function registerTranslate(program: Command): void {
  const command = program
    .command('translate')
    .description('translate a text, or each line of standard input')
    .argument('[text...]', 'what to translate')
    .addOption(
      new Option('--beams <count>', 'use beam search (default: greedy)')
        .argParser(wholeNumber)
        .conflicts([...SAMPLING]),
    )
    .option('--temperature <number>', 'sample, at this temperature', realNumber)
    .option('--top-k <count>', 'sample from this many tokens', wholeNumber)
    .option('--top-p <share>', 'sample from the fewest tokens that reach this probability', realNumber)
    .option('--seed <number>', 'sample with this seed (default: 0)', wholeNumber);
  withModelOptions(command).action(async (words: string[], options: TranslateOptions & { model: string }) => {
    const opened = loadModel(loadCore(), options.model, options);
    if (words.length > 0) console.log(translateOne(opened, words.join(' '), decodingOf(options)));
    else await translateLines(opened, decodingOf(options));
  });
}
