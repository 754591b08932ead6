import type { en } from '../en/explore.ts';

export const zh: typeof en = {
  title: '探索',
  steps: {
    tensors: {
      title: '模型里的每一个数',
      text: `任选一个[张量](term:tensor)。[参数](term:parameter)是学出来的，**缓冲区**是固定不变的表，[激活值](term:activation)则由你的句子算出。模块旁的数字是它的参数量。

{changed}“差值”是在相同的词元上，用改动后的模型减去原模型。`,
    },
    parameters: {
      title: '参数都在哪里',
      text: `这个模型共有 **{total}** 个[参数](term:parameter)，其中**{largest}**最多，占 {share}。

[宽度](term:width)为 d 时，一个注意力模块有 4 × (d² + d) 个参数，与头数无关。词嵌入和输出层随[词表](term:vocabulary)增大。参数量与句子的长短无关。`,
    },
  },
  tree: '模块与张量',
  search: '搜索名称（英文）',
  show: '张量类别',
  found: (shown, all) => {
    if (all === 0) return '没有同时包含这些词的名称。';
    return shown < all ? `共 ${all} 个，显示前 ${shown} 个` : `找到 ${all} 个`;
  },
  layer: (layer) => `第 ${layer} 层`,
  parameters: (count) => `${count} 个参数`,
  kinds: { activation: '激活值', parameter: '参数', buffer: '缓冲区' },
  initials: { activation: '激', parameter: '参', buffer: '缓' },
  plurals: { all: '全部张量', activation: '激活值', parameter: '参数', buffer: '缓冲区' },
  rows: '行',
  difference: '显示差值',
  differenceLegend: '改动后 − 改动前',
  pickDifference: '选中一格，查看它改动前后的值。',
  subtraction: (changed, unchanged, difference) => `${changed}（改动后）− ${unchanged}（改动前）= ${difference}`,
  histogram: '数值的直方图',
  statistics: {
    mean: '均值',
    spread: '标准差',
    min: '最小值',
    max: '最大值',
    count: '个数',
    zeros: '零的个数',
    nonFinite: 'NaN 或 ∞',
  },
  perPart: '参数量',
  encoder: '编码器',
  decoder: '解码器',
  share: '占比',
  total: '合计',
  parts: {
    embedding: '词嵌入',
    self_attention: '自注意力',
    cross_attention: '交叉注意力',
    feed_forward: '前馈层',
    norm: '层归一化',
    logits: '输出层',
  },
};
