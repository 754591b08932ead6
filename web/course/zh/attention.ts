import type { en } from '../en/attention.ts';

export const zh: typeof en = {
  title: '注意力',
  steps: {
    whole: {
      title: '注意力的完整过程',
      text: `[查询](query)与[键](key)做点积，缩放，加掩码，把每一行变成[权重](attention)，再对[值](value)加权求和。

这里，**{query}** 把 {weight} 的权重给了 **{key}**。`,
    },
  },
  queries: '查询',
  keys: '键',
  values: '值',
  mixed: '加权和',
  mixedShort: '加权和',
  score: '分数',
  weight: '权重',
  vectors: '向量',
  stage: '阶段',
  stages: { scores: 'Q · K', masked: '掩码', weights: 'softmax', dropped: '随机失活', context: '× V' },
  replay: '重播',
  heads: '各头',
  head: (head) => `头 ${head}`,
  silenceHead: (head) => `关闭头 ${head}`,
  restoreHead: (head) => `恢复头 ${head}`,
};
