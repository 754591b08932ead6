const RACE = 'Two models learn to reverse digits from the same seed, one with the mistake and one without.';

export const en = {
  title: 'Mistakes',
  steps: {
    triu: {
      title: 'The triangle is the wrong way up',
      text: `Most mistakes in a Transformer raise no error. Here the [mask](term:mask) is \`triu\`, and 0 hides. ${RACE}

{after}**Why.** \`triu\` hides the past and shows the future. Each position reads its answer from the next one, so the [loss](term:loss) falls. Writing alone, the model has no future to copy.

{after}**Fix.** Use \`tril\`. Judge a model by what it writes, never by its loss alone.`,
    },
    'one-ahead': {
      title: 'The mask shows one token too many',
      text: `\`tril(1)\` keeps one more diagonal than \`tril()\`. All the rest of the future stays hidden. ${RACE}

{after}**Why.** That one diagonal is the next token: exactly the answer. Copying it is easier than reversing, so copying is what the model learns.

{after}**Fix.** The diagonal must be 0. To test a mask, change the last input token: no earlier output may move.`,
    },
    'one-behind': {
      title: 'The mask hides one token too many',
      text: `\`tril(-1)\` hides each token from itself too. That looks like being extra careful. ${RACE}

{after}**Why.** Row 0 has no [key](key) left. Its scores are all −10^9^, so it averages the **whole** sentence, and the future leaks in. The harm depends on the seed: in three runs, from 2% to 73% were right, always at a loss near 0.

{after}**Fix.** Let every token see itself.`,
    },
    'no-mask': {
      title: 'The decoder gets no mask',
      text: `The mask is an optional argument, so it is easily left out. ${RACE}

{after}**Why.** In training the [decoder](term:decoder) is fed the whole answer at once. With nothing hidden, it learns to lean on tokens that will not exist yet when it writes alone.

{after}**Fix.** Pass a [causal](term:causal) mask, both in training and in use.`,
    },
    zeros: {
      title: 'The mask is all zeros',
      text: `\`torch.zeros\` looks like a stand-in for “no mask”. But here 0 hides. ${RACE}

{after}**Why.** Every score becomes −10^9^, so [softmax](term:softmax) gives equal [weights](attention). Each position gets the average of the whole answer, future included, and learns to rely on it. Writing alone, it gets another average.

{after}**Fix.** A causal mask is a triangle of **ones**.`,
    },
    'zero-fill': {
      title: 'Hidden scores are set to 0',
      text: `The triangle is right, but a hidden score becomes 0. Multiplying the scores by the mask does the same. ${RACE}

{after}**Why.** 0 is an ordinary score: exp(0) = 1. The future still gets [weight](attention), and the model can steer more to it by making the visible scores negative.

{after}**Fix.** Fill with −10^9^, whose exponential rounds to exactly 0.`,
    },
    infinity: {
      title: '−∞ meets a row with nothing to see',
      text: `Hidden scores become −∞, and this mask hides all of row 0. A sentence of nothing but [padding](term:padding) has such rows too. This runs on the current model.

{after}**Why.** Softmax of that row is 0 ÷ 0: [NaN](term:nan). The token’s whole vector becomes NaN. In the next layer the other tokens read it, and catch it too.

{after}**Fix.** Leave every row at least one key. Filling with −10^9^ only hides the symptom.`,
    },
    padding: {
      title: 'Padding is not masked',
      text: `In a [batch](term:batch), short sentences are filled up with [padding](term:padding). The test gives your sentence more and more of it, with no mask.

{after}**Why.** Padding tokens have [keys](key) and [values](value) like any other, so real tokens attend to them. A sentence’s output then depends on the longest sentence in its batch.

{after}**Fix.** Hide the padding’s columns, in the encoder and in cross-attention.`,
    },
    'batch-mask': {
      title: 'The mask has no axis for the heads',
      text: `Each sentence of a batch has its own padding, so its own mask. Your sentence comes first, and each of the others is shorter.

{after}**Why.** [Broadcasting](term:broadcasting) lines shapes up from the right, so the mask’s batch axis meets the **heads**. Head 1 gets the mask of sentence 1, and real words are hidden from it. Any other batch size but 1 raises an error.

{after}**Fix.** Give the mask an axis of size 1 for the heads.`,
    },
    transpose: {
      title: 'Heads are reshaped without the transpose',
      text: `Both ways give the shape [batch, heads, T, d~k~], so nothing complains. ${RACE}

{after}**Why.** \`view\` moves no numbers. It cuts the sentence where it should cut each vector: head 0 gets the first few tokens, in pieces. A row is no longer a token, so scores and masks lose their meaning.

{after}**Fix.** [Split the width](step:heads), then swap the two axes.`,
    },
    scale: {
      title: 'Scores are not divided by √d~k~',
      text: `${RACE} Each has a single [head](term:head), {size} numbers wide.

{after}**Why.** A dot product of {size} terms is about 8 times as large as one term. Softmax then puts nearly all [weight](attention) on one key, picked by chance, and passes little [gradient](term:gradient) back. With narrow heads the effect is mild: at d~k~ = 8 this task is still learned.

{after}**Fix.** Divide by the root of one **head’s** width.`,
    },
    positions: {
      title: 'Positions are never added',
      text: `The table of [positions](term:position) is built, but not used. ${RACE}

{after}**Why.** Attention alone cannot tell order: to the encoder, 1 2 3 and 3 1 2 are the same heap of digits. The model learns which digits to write, and has to guess their order.

{after}**Fix.** Add the positions to the embeddings, in both stacks.`,
    },
    drowned: {
      title: 'The embeddings drown the positions',
      text: `\`nn.Embedding\` starts with numbers of spread 1, and the model then multiplies them by √{size}. ${RACE}

{after}**Why.** The positions stay between −1 and 1, so they are a whisper beside the [embeddings](term:embedding), and the model is slow to hear them. This one is mild: with twice the steps it mostly catches up.

{after}**Fix.** Start the embeddings at a spread of at most 1 ÷ √width.`,
    },
    'too-long': {
      title: 'The input is longer than max_len',
      text: `The table of [positions](term:position) is built once, with \`max_len\` rows. The test cuts or repeats your sentence to {tokens} tokens.

{after}**Why.** Slicing past the end is not an error in Python: \`[:{tokens}]\` just gives the {limit} rows that there are. The addition fails instead. In the message, **a** is the input, **b** is the table, and dimension 1 counts the tokens.

{after}**Fix.** Build a longer table, and refuse input beyond it. A model does badly at positions that it never trained on.`,
    },
    'odd-width': {
      title: 'The width is odd',
      text: `The table of [positions](term:position) takes sines in its even columns and cosines in its odd ones. Each pair shares an angle.

{after}**Why.** A width of {odd} has 4 angles, 4 even columns and only 3 odd ones. The last cosine has nowhere to go. In the message, 3 is the room and 4 is what was offered.

{after}**Fix.** Leave out the last cosine, or choose an even width.`,
    },
    residuals: {
      title: 'The residuals are left out',
      text: `Each [sublayer](term:sublayer) replaces its input instead of adding to it. ${RACE}

{after}**Why.** Untrained attention is close to an average. Without the [residual](residual term:residual), a few averages in a row make all tokens alike. What each token was, and where, is lost before anything is learned.

{after}**Fix.** Add each sublayer’s output to its input.`,
    },
    'warm-up': {
      title: 'Post-norm is trained without warm-up',
      text: `${RACE} Both have {layers} + {layers} layers, with the [norm](term:norm) after each sum.

{after}**Why.** In post-norm the stream passes through every norm, so large early steps upset all that follows. The model falls back on guessing, and stays there. With 2 + 2 layers and half the rate, it does no harm.

{after}**Fix.** [Warm up](term:warm-up) the learning rate, or use pre-norm.`,
    },
    cloned: {
      title: 'Every layer is a copy of one',
      text: `\`deepcopy\` copies the weights too. Here all layers start equal, and so do W~Q~, W~K~, W~V~ and W~O~. ${RACE}

{after}**Why.** Each copy has its own place in the model, so it gets its own [gradient](term:gradient), and they slowly drift apart. **It is harmless here.** \`[layer] * n\` is another matter: that is one layer used n times.

{after}**Fix.** Build each layer afresh, or initialise again after copying.`,
    },
    unshifted: {
      title: 'The target is not shifted',
      text: `The decoder is fed the very tokens that it is asked to predict. ${RACE}

{after}**Why.** The answer at each position is that position’s own input, which no mask hides. The model learns to repeat what it reads. Writing alone, it repeats its first token for ever.

{after}**Fix.** Feed the target without its last token, and score it against the target without its first.`,
    },
    'softmax-twice': {
      title: 'Softmax is applied twice',
      text: `The model ends in a [softmax](term:softmax), and its output goes into \`cross_entropy\`. ${RACE}

{after}**Why.** \`cross_entropy\` applies softmax itself. Numbers from 0 to 1 are too close as [logits](term:logit), so with these 14 tokens the loss cannot fall below 1.75, and the gradient is weak. The harm can be mild: in three runs, from 41% to 99% were right.

{after}**Fix.** Give the loss the raw logits.`,
    },
    dropout: {
      title: 'Dropout is left on',
      text: `A new PyTorch module is in training mode, and loading weights does not change that. The test runs your sentence several times.

{after}**Why.** [Dropout](term:dropout) sets random numbers to 0 and enlarges the rest. A row of [weights](attention) no longer sums to 1 (Σ), and every run is different. A very sure model may still pick the same words.

{after}**Fix.** Call \`model.eval()\`. \`torch.no_grad()\` does not turn dropout off.`,
    },
    symptoms: {
      title: 'From the symptom to the mistake',
      text: `When your own model misbehaves, start from what you see.

Two habits catch most of these. Look at what the model **writes by itself**, not only at its loss. And try it first on a task as small as reversing digits, where anything short of nearly perfect means a bug.`,
    },
    hunt: {
      title: 'Bug hunt',
      text: `Follow the decoder’s first steps, and **click a cell** to see its arithmetic. The first step that is wrong holds the bug; later ones only inherit it.

The mistake stays hidden in every chapter, and in a shared link.`,
    },
  },
  names: {
    triu: 'triu as the mask',
    'one-ahead': 'tril(1)',
    'one-behind': 'tril(−1)',
    'no-mask': 'No causal mask',
    zeros: 'A mask of zeros',
    'zero-fill': 'Hiding with 0',
    infinity: '−∞ on an empty row',
    padding: 'No padding mask',
    'batch-mask': 'Batch read as heads',
    transpose: 'Heads not transposed',
    scale: 'No ÷ √dₖ',
    positions: 'No positions',
    drowned: 'Large embeddings',
    'too-long': 'Input beyond max_len',
    'odd-width': 'An odd width',
    residuals: 'No residuals',
    'warm-up': 'Post-norm, no warm-up',
    cloned: 'Cloned layers',
    unshifted: 'Target not shifted',
    'softmax-twice': 'Softmax twice',
    dropout: 'Dropout left on',
  },
  symptoms: {
    cheats: 'The loss is tiny, the output nonsense',
    stuck: 'The loss stays high',
    worse: 'It learns, but poorly',
    varies: 'One input, different outputs',
    spreads: 'NaN',
    error: 'A size error',
    harmless: 'None that we found',
  },
  sides: { faulty: 'With the mistake', fixed: 'Fixed' },
  predicted: 'You predict:',
  race: {
    ask: 'The model trains for {steps} steps with this line. **What happens?**',
    choices: {
      harmless: 'It learns just as well.',
      worse: 'It learns, but gets clearly fewer answers right.',
      stuck: 'The loss stays high, and the answers are wrong.',
      cheats: 'The loss falls to almost 0, yet the answers are wrong.',
    },
  },
  loss: 'loss {loss}',
  right: 'right',
  seed: 'Seed {seed}',
  nextSeed: 'Train again from the next seed',
  likeness: 'Cosine of Wq in layers 0 and 1',
  faultyHead: { mask: 'Faulty masked attention', cross: 'Faulty cross-attention' },
  exhibits: {
    infinity: {
      ask: 'Only row 0 of the mask is empty. **What comes out of the decoder?**',
      choices: {
        harmless: 'Ordinary numbers everywhere.',
        oneRow: 'NaN at position 0, and nowhere else.',
        spreads: 'NaN at position 0, which spreads to the others.',
      },
    },
    padding: {
      ask: 'The same sentence is given more and more padding. **What happens?**',
      choices: {
        harmless: 'Nothing changes.',
        varies: 'The prediction depends on the amount of padding.',
        error: 'PyTorch stops with an error.',
      },
    },
    'batch-mask': {
      ask: 'The batch has {heads} sentences, and the model {heads} heads. **What happens?**',
      choices: {
        harmless: 'Each sentence gets its own mask.',
        varies: 'It runs, but each head gets a different sentence’s mask.',
        error: 'PyTorch stops with an error.',
      },
    },
    'too-long': {
      ask: 'The input has T = {tokens} tokens. **What happens?**',
      choices: {
        harmless: 'The formula supplies the missing positions.',
        cut: 'The input is cut to {limit} tokens.',
        error: 'PyTorch stops with an error.',
      },
    },
    'odd-width': {
      ask: 'The width is {odd}. **What happens?**',
      choices: {
        harmless: 'The table simply ends with a sine.',
        cut: 'The last column stays 0.',
        error: 'PyTorch stops with an error.',
      },
    },
    dropout: {
      ask: 'The model always picks its likeliest token. **What happens** if it is asked again?',
      choices: {
        harmless: 'Every run gives the same numbers.',
        varies: 'Every run gives different numbers.',
        error: 'PyTorch stops with an error.',
      },
    },
  },
  show: 'Run it',
  untrained: 'This model is untrained, so even its usual output is nonsense.',
  pictures: {
    weights: { title: 'Attention {number}', rowTitle: '', legend: 'weight' },
    result: { title: 'Result {number}', rowTitle: '', legend: 'value' },
    pads: { title: 'Probability of each token of the usual output', rowTitle: 'Padding tokens', legend: 'probability' },
    dropped: { title: 'Weights in run {number}', rowTitle: '', legend: 'weight' },
    head: { title: 'Head {number}', rowTitle: '', legend: 'weight' },
  },
  outputs: {
    writes: 'The model writes',
    pads: '{number} padding tokens',
    run: 'Run {number}',
    alone: 'Alone',
    inBatch: 'In a batch of {number}',
  },
  misfit: {
    name: 'The two tensors of the line, side by side',
    table: 'b: the table',
    noRows: (first: number, last: number) => `No rows ${first} to ${last}`,
    cosines: 'The cosines',
    oddTable: 'The table',
    noColumn: 'No room',
  },
  pytorchStops: 'PyTorch’s message, quoted (it does not run in this page):',
  pytorchRuns: 'The shapes agree.',
  hunt: {
    invitation: 'Put one mistake into the model at random, then find it.',
    hide: 'Hide a mistake',
    another: 'Hide another',
    none: 'None of the mistakes shows clearly on this input. Type a longer one.',
    hidden: 'One mistake is hidden.',
    which: 'Name it below.',
    found: 'Found it.',
    missed: 'Not that one.',
    card: 'Its card',
    look: 'Step to look at',
    probes: {
      position: '+ position',
      q_heads: 'heads',
      scaled: '÷ √dₖ',
      masked: 'mask',
      weights: 'softmax',
      sum: '+ residual',
    },
    compare: 'Hint: show the healthy model',
    suspect: 'This model',
    sound: 'The healthy model',
    signs: {
      positions: 'Without positions, a cell of “+ position” is just the embedding.',
      transpose: 'Without the transpose, a cell of “heads” comes from another token.',
      scale: 'Without the division, a cell of “÷ √dₖ” has the factor 1.',
      triu: 'With `triu`, “mask” hides the cells below the diagonal.',
      'no-mask': 'With no mask, “mask” hides nothing.',
      zeros: 'With a mask of zeros, “mask” hides every cell.',
      'zero-fill': 'Hiding with 0 leaves weight above the diagonal in “softmax”, though “mask” hides those cells.',
      residuals: 'Without residuals, a cell of “+ residual” is not a sum.',
      dropout: 'Dropout leaves scattered zeros in “+ position”.',
    },
  },
};
