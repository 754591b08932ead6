import type { Command } from 'commander';
import { floatText } from '../../files/export/tensor.ts';
import { loadCore } from '../../node/core.ts';
import { loadModel, withModelOptions } from '../load-model.ts';
import { readSentences, type SentenceOptions, TEXT_HELP } from '../sentences.ts';

const CAUSAL = { mask: 'tril', maskDiagonal: 0, maskInverted: false, maskFill: '-1e9' } as const;

function run(options: SentenceOptions & { model: string }): void {
  const opened = loadModel(loadCore(), options.model, options);
  const { source, target } = readSentences(opened, options);
  const { values, shape } = opened.model
    .run({ source: [source], target: [target], switches: CAUSAL })
    .read('output.logits', [0]);
  const [positions, tokens] = shape as [number, number];
  if (!values.every(Number.isFinite)) console.error('warning: Some logits are not finite. They are printed as null.');
  const json = (value: number): string => (Number.isFinite(value) ? floatText(value) : 'null');
  const rows = Array.from({ length: positions }, (_, row) => values.subarray(row * tokens, (row + 1) * tokens));
  console.log(`[\n${rows.map((row) => `  [${Array.from(row, json).join(', ')}]`).join(',\n')}\n]`);
}

export function registerRun(program: Command): void {
  const command = program
    .command('run')
    .summary("print a model's logits as JSON")
    .description('Print the logits as JSON, a row for each target position, under a causal mask.')
    .requiredOption('--source <input>', 'the encoder\'s input: token ids such as "1 2 3", or text')
    .requiredOption('--target <input>', "the decoder's input")
    .option('--text', TEXT_HELP);
  withModelOptions(command).action(run);
}
