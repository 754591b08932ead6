import type { Command } from 'commander';
import { addPairOptions, type PairOptions, readPairFile } from '../pair-file.ts';

async function printPairs(path: string, options: PairOptions): Promise<void> {
  const { pairs } = await readPairFile(path, options);
  process.stdout.write(pairs.map(([source, target]) => `${source}\t${target}\n`).join(''));
}

export function registerData(program: Command): void {
  const command = program
    .command('data')
    .description('print the sentence pairs of a file as they are read, tab-separated')
    .argument('<file>', 'text, CSV, JSON or JSON Lines, plain or gzipped; - for standard input');
  addPairOptions(command).action(printPairs);
}
