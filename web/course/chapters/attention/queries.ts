export * from './sentence-queries.ts';
