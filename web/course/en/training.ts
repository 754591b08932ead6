export const en = {
  title: 'Training',
  steps: {
    learn: {
      title: 'Watch a model learn',
      text: `Here is a new model: {parameters} untrained [weights](term:parameter). Its task is to {aim}. Press **Train**.

At each step it sees a [batch](term:batch) of examples, and every weight moves a little to lower the [loss](term:loss). Nobody tells its [attention](attention term:cross-attention) where to look.

The score is the share of {unseen} unseen inputs that it answers exactly right, with no help.

{few}

{tooLong}

{next}`,
    },
    heads: {
      title: 'A pattern that nobody taught',
      text: `Each panel is one [head](term:head) of the decoder’s [cross-attention](attention term:cross-attention). Lines run from each token to be written to the source tokens that it looks at: the thicker, the more weight.

At first no head follows the task. Usually some then sharpen, often alike, as the score rises. Others may stay blurred: the loss asks for right answers, not for tidy pictures.

The strip keeps the same heads as matrices. Pick a step to go back to it.`,
    },
    loss: {
      title: 'The loss measures surprise',
      text: `Each row is one prediction, made from the right tokens before it: [teacher forcing](term:teacher-forcing). Only the outlined cell counts: the probability p of the right token.

That token’s [loss](term:loss) is −ln p. Sure and right costs nothing; sure and wrong, a lot.

The worst here is **“{token}”**: p = {probability} costs **{cost}**. The mean over the batch, **{mean}**, is what training lowers.

With sentences, {smoothing}% of each label is spread over all tokens, so even a sure answer costs more than −ln p.`,
    },
    'first-loss': {
      title: 'Predict: where does the loss start?',
      text: `The [loss](term:loss) is −ln p, where p is the probability given to the right token.

The first loss is a quick check of your own model. If it is far above a blind guess, the first weights may be too large. If it falls to nearly 0 at once, the answer may be leaking in.`,
    },
    gradients: {
      title: 'The blame flows backwards',
      text: `A weight’s [gradient](term:gradient) says how fast the [loss](term:loss), the model’s error, would change if that weight grew.

[Backpropagation](term:backpropagation) finds them all in one sweep. It starts at the loss and goes back through each part by the chain rule. The encoder has no loss of its own: all its gradient comes through [cross-attention](attention term:cross-attention).

In this step the largest share goes to **{largest}**. All the gradients together have length {length}.`,
    },
    'first-move': {
      title: 'Predict: how far does a weight move?',
      text: `The plainest way to learn is to subtract the [gradient](term:gradient), times a [learning rate](term:learning-rate), from each weight.

Transformers are usually trained with [Adam](term:adam) instead. We let it take one step from a new model, with no warm-up and no weight decay.`,
    },
    adam: {
      title: 'One weight takes one step',
      text: `The gradients are first clipped to a total length of 1. [Adam](term:adam) keeps two running averages for every weight: m, of its gradient, and v, of the gradient’s square.

It steps against m ÷ √v. A steady gradient moves the weight by about the [learning rate](term:learning-rate); one that keeps changing sign hardly moves it. The rate climbs during the [warm-up](term:warm-up), then falls to 0.

This weight goes from **{before}** to **{after}**. Pick any other cell.`,
    },
    race: {
      title: 'Race two settings',
      text: `Two models start from the same seed, with one setting different. Which will get 90% of the unseen inputs right in fewer steps?

Too low a [learning rate](term:learning-rate) crawls, and too high a rate never settles. One race is only one sample: try another seed before you believe it.

**{outcome}**`,
    },
  },
  task: 'Task',
  tasks: {
    copy: 'Copy digits',
    reverse: 'Reverse digits',
    sort: 'Sort digits',
    dates: 'Rewrite dates',
    add: 'Add numbers',
  },
  aims: {
    copy: 'copy 4 to 10 digits',
    reverse: 'write 4 to 10 digits backwards',
    sort: 'sort 4 to 10 digits',
    dates: 'turn “3 May 1987” into “1987-05-03”',
    add: 'add two numbers of up to three digits',
    own: 'translate your sentences',
  },
  afterwards: {
    task: 'Done. Drag the slider to see it again. As the current model it works in every chapter. Type an input at the top that is longer than any it has seen: does it cope?',
    own: 'Done. A few hundred pairs are only learned by heart; new sentences take tens of thousands.',
  },
  tooFew: 'There are too few pairs to hold any out, so the score only shows what it has learned by heart.',
  tooLong: (count: string, most: number) => `Pairs left out for having over ${most} tokens: ${count}.`,
  modelSize: 'Model size',
  size: (width: number, layers: number) => `Width ${width}, ${layers} + ${layers} layers`,
  locked: 'Use this model, or reset, before changing the task or the size.',
  rate: 'Learning rate',
  slow: 'Slow',
  mySentences: 'My sentences',
  oneStep: 'Take one step',
  scrub: 'Go back through the run',
  step: (step: string) => `Step ${step}`,
  stepOf: (step: string, steps: string) => `Step ${step} of ${steps}`,
  rightOnUnseen: 'Unseen',
  rightOnSeen: 'Trained on',
  right: (share: string) => `${share} right`,
  curves: 'The loss and the share of exactly right answers, step by step',
  cross: (layer: number, head: number) => `Cross-attention: layer ${layer}, head ${head}`,
  use: 'Use this model',
  inUse: 'Current model',
  download: 'Download the model',
  notStored: 'This browser would not store the model, so it lasts only until the page closes. Download it to keep it.',
  training: (name: string) => `Training “${name}”`,
  done: 'Finished',
  show: 'Show',
  pause: 'Pause training',
  discard: 'Discard this run',

  layer: 'Decoder layer',
  head: (head: number) => `Head ${head}`,
  rewind: 'Go back to this step',
  filmKey: (step: string) => `Step ${step}: answer on the left, source on the right`,

  source: 'Source',
  another: 'Another example of this batch',
  rightToken: 'Right token',
  tokenLoss: 'Loss: −ln p',
  smoothedLoss: 'Smoothed loss',
  probability: 'probability',
  probabilities: 'The probability of each token at each position',
  someTokens: (count: number, all: string) => `${count} of ${all} tokens`,
  batchMean: 'Mean of the batch',

  stacks: { encoder: 'Encoder', decoder: 'Decoder' },
  inStack: (stack: 'encoder' | 'decoder', rest: string) =>
    `${stack === 'encoder' ? 'Encoder' : 'Decoder'} ${rest.toLowerCase()}`,
  shorten: (name: string) => name.replace(/oder embedding/, '. embedding'),
  parts: {
    output: 'Output layer',
    norm: 'Norm',
    feed_forward: 'Feed-forward',
    cross_attention: 'Cross-attention',
    masked_attention: 'Masked attention',
    self_attention: 'Self-attention',
    embedding: 'Embedding',
  },
  flow: 'The gradient runs from the loss down the decoder, and through cross-attention down the encoder.',
  arrows: 'Each arrow is as wide as the gradient that arrives there.',
  layerGradients: 'Gradient of each layer’s weights',
  length: 'Length',
  mark: (length: string) => `gradient of length ${length}`,

  matrix: 'Weight matrix',
  gradients: 'Its gradients',
  path: 'This weight so far',
  adam: {
    gradient: (cell: string) => `The gradient of [${cell}] × the clipping factor`,
    first: 'Its running average',
    second: 'The running average of its square',
    corrected: 'Both, corrected for having started at 0',
    move: 'The move: −rate × m′ / √v′',
    weight: 'The new weight: old + move + weight decay',
  },

  vary: 'Vary',
  varying: (name: string) => `Vary ${name.toLowerCase()}`,
  seed: 'Seed',
  variables: {
    rate: 'Learning rate',
    width: 'Model size',
    heads: 'Heads',
    batch: 'Batch size',
    warmup: 'Warm-up steps',
    dropout: 'Dropout',
  },
  reached: (step: string) => `90% by step ${step}`,
  diverged: 'Blew up',
  won: (name: string) => `${name} got there first.`,
  tie: 'Both got there at the same test.',
  neither: 'Neither got there.',

  firstLoss: {
    ask: 'A new model, not yet trained, chooses among 1,000 tokens. About what is its loss?',
    choices: { tiny: '0.001', one: '1', seven: '7', huge: '1,000' },
    because:
      'We measured **{loss}**. Knowing nothing, it gives each token about 1/1000, and −ln(1/1000) = {blind}. Ten times the vocabulary adds only 2.3.',
  },
  firstLosses: 'Measured on a new model',
  blind: 'ln(size): a blind guess',
  vocabularySize: 'Size of the vocabulary',
  firstMove: {
    ask: 'Weight w1 has {ratio} times the gradient of w5. In Adam’s first step, how much further does w1 move?',
    choices: { proportional: '{ratio} times as far', root: '{root} times as far', same: 'Just as far' },
    because:
      'w1 moved {first} and w5 moved {last}. Adam divides each gradient by its own usual size, so the first move is the learning rate, {rate}, even where the gradient is faint. That is one reason to warm up gently.',
  },
  gradientSize: 'Size of the gradient',
  distance: 'Distance moved',
  weight: 'Weight',
};
