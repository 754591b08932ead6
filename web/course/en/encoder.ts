export const en = {
  title: 'Encoder',
  steps: {
    journey: {
      title: 'One token’s way through the encoder',
      text: `You have met every part. A [layer](term:layer) is an [attention](attention) and a feed-forward, and this [encoder](term:encoder) stacks {encoderLayers}, each with its own matrices.

The vector of “**{token}**” always has {width} numbers. Attention mixes in other tokens; the feed-forward reworks the result. By the end, its [cosine](term:cosine) with what went in is **{likeness}**.`,
    },
    context: {
      title: 'The same word in two sentences',
      text: `An [embedding](term:embedding) knows nothing of the sentence: the same token always gets the same row. Only its position and [attention](attention) can tell two uses apart.

“**{token}**” starts as one vector and ends as two, which point **{angle}** apart.

That is what the encoder is for: it turns a word into this word, here.`,
    },
    memory: {
      title: 'The encoder’s result: a vector per token',
      text: `After a last norm, the encoder is done. It has not squeezed the sentence into one vector: [every token keeps its own](tensor:encoder.norm).

This matrix is all that the decoder ever sees of the source. Each decoder layer makes its own [keys](key) and [values](value) from it.

The encoder runs once, however long the output.`,
    },
    ripple: {
      title: 'Predict: when does a change reach the others?',
      text: `The encoder runs on both sentences. Each dot’s area shows how far that token’s vector has moved at that stage. A dash means not at all.`,
    },
    identity: {
      title: 'Predict: is a token still itself?',
      text: `We compare every vector that leaves the encoder with every vector that entered it, by their [cosine](term:cosine).`,
    },
  },
  vectorOf: 'The vector of “{token}”',
  likeStart: 'Cosine with the first row',
  cosine: 'Cosine',
  heard: '{share} on “{token}”',
  ownScale: 'Share of the row’s largest',
  word: 'Word',
  own: 'Your sentence',
  first: 'First sentence',
  second: 'Second sentence',
  typeSecond: 'Type a second sentence',
  nothingShared: 'The two sentences have no token in common. Use a word of the first in the second.',
  gap: 'The angle between its two vectors',
  memory: 'The encoder’s result',
  keys: 'Keys',
  values: 'Values',
  moved: 'How far each vector moves',
  entering: 'Entering',
  leaving: 'Leaving',
  ripple: {
    ask: 'We replace “**{old}**” with “**{replacement}**”. When does the vector of “**{watched}**” first change?',
    choices: { never: 'Never', attention: 'In the first attention', later: 'At another stage' },
    because: {
      never: 'Here no attention reaches the changed token. By default the encoder may look both ways.',
      attention: 'The encoder has no causal mask: every token may look at every other, ahead of it as well as behind.',
      later: 'The first attention was not what brought the change this time. The dots show where it arrived.',
    },
  },
  identity: {
    ask: 'After all the mixing, how many tokens are still more like their own first vector than any other token’s?',
    choices: { few: 'Half or fewer', most: 'Most, not all', all: 'All' },
    because: {
      few: '{kept} of {tokens}. Here the branches outweigh what the residual connections carry along.',
      most: '{kept} of {tokens}. Sublayers only add, so the residual connections carry enough of the first vector to the end.',
      all: 'All {tokens}. Sublayers only add, so the residual connections carry enough of the first vector to the end.',
    },
  },
};
