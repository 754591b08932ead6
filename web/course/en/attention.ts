export const en = {
  title: 'Attention',
  steps: {
    whole: {
      title: 'Attention, from start to finish',
      text: `Match [queries](query) with [keys](key), scale, mask, turn each row into [weights](attention), and mix the [values](value).

Here **{query}** puts {weight} of its weight on **{key}**.`,
    },
  },
  queries: 'Queries',
  keys: 'Keys',
  values: 'Values',
  mixed: 'Mixed values',
  mixedShort: 'Mixed',
  score: 'score',
  weight: 'weight',
  vectors: 'vectors',
  stage: 'Stage',
  stages: { scores: 'Q · K', masked: 'mask', weights: 'softmax', dropped: 'dropout', context: '× V' },
  replay: 'Play again',
  heads: 'Heads',
  head: (head: number) => `Head ${head}`,
  silenceHead: (head: number) => `Silence head ${head}`,
  restoreHead: (head: number) => `Restore head ${head}`,
};
