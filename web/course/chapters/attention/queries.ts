export { blackboard, blackboardDropout } from './blackboard-queries.ts';
export {
  doubling,
  erasedValue,
  mixture,
  products,
  projections,
  scaling,
  stages,
  unprojected,
} from './sentence-queries.ts';
