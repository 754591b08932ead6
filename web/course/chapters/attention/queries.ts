export { blackboard, blackboardDropout } from './blackboard-queries.ts';
export {
  doubling,
  erasedValue,
  mixture,
  products,
  projections,
  scaling,
  stages,
  telling,
  unprojected,
} from './sentence-queries.ts';
