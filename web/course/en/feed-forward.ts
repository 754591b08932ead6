export const en = {
  title: 'Feed-forward',
  steps: {
    widen: {
      title: 'Widen, cut off the negatives, narrow',
      text: `Attention moves information between tokens. The [feed-forward](term:feed-forward) then works on each token alone.

One matrix turns the {width} numbers of “**{token}**” into {feedForward}. [ReLU](term:relu) sets the negative ones to 0, which leaves **{firing}**. A second matrix brings it back to {width}.

Without ReLU, the two matrices would multiply into one.`,
    },
    unit: {
      title: 'Each hidden unit looks for one pattern',
      text: `A unit makes one hidden number from {width} weights: its pattern. The [dot product](term:dot-product) says how well a token’s vector matches it.

The chart adds the unit’s bias to each token’s match. Above 0 it **fires**; below, ReLU gives 0.

Unit {unit} fires for **{firing}** of these {tokens} tokens.`,
    },
    units: {
      title: 'Which units fire for which token',
      text: `The strip holds all {feedForward} units. Threads lead from those that the chosen token fires down to a close-up, where a row is a token and a column is a unit.

Every token meets the same weights, so two rows differ only because the tokens’ vectors do. Units that fire hardest for the same token stand together.

Left out of the close-up, as no token here fires them: **{silent}** of the units.`,
    },
    writers: {
      title: 'The units that fire write the answer',
      text: `Each unit also owns {width} weights of the second matrix: a vector that it adds to the output, times how hard it fired. A silent unit adds nothing.

So it acts like a table of learned rules: **if** the token looks like this, **add** that. These are the strongest for “**{token}**”.`,
    },
    reach: {
      title: 'Predict: do the tokens stay apart?',
      text: `The model runs twice, with one token’s vector wiped the second time. The maps show the difference between the two runs, here and in the same test on attention.`,
    },
    sparsity: {
      title: 'Predict: how many units fire?',
      text: `ReLU lets a unit through only when its number is above 0. Once you have answered, try another layer, or a model with random weights.`,
    },
  },
  input: 'Input',
  hidden: 'Hidden',
  activated: 'After ReLU',
  output: 'Output',
  widen: 'Widen',
  narrow: 'Narrow',
  unit: 'Unit',
  strongest: 'Strongest for this token',
  pattern: 'its pattern',
  match: 'input · pattern + bias ({bias}) = {value}',
  before: 'input · pattern + bias',
  allUnits: 'Of {count} units, this sentence fires {awake}',
  firing: 'Firing',
  fullHeight: 'A tinted cell fires. Its bar shows how hard: full height is {limit}.',
  activation: 'Activation',
  itsVector: 'The unit’s vector in W₂',
  bias: 'Bias',
  rest: '+ {others} more that fire',
  restSilent: 'The silent units add nothing',
  changeIn: { feedForward: 'Feed-forward', attention: 'Attention' },
  rowsChanged: 'Rows changed: {count}',
  lamps: 'One dot per unit',
  reach: {
    ask: 'We zero “**{token}**” as it enters a feed-forward. Whose vector leaves that feed-forward changed?',
    choices: { all: 'Other tokens’ too', own: 'Only its own', none: 'Nobody’s' },
    because: {
      all: 'Other rows changed, which a feed-forward cannot do by itself. Undo your changes and ask again.',
      own: 'A feed-forward never sees a second token. Only attention can carry a change from one row to another.',
      none: 'Here the output does not depend on this vector at all: a change to the model has cut it off.',
    },
  },
  sparsity: {
    ask: 'Encoder layer {layer} has {feedForward} hidden units. How many fire for “**{token}**”?',
    choices: { few: 'Under a third', half: 'In between', most: 'Over two thirds' },
    because: {
      few: '**{firing}** fire, which is {share}. Random weights give about half; here most units keep quiet.',
      half: '**{firing}** fire, which is {share}. Random weights give about half, and training often lowers that.',
      most: '**{firing}** fire, which is {share}. That is unusual: random weights give about half.',
    },
  },
};
