import type { Command } from 'commander';
import { registerData } from './data.ts';
import { registerOpen } from './open.ts';
import { registerTrain } from './train.ts';
import { registerTranslate } from './translate.ts';

/** In the order of `--help`. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  registerOpen, // also what runs when no command is named
  registerData,
  registerTranslate,
  registerTrain,
];
