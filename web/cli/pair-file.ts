/** The options and the reading that every command with sentence pairs shares. */
import { statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Problem } from '../engine/problem.ts';
import {
  type Columns,
  checkPairFileSize,
  describeReading,
  describeSkipped,
  type PairChoices,
  type PairFile,
  readPairs,
  SEPARATORS,
  type TableOptions,
} from '../files/pairs/index.ts';
import { readInputFile } from './disk.ts';

export type PairOptions = TableOptions & PairChoices;

function parseColumns(text: string): Columns {
  const match = /^\s*(\d+)\s*[,，]\s*(\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give two column numbers, counted from 1, such as 2,1.');
  return [Number(match[1]) - 1, Number(match[2]) - 1];
}

export function addPairOptions(command: Command): Command {
  return command
    .option('--encoding <name>', "the pair file's encoding, such as gb18030 or utf-16", 'utf-8')
    .option('--columns <source,target>', 'the columns to use, counted from 1; 2,1 swaps the sides', parseColumns)
    .addOption(new Option('--separator <name>', 'found from the content by default').choices(Object.keys(SEPARATORS)))
    .option('--header', 'the first row names the columns (found from the content by default)')
    .option('--no-header', 'the first row is a pair');
}

async function readBytes(path: string): Promise<Uint8Array> {
  if (path === '-') return buffer(process.stdin);
  checkPairFileSize(statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  return readInputFile(path);
}

/** Reads a file, or standard input for `-`, and says on standard error how it was understood. */
export async function readPairFile(path: string, options: PairOptions): Promise<PairFile> {
  try {
    const file = readPairs(await readBytes(path), options);
    for (const words of [describeReading(file), ...describeSkipped(file)]) console.error(words.en);
    return file;
  } catch (error) {
    if (error instanceof Problem && error.code === 'wrong_encoding')
      error.message += ' Add --encoding gb18030, windows-1252 or utf-16.';
    throw error;
  }
}
