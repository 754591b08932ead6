export const en = {
  title: 'Output',
  steps: {
    logits: {
      title: 'From a vector to a probability for every token',
      text: `One last matrix turns the [position’s vector](tensor:decoder.norm) into {tokens} [scores](tensor:output.logits), one for each token of the vocabulary. They are called [logits](term:logit).

[Softmax](term:softmax) makes them positive and divides by their total.

After “**{reads}**”, the favourite is “**{best}**”, with **{probability}**.`,
    },
    generate: {
      title: 'Choose a token, append it, and run again',
      text: `The model only gives probabilities. The simplest way to choose is [greedy](term:greedy): take the likeliest. The token joins the input and the decoder runs again, until it writes the end token or runs out of room.

This step took “**{taken}**”, at **{probability}**.

Press Play to watch the sentence grow. **Click another bar** to overrule the model.`,
    },
    force: {
      title: 'Overrule one choice, and see what follows',
      text: `Each row is one step, with its likeliest candidates. The framed tokens, read downwards, are the output.

**Click any other candidate** to force it. The rows above stay as they are. The rows below are computed afresh, because the decoder reads your token as if it were its own.

It cannot go back. Can it still finish the sentence well?`,
    },
    temperature: {
      title: 'Temperature: how much to leave to chance',
      text: `Instead of taking the favourite, we can **sample**: draw by chance. The logits are first divided by the [temperature](term:temperature).

Below 1, the favourite gains, and the draws approach greedy. Above 1, the chances even out, and the many unlikely tokens add up.

The ticks are the model’s own probabilities. Below are three whole outputs drawn this way.`,
    },
    cut: {
      title: 'Top-k and top-p cut off the unlikely',
      text: `One unlucky draw can spoil a sentence, so the tail is often cut first.

[Top-k](term:top-k) keeps the k likeliest tokens; 0 keeps all. [Top-p](term:top-p) keeps the fewest that together reach p: few where the model is sure, more where it is not. Their chances are rescaled to sum to 1.

Tokens left in the draw here: **{inPlay}**.`,
    },
    beam: {
      title: 'Beam search keeps several sentences open',
      text: `The best first token need not begin the best sentence. [Beam search](term:beam) extends every open path by every token, and keeps the best **{beams}**. Dashed boxes just missed the cut.

Each number is the probability of the whole path so far. Every token lowers it, so finished paths are ranked by its logarithm per token. The winner is solid.`,
    },
    lens: {
      title: 'The best guess after each layer',
      text: `The [stream](residual term:residual) has the same shape in every layer. So we can stop early, apply the last norm and the output matrix, and see what the model would say.

Read a row from left to right to see where its answer appears.

The model was never trained to answer early, so these guesses are only a hint of what a layer holds.`,
    },
    warmer: {
      title: 'Predict: can heat change the favourite?',
      text: `We take the step of this output with the strongest runner-up. The ticks are the probabilities at a [temperature](term:temperature) of 1.`,
    },
    wider: {
      title: 'Predict: does searching help here?',
      text: `Both searches run on your sentence. A sentence’s probability is the product of its tokens’ probabilities.

Afterwards, try a longer or stranger sentence.`,
    },
  },
  lastVector: 'Last vector',
  logits: 'Logits',
  onePerToken: 'one per token',
  token: 'Token',
  logit: 'Logit',
  exponential: 'exp(logit − top)',
  divided: '÷ total ({total})',
  probability: 'Probability',
  restTogether: 'the other {count} together',
  rest: '{count} others',
  rewind: 'Rewind to the first token',
  back: 'Previous token',
  forward: 'Next token',
  play: 'Play',
  pause: 'Pause',
  stepOf: 'Token {step} of {steps}',
  soFar: 'read so far',
  next: 'next',
  candidates: 'Candidates for the next token',
  release: 'Let the model choose',
  byItself: 'By itself',
  withYours: 'With your choice',
  after: 'After',
  ranks: ['Likeliest', '2nd', '3rd', '4th', 'Also'],
  taken: 'taken',
  everySublayer: 'After every sublayer',
  asFinal: 'same as the last guess',
  position: 'The step to look at',
  temperature: 'Temperature',
  drawAgain: 'Draw again',
  draw: 'Draw {number}',
  beams: 'Paths kept',
  tree: 'The search tree',
  greedy: 'Greedy: {probability}',
  beamFound: 'Beam: {probability}',
  warmer: {
    ask: '“**{favourite}**” leads with {before}. What happens to it at a temperature of 2?',
    choices: {
      grows: 'It loses nothing',
      overtaken: 'It is overtaken',
      shrinks: 'It shrinks, but still leads',
    },
    because: {
      grows: 'It has {after}. That takes an extreme case: all logits equal, or one far beyond the rest.',
      overtaken: 'It has {after}, and was as good as tied: only rounding can change the order.',
      shrinks:
        'It falls to {after}. Halving every logit narrows the gaps between them, but cannot change their order. The last bar is many tokens together.',
    },
  },
  wider: {
    ask: 'Beam search keeps {beams} paths where greedy keeps one. What does it find for this sentence?',
    choices: { likelier: 'A likelier output', same: 'The same output', other: 'A less likely output' },
    because: {
      likelier: '{found} against {greedy}. A token that was not the favourite at its own step paid off later.',
      same: 'None of the other paths did better. Searching pays only where an early favourite leads somewhere poor.',
      other:
        '{found} against {greedy}. Beam search promises nothing: it can drop the greedy path, and it ranks endings per token.',
    },
  },
};
