/** The engine's part of the public API. */
export { Board } from './board.ts';
export { Core } from './core.ts';
export { CORE_BUILDS, type CoreBuild } from './load.ts';
export { Model, Run } from './model.ts';
export { Problem } from './problem.ts';
export { Tape } from './tape.ts';
export { TASKS, type Task, taskExample, taskTokenizers } from './tasks.ts';
export { END, PAD, START, type Token, Tokenizer, UNKNOWN, unknownCharacters } from './tokenizer.ts';
export * from './trainer.ts';
export * from './types.ts';
