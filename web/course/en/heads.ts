export const en = {
  title: 'Heads',
  steps: {
    split: {
      title: 'Split each vector among the heads',
      text: `One attention gives a token only one mixture. To gather several things at once, attention runs in {heads} [heads](term:head).

Each [query](query) of {width} numbers is **cut** into pieces of {headWidth}. A **transpose** then brings each head’s pieces together. Keys and values are split alike. No number changes; they only move.

Leave out the transpose, and the shapes still fit.`,
    },
    grid: {
      title: 'Every head has its own pattern',
      text: `Each map is one head’s [weights](attention), on your sentence. Nobody assigned the heads their jobs: they differ because their matrices do.

The word under a map is [measured](step:heads/habits), and may change with the sentence. A pattern shows where a head reads; it is not a full explanation of the output. Select a head and silence it.`,
    },
    lines: {
      title: 'What lies behind one line',
      text: `The same weights, as lines from [queries](query) to [keys](key): the thicker, the more weight. Pick a token on the left, then one on the right.

“{query}” gives **{weight}** to “{key}”. Behind that line is their dot product, {score}: a sum of {headWidth} products. What counts is how it compares with the other scores of its row.`,
    },
    habits: {
      title: 'Describe heads by measuring them',
      text: `It is easy to see a story in a pattern, so measure first.

{meaning}

Over 80% evenness, a head is “diffuse”. Otherwise it is named after what gets over half its weight: “focused” if that key varies by row, “mixed” if none does. Select any head to see it.`,
    },
    join: {
      title: 'Put the heads side by side again',
      text: `Each head ends with {headWidth} [mixed values](value) for each token. The split now runs backwards: **transpose**, so that a token’s pieces lie together, then **join** them end to end.

Every token has {width} numbers again. No head has yet seen its neighbours’ results.`,
    },
    mix: {
      title: 'One last matrix mixes the heads',
      text: `In the [joined row](value tensor:encoder.{layer}.self_attention.merged), each head owns {headWidth} places. The learned matrix W~O~ spreads each piece over all {width}.

Add those up, with a bias, and you have the [output](tensor:encoder.{layer}.self_attention.output) of multi-head attention. Any of its numbers can draw on every head.`,
    },
    divisor: {
      title: 'Predict: which width sets the scale?',
      text: `The formula divides the scores by √d~k~. This model is {width} wide, and has {heads} heads.

The answer is read from the run, in encoder layer {layer}.`,
    },
    silence: {
      title: 'Predict: how far does one head reach?',
      text: `Head {head} fills {headWidth} of the {width} places of the joined row.

The test runs encoder layer {layer} again, with that head’s mixed values set to 0.`,
    },
  },
  stage: 'Stage',
  replay: 'Play again',
  split: ['Queries', 'cut', 'transpose'],
  join: ['Heads', 'transpose', 'join'],
  axes: { whole: 'token × width', cut: 'token × head × head width', byHead: 'head × token × head width' },
  noTranspose: 'Leave out the transpose',
  firstOf: (count: number, total: number) => `Shown for the first ${count} of ${total} tokens`,
  head: (head: number) => `Head ${head}`,
  layer: (layer: number) => `Layer ${layer}`,
  layerAndHead: (layer: number, head: number) => `L${layer} H${head}`,
  token: 'Token',
  joined: 'Joined row',
  eachTimes: 'Each piece × its part of W~O~^T^',
  sum: 'Sum',
  output: 'Output',
  open: 'Open this head',
  eachMap: (shape: string) => `Each map is ${shape}: queries down, keys across`,
  habits: {
    previous: 'previous token',
    same: 'same token',
    next: 'next token',
    oneKey: 'one token',
    focused: 'focused',
    diffuse: 'diffuse',
    mixed: 'mixed',
    noChoice: 'no choice',
  },
  measure: 'Measure',
  measures: { previous: 'Previous', same: 'Same', next: 'Next', oneKey: 'One token', evenness: 'Evenness' },
  meanings: {
    previous: 'This is the average weight that a query gives to the token just before it.',
    same: 'This is the average weight that a query gives to its own token.',
    next: 'This is the average weight that a query gives to the token just after it.',
    oneKey: 'This is the average weight on the one token that gets the most overall.',
    evenness: 'Evenness is 100% when every visible key gets the same weight, and 0% when one gets it all.',
  },
  everyHead: 'Every head',
  highest: (name: string) => `Highest: ${name}`,
  scoreOf: '{measure}: **{score}**',
  changeBefore: 'Change before W~O~',
  changeAfter: 'Change after W~O~',
  divisor: {
    ask: 'What are this model’s scores divided by?',
    choices: {
      model: '√{width}, from the model’s width',
      head: '√{headWidth}, from one head’s width',
      nothing: 'Nothing',
    },
    because: {
      head: 'A score adds up only the {headWidth} products of its own head, and the division makes up for their number. d~k~ is the width of a **head**.',
      model: 'Here the factor is that of the whole width. Normally d~k~ is the width of a **head**.',
      nothing: 'The scaling is switched off just now. Normally it is √{headWidth}: d~k~ is the width of a **head**.',
    },
  },
  silence: {
    ask: 'We silence head {head}. How many of the {width} numbers in the first token’s attention **output** change?',
    choices: { none: 'None', own: 'Only that head’s own', all: 'All, or nearly all' },
    because: {
      all: '{changed} of {width} change. Before W~O~ the heads lie side by side. W~O~ **mixes** them, so one head reaches the whole output.',
      own: 'Only {changed} change, because this W~O~ keeps the heads apart. A learned one normally mixes them over the whole output.',
      none: 'Nothing of this head reaches that output just now. Normally W~O~ mixes each head into the whole of it.',
    },
  },
};
