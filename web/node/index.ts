/** What `import … from 'glassformer'` gives. */
export * from '../engine/index.ts';
export * from '../files/index.ts';
export { choosePairs, type Pair, type PairFile, readPairs, readTable, splitPairs } from '../files/pairs/index.ts';
export { loadCore } from './core.ts';
export { bundledModelNames, bundledModelPath } from './paths.ts';
