export const en = {
  title: 'Masks',
  steps: {
    future: {
      title: 'The decoder must not see the answer',
      text: `The [decoder](term:decoder) learns to predict the next token. In training it is given the whole translation at once, so each position’s answer stands right beside it. It would learn to copy.

A [mask](term:mask) hides keys from queries. A [causal](term:causal) mask hides every later token, which would not exist yet in real use.`,
    },
    diagonal: {
      title: 'The causal mask is a triangle',
      text: `Rows are [queries](query), columns are [keys](key), and **0 hides**. \`tril\` keeps ones on and below a diagonal; \`triu\` on and above it. Causal is \`tril\` with diagonal 0.

Move the diagonal, and watch the [weights](attention tensor:decoder.{layer}.self_attention.weights) and the output at the top. The pictures keep the tokens of the original output.`,
    },
    paint: {
      title: 'Paint your own mask',
      text: `Click or drag on the [mask](tensor:decoder.{layer}.self_attention.mask) to hide or show cells; or move with the arrow keys and press Space. Your mask applies in every decoder layer.

Hide a cell, and the rest of its row takes over its [weight](attention). Show a single cell above the diagonal, in a single head, and the future leaks.`,
    },
    fill: {
      title: 'Hiding means a very low score',
      text: `The mask acts **before** softmax, by replacing each hidden score. exp(−10^9^) rounds to exactly 0, so the key gets no weight.

Filling with 0 still lets weight through, since exp(0) = 1. Filling with −∞ works, until a row has every key hidden: then it gives [NaN](term:nan), where −10^9^ gives equal weights.

Choose one for the whole model.`,
    },
    polarity: {
      title: 'Does 0 hide, or does 1?',
      text: `A mask is only numbers. The line that applies it decides what they mean.

Read the same triangle the other way round, and it hides the past and shows the future. The shapes still fit, so no error warns you.`,
    },
    conventions: {
      title: 'PyTorch reads masks in rival ways',
      text: `Here 0 hides. In \`nn.Transformer\`, **True hides**. In \`scaled_dot_product_attention\`, **True keeps**, and a mask of floats is **added** to the scores.

Each card shows a mask, and the [weights](attention) that it makes of equal scores. \`ones\` is \`torch.ones(4, 4)\`.

Now give the same triangle to all four.`,
    },
    padding: {
      title: 'Padding must be hidden too',
      text: `The sentences of a [batch](term:batch) must be equally long, so short ones get [padding](term:padding).

A padding mask hides those **columns**, in the encoder and where the decoder reads the source. Padding then changes nothing. Without the mask, real tokens spend [weight](attention) on it, and the output can depend on what else is in the batch.`,
    },
    broadcast: {
      title: 'One small mask serves the whole batch',
      text: `Scores have four axes, but a mask may have fewer. [Broadcasting](term:broadcasting) lines shapes up **from the right**, and copies along each axis that is missing or of size 1.

The triangle serves every sentence and head; a padding row, every head and query.

Beware a mask of batch × query × key: its first axis lines up with the **heads**.`,
    },
    zeros: {
      title: 'Predict: what does a mask of zeros do?',
      text: `\`torch.zeros(n, n)\` looks like a harmless stand-in for “no mask”.

The test runs the decoder with it, and shows head {head} of layer {layer}.`,
    },
    flipped: {
      title: 'Predict: is this triangle causal?',
      text: `A causal mask is often built by flipping an upper triangle: \`1 - triu(ones, k)\`. It all depends on \`k\`.

The test runs the decoder with it, and shows head {head} of layer {layer}.`,
    },
  },
  mask: 'Mask',
  weights: 'Weights',
  scores: 'Scores',
  maskWhere: (hiding: number) => `Mask: ${hiding} hides`,
  sees: 'What each position sees',
  predicts: 'Must predict',
  theAnswer: 'the answer, one place ahead',
  firstOf: (count: number, total: number) => `The first ${count} of ${total} positions`,
  futureFigure:
    'Each position of the decoder, the tokens that its mask lets it see, and the token that it must predict',
  triangle: 'Triangle',
  diagonal: 'Diagonal',
  verdicts: {
    causal: '**Causal.** Every token sees itself and all that came before, and nothing later.',
    partial: '**Causal.** No token sees a later one, though part of the past is hidden too.',
    leaks: '**Leaks the future:** “{query}” sees “{key}”.',
    porous: '**Leaks anyway:** a fill of 0 still gives hidden keys weight.',
    empty: '**Empty row:** “{empty}” has no key left, {result}.',
  },
  emptyRow: {
    '-1e9': 'so all share equally, later ones too',
    '0': 'so all share equally, later ones too',
    '-infinity': 'so its weights are NaN',
  },
  paintOn: 'Paint on',
  allHeads: 'All heads',
  oneHead: (head: number) => `Head ${head} only`,
  clear: 'Clear the paint',
  rowOf: 'Row',
  fillWith: (fill: string) => `Fill with ${fill}`,
  leaked: 'Hidden keys get **{share}**',
  allHidden: 'If all are hidden',
  invert: 'Read 1 as “hide”',
  writing: { careful: 'The right mask for each', careless: 'The same tril for all' },
  rules: { here: '0 hides', module: 'True hides', boolean: 'True keeps', float: 'Floats are added' },
  causalShort: '✓ causal',
  leaksShort: '✕ leaks',
  pads: 'Padding tokens',
  padding: { hidden: 'Padding hidden', shown: 'No padding mask' },
  onPadding: 'Padding gets **{share}** of the weight',
  nothing: '(nothing)',
  pattern: 'Triangle',
  paddingRow: 'Padding',
  axes: ['batch', 'head', 'query', 'key'],
  sentence: (sentence: number) => `sentence ${sentence}`,
  head: (head: number) => `head ${head}`,
  someHeads: (count: number, total: number) => `${count} of ${total} heads`,
  zeros: {
    ask: 'The decoder gets a mask that is **0 everywhere**. What are its attention weights?',
    choices: { zero: 'All 0', equal: 'All equal', nan: 'NaN' },
    because: {
      equal:
        'Every score becomes the same number, and softmax sees only differences. Each token averages the whole sentence, **future included**.',
      nan: 'Softmax got no finite score to work with, as happens when the fill is −∞. With −10^9^ the weights would all be equal, future included.',
      zero: 'Every key is hidden, and none got any weight.',
    },
  },
  flipped: {
    ask: 'Is `1 - np.triu(ones, k=-1)` the usual causal mask?',
    choices: { causal: 'Yes', shows: 'No, it has ones in the future', hides: 'No, it hides too much' },
    because:
      'It is `np.tril(ones, k=-2)`: a token sees neither itself nor the one before. The top rows are empty, so they leak or give NaN. The causal mask is `1 - np.triu(ones, k=1)`.',
  },
};
