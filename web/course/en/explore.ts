export const en = {
  title: 'Explore',
  steps: {
    tensors: {
      title: 'Every number in the model',
      text: `Pick any [tensor](term:tensor). A [parameter](term:parameter) is learned, a **buffer** is a fixed table, and an [activation](term:activation) is computed from your sentence. Beside each module is its number of parameters.

{changed}The difference compares your changed model with the unchanged one, on the same tokens.`,
    },
    parameters: {
      title: 'Where the parameters are',
      text: `This model has **{total}** [parameters](term:parameter). **{largest}** takes the largest share, {share}.

With a [width](term:width) of d, one attention has 4 × (d² + d) of them, however many heads there are. The embeddings and the output layer grow with the [vocabulary](term:vocabulary) as well. No count depends on the length of the sentence.`,
    },
  },
  tree: 'Modules and tensors',
  search: 'Search names',
  show: 'Kind of tensor',
  found: (shown: number, all: number): string => {
    if (all === 0) return 'No name contains all of those words.';
    return shown < all ? `The first ${shown} of ${all}` : `${all} found`;
  },
  layer: (layer: string): string => `layer ${layer}`,
  parameters: (count: string): string => `${count} parameters`,
  kinds: { activation: 'activation', parameter: 'parameter', buffer: 'buffer' },
  initials: { activation: 'A', parameter: 'P', buffer: 'B' },
  plurals: { all: 'All tensors', activation: 'Activations', parameter: 'Parameters', buffer: 'Buffers' },
  rows: 'rows',
  difference: 'As a difference',
  differenceLegend: 'changed − unchanged',
  pickDifference: 'Select a cell to see its two values.',
  subtraction: (changed: string, unchanged: string, difference: string): string =>
    `${changed} (changed) − ${unchanged} (unchanged) = ${difference}`,
  histogram: 'Histogram of the values',
  statistics: {
    mean: 'mean',
    spread: 'spread',
    min: 'least',
    max: 'greatest',
    count: 'values',
    zeros: 'zeros',
    nonFinite: 'NaN or ∞',
  },
  perPart: 'Parameters',
  encoder: 'Encoder',
  decoder: 'Decoder',
  share: 'Share',
  total: 'All',
  parts: {
    embedding: 'Embedding',
    self_attention: 'Self-attention',
    cross_attention: 'Cross-attention',
    feed_forward: 'Feed-forward',
    norm: 'Norm',
    logits: 'Output layer',
  },
};
