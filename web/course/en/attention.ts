export const en = {
  title: 'Attention',
  steps: {
    'dot-product': {
      title: 'A dot product measures a match',
      text: `[Attention](term:attention) lets each token gather from the others. First on a blackboard: three tokens, four numbers each.

A token asks with a [query](query tensor:blackboard.q) and is found by its [key](key tensor:blackboard.k). Multiply the two pair by pair and add: “{query}” against “{key}” [scores](attention tensor:blackboard.scores) **{score}**. Like signs raise a score; unlike signs lower it.`,
    },
    softmax: {
      title: 'Softmax turns scores into shares',
      text: `Take the row of scores for “{query}”, and divide it by the square root of the width.

[Softmax](term:softmax) then does two things. **exp** (e^x^) makes every number positive, and large ones much larger. **Dividing by the total** makes them add up to 1.

These shares are the attention [weights](attention). A higher score always gets a larger share.`,
    },
    mix: {
      title: 'The weights mix the values',
      text: `Each token has a third vector, its [value](value tensor:blackboard.v): what it hands over.

Multiply each value by its [weight](attention tensor:blackboard.weights), and add the rows. [The sum](value tensor:blackboard.context) is what “{query}” has gathered from the sentence.

That is all of attention: match, share out, mix.`,
    },
    dropout: {
      title: 'Dropout removes weights at random',
      text: `During training, [dropout](term:dropout) sets each weight to 0 with probability p = {rate}, so that the model cannot lean on any single one.

The survivors are multiplied by 1/(1−p) = **{factor}**. One draw need not add up to 1, but on average each weight is what it was.

When the model translates, dropout is normally off.`,
    },
    projections: {
      title: 'One vector plays three roles',
      text: `Now your own sentence. Each token arrives as one vector of {width} numbers.

Three learned matrices turn it into a [query](query tensor:encoder.{layer}.self_attention.q) (what it looks for), a [key](key tensor:encoder.{layer}.self_attention.k) (what it is found by) and a [value](value tensor:encoder.{layer}.self_attention.v) (what it hands over). Each also adds a bias.

Every token goes through the same three matrices.`,
    },
    identity: {
      title: 'Why not compare the tokens directly?',
      text: `Leave out W~Q~ and W~K~, and each vector is its own query and key. But among vectors of similar length, each matches itself best. In a wide model the weights approach the identity matrix: tokens copy themselves and gather nothing.

With two matrices, a token can look for something **unlike** itself. Each [head](term:head) has its own slice of the two.`,
    },
    terms: {
      title: 'One real score, term by term',
      text: `Each [head](term:head) of attention works on its own {headWidth} of the {width} numbers.

Here is the [query](query) of “{query}” over the [key](key) of “{key}”. Where two bars point the same way, their product raises the sum; where they are opposed, it lowers it. The sum ends at **{score}**.`,
    },
    scores: {
      title: 'Every query meets every key',
      text: `Put the [queries](query tensor:encoder.{layer}.self_attention.q_heads) beside the rows and the [keys](key tensor:encoder.{layer}.self_attention.k_heads) above the columns. Each [score](attention tensor:encoder.{layer}.self_attention.scores) is the dot product of its row and its column, so the table is one matrix product: [Q](query)[K](key)^T^.

It need not be symmetric: A may look for B while B looks elsewhere.`,
    },
    scale: {
      title: 'Scaling keeps softmax soft',
      text: `A sum of n random products grows like √n. So the scores are divided by √d~k~, where d~k~ = {headWidth} is the width of one head. Here that takes their spread from {raw} to {divided}.

Large scores **saturate** softmax: one key takes nearly everything, and training can hardly move it. Turn the division off for the whole model.`,
    },
    weights: {
      title: 'Each row becomes shares of 1',
      text: `The [mask](term:mask) first hides any key that must not be seen; in the encoder that is only padding. Then softmax turns each **row** into [weights](attention tensor:encoder.{layer}.self_attention.weights) that add up to 1. The columns need not.

Here “{query}” gives **{weight}** to “{key}”.`,
    },
    values: {
      title: 'Each token takes its own mixture',
      text: `As on the blackboard, each [value](value tensor:encoder.{layer}.self_attention.v_heads) is multiplied by its [weight](attention), and the rows are added. A value with little weight fades to almost nothing.

[The sum](value tensor:encoder.{layer}.self_attention.context) is what “{query}” takes from this head. For all queries at once, it is one more matrix product: weights × V.`,
    },
    whole: {
      title: 'Attention, from start to finish',
      text: `Match [queries](query) with [keys](key), scale, mask, turn each row into [weights](attention), and mix the [values](value). Here “{query}” gives **{weight}** to “{key}”.

Weights show where a head reads. They are not a full explanation of the output: the values, other heads and later layers count too. Silence a head to test it.`,
    },
    doubling: {
      title: 'Predict: is attention linear?',
      text: `Multiplying by a fixed matrix is **linear**: double its input, and its output doubles. Attention is two matrix products around a softmax.

The test runs on head {head} of encoder layer {layer}.`,
    },
    erasing: {
      title: 'Predict: does the value decide the weight?',
      text: `It is tempting to read a token’s [value](value) as how important the token is.

The test runs the model again with one value replaced by zeros, in head {head} of encoder layer {layer}.`,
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
  chalkTokens: ['cat', 'drinks', 'milk'],
  query: 'Query',
  key: 'Key',
  scores: 'Scores',
  weights: 'Weights',
  sum: 'sum',
  change: 'Change it',
  selectToChange: 'Select a number of a query or key to change it',
  resetNumbers: 'Restore the numbers',
  dotProduct: 'The four products of one dot product, and their sum',
  softmaxFigure: 'Three scores are scaled, raised to powers of e and divided by their total',
  softmaxNotes: ['any sign', 'smaller', 'all positive', 'their total'],
  sumsToOne: 'weights add up to 1',
  rate: 'Rate p',
  drawAgain: 'Draw again',
  draw: (draw: number) => `draw ${draw}`,
  mean: 'Mean',
  ofDraws: (count: string) => `over ${count} draws`,
  dropoutFigure: 'A row of weights, five draws of dropout on it, and the mean of many draws',
  weighted: 'Weight × value',
  mixedFor: (token: string) => `Mixed value for “${token}”`,
  input: 'Input x',
  bare: 'Without: [Q](query) = [K](key) = x',
  projected: 'With [W~Q~](query) and [W~K~](key)',
  ownShare: 'A token gives itself **{share}** on average',
  queryOf: (token: string) => `Query of “${token}”`,
  keyOf: (token: string) => `Key of “${token}”`,
  runningSum: 'Products, added up',
  dimension: (dimension: number) => `dimension ${dimension}`,
  productsFigure: (sum: string) => `A query, a key, and their products, which add up to ${sum}`,
  divideBy: (root: string) => `Divide by ${root}`,
  divided: (root: string) => `Divided by ${root}`,
  undivided: 'Not divided',
  peak: 'Largest weight: **{share}** on average',
  rowOf: (token: string) => `Row of “${token}”`,
  largestOf: (count: number, total: number) => `the ${count} largest of ${total}`,
  weightsBefore: 'Weights before',
  weightsDoubled: 'After doubling',
  before: 'before',
  after: 'after',
  doubling: {
    ask: 'We double every [query](query), [key](key) and [value](value). What happens to the mixed values?',
    choices: { doubles: 'They double', same: 'They stay the same', other: 'Something else' },
    because: {
      other:
        'The scores grow fourfold, so softmax sharpens the weights and the mixture itself changes. It is up to {gap} away from double. Attention is not linear.',
      doubles:
        'Only because these weights cannot sharpen: they are all equal, or one key has everything already. In general attention is not linear.',
      same: 'Only because this head’s values mix to nothing, and twice 0 is 0. In general attention is not linear.',
    },
  },
  erasing: {
    ask: 'The query of “{query}” weighs “{key}” most. We set that token’s [value](value) to zeros. What happens to its weight?',
    choices: { falls: 'It falls', same: 'It stays the same', rises: 'It rises' },
    because:
      'Weights come from queries and keys alone. A value is **content**, not importance: it decides what is handed over, and never how much weight it gets.',
  },
};
