export const en = {
  title: 'Overview',
  steps: {
    model: {
      title: 'A Transformer, at work on your sentence',
      text: `The [encoder](term:encoder) reads the whole sentence, then the [decoder](term:decoder) writes the answer one [token](term:token) at a time, [looking back](attention) at what it needs.

{forced}`,
    },
    reading: {
      title: 'The encoder lets each token consult the others',
      text: `Each token becomes a [vector](term:vector): a list of {width} numbers, drawn here as a tile.

Every [layer](term:layer) updates each vector with a mix of all of them. The ribbons show the proportions of that mix, called [attention](attention term:attention).

Pick a token to follow it. Of the others, “**{token}**” draws most on “**{favourite}**”: {weight} on average.`,
    },
    writing: {
      title: 'The decoder writes one token per pass',
      text: `In each pass the decoder sees the encoder’s vectors and the tokens written so far. It gives every token in its [vocabulary](term:vocabulary) a probability of coming next.

One token is chosen and added to the row, and the decoder runs again. It stops when it writes the end token, or reaches a limit.

Decoder passes for this sentence: **{passes}**. The encoder runs only once.

{forced}`,
    },
    reach: {
      title: 'Predict: how far does a change reach?',
      text: `We replace one token late in your sentence and run the encoder again, with dropout off.

The decoder has to write from left to right. Must the encoder read that way too?`,
    },
    gaze: {
      title: 'Predict: where does the decoder look?',
      text: `While it writes a token, the decoder spreads its [attention](attention term:cross-attention) over the source.

Attention shows where information was fetched. It is not a full explanation of why a token was chosen.`,
    },
  },
  forced: 'Here the decoder is fed a given target, so the tokens shown are those, not its own choices.',
  parts: {
    'encoder.ids': 'Tokens',
    'encoder.embedding': 'Embedding',
    'encoder.position': 'Position',
    encoder: 'Encoder',
    'encoder.self_attention': 'Self-attention',
    'encoder.feed_forward': 'Feed-forward',
    'decoder.cross_attention': 'Cross-attention',
    decoder: 'Decoder',
    'decoder.self_attention': 'Masked attention',
    'decoder.feed_forward': 'Feed-forward',
    'output.logits': 'Output',
    'output.probabilities': 'Probability',
  },
  layers: (count: number) => `× ${count}`,
  layer: (layer: number) => `Layer ${layer}`,
  source: 'Source tokens',
  output: 'Output tokens',
  flowName:
    'The source tokens flow down through the encoder. Ribbons of attention carry them to the decoder, which writes the output.',
  layersName: 'The vector of each token after each encoder layer, joined by ribbons of attention.',
  tileKey: (width: number) => `a token’s ${width} numbers`,
  allLayersKey: 'attention, mean of all heads and layers',
  feedbackKey: 'each written token goes back in',
  oneLayerKey: 'attention, mean of the layer’s heads',
  pass: (pass: number) => `Pass ${pass}`,
  candidates: (pass: number, passes: number) => `Pass ${pass} of ${passes}: the likeliest next tokens`,
  change: 'Change in the encoder’s output',
  reach: {
    ask: `We replace “**{old}**” with “**{replacement}**”. What happens to the encoder’s vector for the first token, “**{first}**”?`,
    choices: { same: 'It stays exactly the same', changes: 'It changes' },
    because: {
      changes: `Its numbers move by up to {largest}. The encoder reads all tokens at once, so each one can draw on those after it.`,
      same: `Here it does not move. An encoder normally lets every token draw on every other, but in this model, as it is now set, nothing of the change gets through.`,
    },
  },
  gazeChoice: (at: number) => `“**{token${at}}**” at position {place${at}}`,
  gaze: {
    ask: `The decoder is about to write “**{written}**”. Which source token gets the most attention? (Count from 0.)`,
    because: `“**{source}**” gets {weight}, averaged over all heads and layers. No one gives the model a dictionary: any such link comes from its parameters.`,
  },
};
