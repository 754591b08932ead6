#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { Problem } from '../engine/problem.ts';
import { COMMANDS } from './commands/index.ts';

// A reader that stops early, such as `head`, has all that it wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('glassformer')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the usage.');
for (const register of COMMANDS) register(program);

const words = process.argv.slice(2);
try {
  // Commander's own default command would take a mistyped command for an argument, and not suggest the right one.
  await program.parseAsync(words.length > 0 ? words : ['open'], { from: 'user' });
} catch (error) {
  // The system's own refusals, such as a full disk, already name their cause. Anything else is a bug: keep its stack.
  if (!(error instanceof Problem || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
