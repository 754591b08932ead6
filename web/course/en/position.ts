export const en = {
  title: 'Position',
  steps: {
    swap: {
      title: 'Without positions, word order is invisible',
      text: `“Dog bites man” and “man bites dog” look up the same rows, and attention by itself ignores their order. So each token is also told its [position](term:position).

We swap “**{first}**” and “**{second}**”, and see how each token’s vector changes by the end of the encoder. Pick other tokens in the top row.

{verdict}`,
    },
    clocks: {
      title: 'A position is a set of clock hands',
      text: `Adding the position itself, 0, 1, 2…, would soon swamp the word. Instead, picture clocks that tick once per position, each by a smaller angle.

Each hand gives two numbers between −1 and 1: how far right it points (**sin**) and how far up (**cos**).

Fast hands tell neighbours apart. Slow hands tell the start from the end. Together they name the position, as hours and minutes name a time.`,
    },
    curves: {
      title: 'Each dimension is a wave',
      text: `A position’s code is read off a set of waves, one for each dimension. They come in pairs, sine and cosine, and each pair is slower than the last.

The heights of all the waves at one position, taken together, tell it from the others.

Pick dimensions, change the base, or try an odd width.`,
    },
    table: {
      title: 'All the waves make one fixed table',
      text: `Row p of [this table](tensor:encoder.position.table) is the code for position p. It is the same for every sentence.

It is computed once. Training never changes it.

It has {maxLength} rows (\`max_len\`). The formula could go on, but the table does not, so longer input is refused.

{computed}`,
    },
    similarity: {
      title: 'Nearby positions get similar codes',
      text: `Each cell is the [cosine](term:cosine) between two rows of the table. The lower chart is one row of cells.

Moving k places turns every hand by a fixed angle, wherever you start. So with paired sines and cosines, likeness depends only on the gap.

A matrix can make that turn, so attention can learn to find “the token just before me”.`,
    },
    sum: {
      title: 'What + where: the two are simply added',
      text: `Each [scaled embedding](tensor:encoder.embedding.scaled) and the [row for its position](tensor:encoder.position.rows) are added, number by number.

[The sum](tensor:encoder.position.sum) is still {width} numbers per token, and carries both what the token is and where it stands. This is what the first layer receives. The decoder does the same with its own tokens.

{switchedOff}`,
    },
    drift: {
      title: 'Predict: does training change the table?',
      text: `Training adjusts the embedding table, and every other [parameter](term:parameter), a little at each step.

The positional table is stored in the model too, and is used on every sentence.`,
    },
    gaps: {
      title: 'Predict: early pair or late pair?',
      text: `Take two positions near the start of a sentence, and two others, just as far apart, much later.

We compare each pair’s rows of the table by their [cosine](term:cosine).`,
    },
  },
  positions: { on: 'Positions on', off: 'Positions off' },
  unmoved: 'Nothing changes',
  moved: (largest: string) => `largest change ${largest}`,
  blind:
    'With positions off, every token gets the same vector as before: the model cannot tell the two sentences apart.',
  notBlind: 'Here the order shows even with positions off, because another setting, such as a mask, gives it away.',
  change: 'change in each token’s vector',
  output: 'Output',
  sameOutput: 'Swapped: the same output',
  otherOutput: 'Swapped: another output',
  pickTwo: 'Tokens to swap',
  swapped: 'The swapped sentence',
  position: (position: number) => `Position ${position}`,
  period: (positions: string) => `1 turn in ${positions}`,
  rowOf: (position: number, width: number) => `The code for position ${position}, at width ${width}`,
  dialsName: 'Eight clocks, each slower than the one before, with the sine and cosine of each hand.',
  width: 'Width',
  length: 'Length',
  base: 'Base',
  dimensions: 'Dimensions to draw',
  curve: (dimension: number) => `${dimension} (${dimension % 2 ? 'cos' : 'sin'})`,
  odd: (last: number) =>
    `An odd width ends on a lone sine, dimension ${last}. That works here, but code that assumes as many cosines as sines crashes.`,
  positionAxis: 'position',
  dimensionAxis: 'dimension',
  fast: '← fast waves',
  slow: 'slow waves →',
  table: 'The positional table',
  used: (count: number) => `your sentence uses rows 0 to ${count - 1}`,
  edge: (length: number) => `max_len = ${length}: there is no row ${length}`,
  fromFile: 'This model’s table came from its file, so it may have been made another way.',
  compare: 'Position',
  cosine: 'cosine',
  everyPair: (length: number) => `every position against every other, ${length} × ${length}`,
  likeness: (position: number) => `Cosine with position ${position}`,
  twoPeaks: (early: number, late: number) =>
    `Cosine with position ${early}, and with position ${late}. Dots: the two pairs.`,
  terms: ['Embeddings', '+ Positions', '= Sum'],
  allDimensions: 'Show all',
  someDimensions: (shown: number, width: number) => `${shown} of ${width} dimensions`,
  positionsOff: 'Positions are switched off now, so nothing is added.',
  fromFormula: 'From the formula',
  inModel: 'In this model',
  drift: {
    ask: `We compute a fresh table from the formula, and compare it with the one in this model. What do we find?`,
    choices: { differs: 'The model has its own, adjusted table', same: 'They are the same' },
    because: {
      same: `The largest difference is {largest}. The table is a constant, a **buffer** in PyTorch’s terms: training never changes it.`,
      differs: `They differ by up to {largest}, so this table was overridden or made another way. The usual one is a constant, which training never changes.`,
    },
  },
  gaps: {
    ask: `Which are more alike: positions {a} and {b}, or positions {c} and {d}?`,
    choices: { early: '{a} and {b}', late: '{c} and {d}', same: 'Both pairs equally' },
    because: {
      same: `Their cosines are {early} and {late}. Only the gap counts: the curve keeps its shape and slides along.`,
      early: `Their cosines are {early} and {late}. They would be equal if this table were made only of paired sines and cosines.`,
      late: `Their cosines are {early} and {late}. They would be equal if this table were made only of paired sines and cosines.`,
    },
  },
};
