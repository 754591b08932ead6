import type { Command } from 'commander';
import { registerCheck } from './check.ts';
import { registerData } from './data.ts';
import { registerExport } from './export.ts';
import { registerOpen } from './open.ts';
import { registerRun } from './run.ts';
import { registerTrain } from './train.ts';
import { registerTranslate } from './translate.ts';

/** In the order of `--help`. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  registerOpen, // also what runs when no command is named
  registerData,
  registerTranslate,
  registerTrain,
  registerRun,
  registerCheck,
  registerExport,
];
