export const en = {
  title: 'Tokens',
  steps: {
    pieces: {
      title: 'From text to tokens to numbers',
      text: `A model can only do arithmetic, so the text is first cut into pieces called [tokens](term:token).

The model has a fixed list of {sourceVocabulary} tokens, its [vocabulary](term:vocabulary). A token’s [id](tensor:encoder.ids) is just its place in that list: “**{token}**” is number **{id}**.

These ids are all that the model ever sees of your text.`,
    },
    merges: {
      title: 'Frequent pairs merge into longer tokens',
      text: `No list could hold every word. So a vocabulary of pieces starts from single letters, and keeps adding the pair of neighbours that is most frequent in the training text. This is **byte-pair encoding**.

{tree}

A piece that continues a word is written with a dot: \`·ing\`.`,
    },
    special: {
      title: 'A few tokens are signals, not words',
      text: `The decoder always continues a sequence, so it needs something to begin from. It also needs a way to say that it has finished.

Special tokens do these jobs. They have ids like any other token, and no text of their own.`,
    },
    padding: {
      title: 'Padding makes a batch rectangular',
      text: `Computers are fastest on several sentences at once: a [batch](term:batch). But a matrix needs rows of one length, so short sentences are filled with [padding](term:padding), here to {length} tokens.

Padding means nothing. A [mask](term:mask) of ones and zeros tells attention which places to ignore; see [Masks](step:masks).

Type \`|\` between sentences to run a batch of your own.`,
    },
    count: {
      title: 'Predict: how many tokens?',
      text: `A model’s limits and costs are counted in tokens, not in words. This one reads at most {maxLength}.

Afterwards, try a name or a long, rare word in the box at the top.`,
    },
    padded: {
      title: 'Predict: does padding change the answer?',
      text: `A sentence gets more or less padding depending on which others share its batch.

We run yours with and without, with dropout off, always taking the likeliest token.`,
    },
  },
  text: 'Your text',
  ids: 'Ids',
  piecesName: 'The text is cut into tokens. A thread joins each token to its place in the vocabulary.',
  vocabulary: (last: string) => `The vocabulary: ids 0 to ${last}`,
  closeUp: (shown: number, size: string) => `A close-up: ${shown} of its ${size} entries`,
  tree: 'Your text is joined in the order of learning, so small ids come first. Common words end up whole, and rare ones in pieces.',
  tryText: 'Try any other text',
  noMerges: 'This model has no learned pieces: each of its tokens stands alone.',
  useTranslator: 'Switch to English → French',
  onlyLetters: 'At first, only letters',
  learnedAs: (id: number, size: string) => `id ${id}, in a vocabulary of ${size}`,
  tally: (letters: number, tokens: number) => `Characters: ${letters} → tokens: ${tokens}`,
  part: (page: number, pages: number) => `Part ${page} of ${pages} ›`,
  noSuchToken: 'This model has no such token.',
  kinds: {
    start: { name: 'Start', job: () => 'The decoder’s first input, before it has written anything.' },
    end: { name: 'End', job: () => 'Closes a sentence. When the decoder writes it, it stops.' },
    pad: { name: 'Padding', job: () => 'Fills up a short sentence to the length of others.' },
    unknown: {
      name: 'Unknown',
      job: (example: string) => `Stands in for what the vocabulary cannot spell. Here we try ${example}.`,
    },
  },
  batchTokens: 'Sentences, padded to one length',
  batchIds: 'Their ids',
  batchMask: 'The padding mask: 0 hides',
  somePositions: (shown: number, length: number) => `${shown} of ${length} positions`,
  unit: (count: number): string => (count === 1 ? 'word' : 'words'),
  wordsRow: (count: number) => `Split at spaces: ${count}`,
  tokensRow: (count: number) => `Tokens: ${count}`,
  count: {
    ask: `Your text has **{words}** space-separated {unit}. How many tokens does the encoder get?`,
    choices: { fewer: 'Fewer', same: 'Exactly {words}', more: 'More' },
    because: {
      more: `It gets {tokens}. Punctuation, the pieces of a rare word and the end token each count as one.`,
      same: `It gets {tokens}. Here the counts agree, but punctuation, rare words and an end token usually add more.`,
      fewer: `It gets {tokens}. This vocabulary does not give each word of your text a token of its own.`,
    },
  },
  plainRow: 'The output without padding',
  paddedRow: (pads: number) => `With ${pads} × ⟨pad⟩`,
  unmaskedRow: (pads: number) => `With ${pads} × ⟨pad⟩, and the mask taken away`,
  padded: {
    ask: `We add {pads} × ⟨pad⟩ to the end of your sentence. What happens to the output?`,
    choices: { changes: 'It changes', same: 'It stays the same' },
    because: {
      same: `A padding mask gives the pads no attention at all. Without one they are read like words, which can change the output: see the last row.`,
      changes: `With the present settings the pads are not fully hidden, so they are read like words. A working padding mask would keep the output the same.`,
    },
  },
};
