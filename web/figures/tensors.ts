/** What a tensor's name and axes say about how to show it. */
import type { Words } from '../engine/problem.ts';
import type { Axis, TensorInfo } from '../engine/types.ts';
import type { Role } from './types.ts';

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/(^|\.)q(_heads)?$/, 'query'],
  [/(^|\.)k(_heads)?$/, 'key'],
  [/(^|\.)(v|v_heads|context|merged)$/, 'value'],
  [/(^|\.)(scores|weights|weights_dropped|masked)$|attention\.scaled$/, 'attention'],
  [/(attention|feed_forward)\.(input|sum|result)$/, 'residual'],
];

export const roleOf = (tensorName: string): Role | undefined => ROLES.find(([name]) => name.test(tensorName))?.[1];

export const isMask = ({ name, op }: TensorInfo): boolean =>
  /(^|\.)mask$/.test(name) || ['tril', 'triu', 'attention_mask'].includes(op);

/** What one place along an axis is called, and what several are. */
export const AXIS_WORDS: Readonly<Record<Axis, { one: Words; many: Words }>> = {
  batch: { one: { en: 'sentence', zh: '句子' }, many: { en: 'sentences', zh: '个句子' } },
  source: { one: { en: 'source token', zh: '源词元' }, many: { en: 'tokens', zh: '个词元' } },
  target: { one: { en: 'target token', zh: '目标词元' }, many: { en: 'tokens', zh: '个词元' } },
  width: { one: { en: 'dimension', zh: '维度' }, many: { en: 'dimensions', zh: '维' } },
  head: { one: { en: 'head', zh: '头' }, many: { en: 'heads', zh: '个头' } },
  head_width: { one: { en: 'dimension', zh: '维度' }, many: { en: 'dimensions', zh: '维' } },
  hidden: { one: { en: 'unit', zh: '单元' }, many: { en: 'units', zh: '个单元' } },
  source_vocabulary: { one: { en: 'token id', zh: '词元编号' }, many: { en: 'tokens', zh: '个词元' } },
  target_vocabulary: { one: { en: 'token id', zh: '词元编号' }, many: { en: 'tokens', zh: '个词元' } },
  position: { one: { en: 'position', zh: '位置' }, many: { en: 'positions', zh: '个位置' } },
};
