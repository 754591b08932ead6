export const en = {
  title: 'Norm',
  steps: {
    residual: {
      title: 'A sublayer adds to the vector',
      text: `Attention and feed-forward are both wrapped like this. What they compute is the **branch**. It does not replace the input: it is added to it.

The bypass is the [residual connection](residual term:residual). Thanks to it a [sublayer](term:sublayer) only has to learn a correction, and what came before is not lost.

{cut}Residuals are switched off now, so the branch does replace the input.`,
    },
    branches: {
      title: 'How much each branch adds',
      text: `The vector of “**{token}**” flows down the stack as the [residual stream](residual term:residual), drawn wider the longer it is. Each branch joins it; the percentage is its length against the stream’s.

Lengths do not simply add up: a branch may point sideways, or back.

Click a sublayer to skip it.`,
    },
    'layer-norm': {
      title: 'Layer norm resets the scale',
      text: `Adding again and again can make numbers grow. [Layer norm](term:norm) brings them back, for one token at a time.

The {width} numbers of “**{token}**” arrive with mean {mean} and spread (standard deviation) {spread}. Subtract the mean; divide by the spread.

Then multiply by a learned gain and add a bias.`,
    },
    spreads: {
      title: 'Every token is measured by itself',
      text: `The tokens arrive with spreads from **{least}** to **{most}**. Each is divided by its own, so no token, and no other sentence of the [batch](term:batch), affects another.

The gain and bias are the same for all tokens. They let the model choose the scale that it wants, dimension by dimension.`,
    },
    formulas: {
      title: 'Two formulas go by the same name',
      text: `Both divide x − μ, the distance from the mean, by what is shown here. They differ in n or n − 1, and in the size and place of the small number that keeps it above 0.

For “**{token}**” the results differ by up to **{gap}**. That can fail a test of one against the other.

Shrink the vector to see the small number take over.`,
    },
    order: {
      title: 'Norm before the branch, or after the sum',
      text: `**Pre-norm** normalises only the branch’s copy, so the [stream](residual) runs through untouched and is free to grow. **Post-norm**, the original design, resets the stream after every sum. Deep post-norm models tend to need a [warm-up](term:warm-up) to train.

Here the same weights are wired both ways. They were trained for one of them: **{own}**.`,
    },
    tenfold: {
      title: 'Predict: ten times the input',
      text: `The model’s own norm is applied to a token’s vector, and to ten times that vector. The gain and bias are left out, since they are the same for both.`,
    },
    cuts: {
      title: 'Predict: which cut hurts more?',
      text: `A residual sum has two sides. We remove each in turn, and compare the encoder’s result with the intact one by their [cosine](term:cosine): 1 means the same direction.

Afterwards, try the other layers.`,
    },
  },
  allTokens: 'All tokens',
  tensors: { input: 'Input', norm: 'Normed', branch: 'Branch', sum: 'Sum' },
  residual: 'Residual',
  road: 'The input, unchanged',
  stream: 'Stream',
  added: 'What the branch adds',
  skip: 'Skip {name}',
  stages: ['As it arrives', '− mean', '÷ spread', '× gain + bias'],
  ghost: 'Grey bars: the vector as it arrived',
  mean: 'mean',
  spread: 'spread',
  panels: ['As it arrives', '− mean, ÷ spread', '× gain + bias'],
  key: 'Box: mean ± spread. Line: smallest to largest number.',
  formulas: { sample: 'With x.std()', pytorch: 'nn.LayerNorm' },
  inUse: 'in use',
  variance: 'Variance',
  divisor: 'Divisor',
  result: 'Result, number {dimension}',
  shrink: 'Vector × 10 to the power',
  spreadAfter: 'Spread of the result',
  orders: { pre: 'Pre-norm', post: 'Post-norm' },
  streamSize: 'Typical size in the stream',
  likeness: 'Cosine with the intact result',
  intact: 'Intact',
  without: { branch: 'No branch', residual: 'No residual' },
  tenfold: {
    ask: 'We multiply the vector of “**{token}**” by 10 before a norm. What comes out?',
    choices: { tenfold: 'Ten times as much', between: 'Somewhat more', same: 'Practically the same' },
    because: {
      tenfold: 'This vector is so tiny that the small number in the divisor outweighs its spread.',
      between: 'This vector is so small that the small number in the divisor has begun to matter.',
      same: 'The spread grows tenfold too, and the division cancels it. No number moved by more than {gap}.',
    },
  },
  cuts: {
    ask: 'At the feed-forward of encoder layer {layer} we remove the branch, or else the residual. Which changes the encoder’s result more?',
    choices: { branch: 'Removing the branch', residual: 'Removing the residual', same: 'About the same' },
    because: {
      branch:
        'The cosine is {branch} without the branch and {residual} without the residual. Here the branch outweighs the stream.',
      residual:
        'The cosine is {residual}, against {branch} without the branch. The branch is one correction; the residual carries all the rest.',
      same: 'The cosine is {branch} without the branch and {residual} without the residual.',
    },
  },
};
