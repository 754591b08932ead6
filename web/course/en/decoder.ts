export const en = {
  title: 'Decoder',
  steps: {
    shift: {
      title: 'The decoder reads what it has written',
      text: `The [decoder](term:decoder) does one thing: given the output so far, it predicts the next token.

It begins with “**{start}**”. Each token that it writes is carried down to become the next input.

So the bottom row is the top row **shifted right by one**, and every position predicts the token after its own.

{own}Here the top row is the target that was given, not the model’s own output.`,
    },
    masked: {
      title: 'First it looks back at its own tokens',
      text: `Each decoder layer opens with [self-attention](term:self-attention), as in the encoder. But the next token is the very thing to predict, so a [causal mask](term:causal) hides every later position.

{altered}Here the masking has been changed.

Here “[{query}](query)” puts **{weight}** of its [weight](attention) on “[{key}](key)”.`,
    },
    cross: {
      title: 'Then it looks at the source',
      text: `[Cross-attention](term:cross-attention) is the bridge between the two halves. The [queries](query tensor:decoder.{layer}.cross_attention.q_heads) come from the decoder; the [keys](key tensor:decoder.{layer}.cross_attention.k_heads) and [values](value tensor:decoder.{layer}.cross_attention.v_heads) from the encoder’s result.

About to write “[{query}](query)”, head {head} puts **{weight}** of its [weight](attention) on “[{key}](key)”.`,
    },
    alignment: {
      title: 'Cross-attention can align the sentences',
      text: `Each line joins a [token being written](query) to a [source token](key), as thick as the [weight](attention) between them.

Nobody tells the model which word goes with which. If it has learned that, the lines cross where the word order differs.

Weights show where a head looked. They do not fully explain the output.`,
    },
    teacher: {
      title: 'In training, a mistake goes no further',
      text: `We make the model slip: it writes “**{wrong}**” for “**{right}**”.

Training feeds it the right answer, whatever it wrote. This is [teacher forcing](term:teacher-forcing). All inputs are known, so all positions run at once.

In use there is no right answer to feed. It reads its own slip, and has to go on from there.`,
    },
    cache: {
      title: 'The cache: never compute a token twice',
      text: `Each new token needs the [keys](key) and [values](value) of all those before it. Under a causal mask these never change, so a [cache](term:cache) keeps them, and only the newest token goes through the layers.

We ran the first {checked} tokens both ways. The largest difference in their probabilities: **{gap}**.

{off}With the present settings old keys might not stay valid, so the cache is off.`,
    },
    tamper: {
      title: 'Predict: who notices a changed token?',
      text: `The decoder runs twice, on inputs that differ in one token. Each bar is the distance between that position’s two rows of next-token [scores](term:logit).`,
    },
    blind: {
      title: 'Predict: a decoder without cross-attention',
      text: `Every cross-attention’s branch is set to 0, and the model then writes freely, for your sentence and for another.`,
    },
  },
  writes: 'It writes',
  reads: 'It reads',
  positions: 'The decoder’s positions',
  lastVector: 'Each position’s last vector',
  slipAt: 'Slip at',
  ways: {
    taught: { name: 'Teacher forcing', note: 'reads the right answer' },
    free: { name: 'Running free', note: 'reads its own output' },
  },
  averaged: 'Average over',
  scopes: { all: 'Mean of all heads', layer: 'Of one layer', head: 'One head' },
  strongest: 'Strongest lines only',
  withCache: 'With the cache',
  withoutCache: 'Without',
  computed: 'Goes through every layer',
  kept: 'Keys and values looked up',
  passes: 'positions computed',
  moved: 'Change in the scores',
  intact: 'Intact',
  silenced: 'No cross-attention',
  tamper: {
    ask: 'In the decoder’s input we replace “**{old}**” with “**{replacement}**”. At which positions do the scores change?',
    choices: { own: 'At most that one', onward: 'That one and later ones', all: 'Earlier ones too' },
    because: {
      own: 'No later position draws on this one here, and no earlier one does.',
      onward:
        'The earlier ones do not move at all, as they cannot see ahead. That is why training can run every position at once.',
      all: 'The future leaks: something now lets a position see later tokens. Under a sound causal mask it could not.',
    },
  },
  blind: {
    ask: 'We silence every cross-attention. What does the decoder write?',
    choices: {
      right: 'What it wrote before',
      garbled: 'Each source, garbled',
      same: 'The same for any source',
    },
    because: {
      right:
        'This output did not need cross-attention, yet the source still reaches the decoder: a change has opened another way.',
      garbled: 'The source still reaches the decoder: a change to the model has opened another way.',
      same: 'Cross-attention is the only way in for the source. Without it, the decoder can only continue its own text.',
    },
  },
};
