import type { en } from '../en/layers.ts';

export const zh: typeof en = {
  stack: '编码器或解码器',
  encoder: '编码器',
  decoder: '解码器',
  sublayer: '子层',
  layer: '第 {layer} 层',
  follow: '要跟踪的词元',
  masked: '掩码自注意力',
  norm: '归一化',
  kinds: {
    embedding: '词嵌入',
    start: '词嵌入 + 位置',
    self_attention: '自注意力',
    cross_attention: '交叉注意力',
    feed_forward: '前馈层',
    final: '最终归一化',
  },
  short: {
    embedding: '词嵌入',
    start: '输入',
    self_attention: '注意力',
    cross_attention: '交叉',
    feed_forward: '前馈',
    final: '归一化',
  },
  numbers: '{count} 个数',
  writes: '模型的输出',
};
