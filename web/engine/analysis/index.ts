/** What pictures need beyond the model's own numbers. The arithmetic is in c/analysis/. */
export * from './attention.ts';
export * from './components.ts';
export type { Numbers, Ranked } from './matrix.ts';
export * from './similarity.ts';
export * from './statistics.ts';
