/** Words that the chapters from feed-forward to output share. */
export const en = {
  stack: 'Stack',
  encoder: 'Encoder',
  decoder: 'Decoder',
  sublayer: 'Sublayer',
  layer: 'Layer {layer}',
  follow: 'The token to follow',
  masked: 'Masked attention',
  norm: 'Norm',
  kinds: {
    embedding: 'Embedding',
    start: 'Embedding + position',
    self_attention: 'Self-attention',
    cross_attention: 'Cross-attention',
    feed_forward: 'Feed-forward',
    final: 'Final norm',
  },
  short: {
    embedding: 'Embed',
    start: 'Input',
    self_attention: 'Attn',
    cross_attention: 'Cross',
    feed_forward: 'FF',
    final: 'Norm',
  },
  numbers: '{count} numbers',
  writes: 'The model writes',
};
