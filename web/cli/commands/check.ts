import { readFileSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_TOLERANCE } from '../../files/agreement.ts';
import { type Comparison, compareRun, describeDiagnosis, describeDifference } from '../../files/runs/compare.ts';
import { readRunFile } from '../../files/runs/run-file.ts';
import { loadCore } from '../../node/core.ts';
import { packagePath } from '../../node/paths.ts';
import { readInputFile } from '../disk.ts';
import { type WiringOptions, wiringOf, withWiringOptions } from '../load-model.ts';
import { realNumber } from '../numbers.ts';

interface CheckOptions extends WiringOptions {
  tolerance?: number;
  all?: boolean;
  helper?: boolean;
}

function parseTolerance(text: string): number {
  const tolerance = realNumber(text);
  if (tolerance >= 0) return tolerance;
  throw new InvalidArgumentError('Give a number that is not negative, such as 1e-4.');
}

function verdict(comparison: Comparison): string[] {
  const { entries, first, causes, tolerance } = comparison;
  if (!first) {
    const noisy = entries.some(({ onlyRounding }) => onlyRounding);
    const largest = Math.max(...entries.map(({ cells }) => cells?.error ?? 0)).toExponential(1);
    return [
      `All ${entries.length} activations agree within ${tolerance} x (1 + |value|)${noisy ? ', or within their rounding noise' : ''}. The largest error is ${largest}.`,
    ];
  }
  return [
    `First difference: ${first.key}`,
    `  ${describeDifference(first).en}`,
    `  The page calls it ${first.tensor}. Of ${entries.length} activations, the ${entries.indexOf(first)} before it agree.`,
    ...causes.map(({ words }) => `Likely cause: ${words.en}`),
    describeDiagnosis(comparison).en,
  ];
}

function check(path: string | undefined, options: CheckOptions, command: Command): void {
  if (options.helper) {
    process.stdout.write(readFileSync(packagePath('assets', 'record.py')));
    return;
  }
  if (path === undefined) command.error("error: missing required argument 'run-file'");
  const file = readRunFile(loadCore(), readInputFile(path), wiringOf(options));
  const comparison = compareRun(file, options.tolerance);
  console.error(`note: ${file.reading.en}`);
  for (const { key, agrees, cells } of options.all ? comparison.entries : []) {
    console.log(
      [agrees ? 'agrees ' : 'DIFFERS', (cells?.error.toExponential(1) ?? 'shape').padStart(8), key].join('  '),
    );
  }
  console.log(verdict(comparison).join('\n'));
  for (const { en } of [...file.notes, ...comparison.warnings.map(({ words }) => words)]) console.log(`warning: ${en}`);
  if (comparison.first) process.exitCode = 1;
}

export function registerCheck(program: Command): void {
  const command = program
    .command('check')
    .summary('find the first tensor in which a recorded PyTorch run differs')
    .description('Run a run file again and compare every activation. Exits with 1 and names the first that differs.')
    .argument('[run-file]', 'a .safetensors file that record.py wrote')
    .option(
      '--tolerance <number>',
      `the error allowed, times 1 + |value| (default: ${DEFAULT_TOLERANCE}, adjusted to each tensor's rounding noise)`,
      parseTolerance,
    )
    .option('--all', 'list every activation with its error')
    .option('--helper', 'print record.py, which records a run of your model');
  withWiringOptions(command).action(check);
}
