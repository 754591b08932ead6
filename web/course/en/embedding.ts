export const en = {
  title: 'Embedding',
  steps: {
    lookup: {
      title: 'Each id picks a row of a table',
      text: `An id says nothing about meaning. So the model keeps [a table](tensor:encoder.embedding.table) with a row of {width} numbers for every token: its [embedding](term:embedding).

“**{token}**” has id {id}, so it gets a copy of [row {id}](tensor:encoder.embedding.rows). There is no arithmetic yet.

The table starts out random, and training adjusts it.`,
    },
    neighbours: {
      title: 'Which tokens have similar rows?',
      text: `Think of a row as an arrow in {width} dimensions. The [cosine](term:cosine) of the angle between two arrows is 1 if they point the same way, and 0 at a right angle.

After training, tokens used alike tend to point alike. Nearest to “**{token}**” is “**{nearest}**”.

{untrained}`,
    },
    map: {
      title: 'A flat map of the table',
      text: `Here are a few tokens, each in one colour with its nearest neighbours. No one sorted them: the places come from their rows alone.

A page has 2 dimensions, not {width}. This is the flat view that spreads these points most, and it keeps {kept} of their variance. Points that look close may be far apart.

{untrained}`,
    },
    scale: {
      title: 'Why multiply by √{width}?',
      text: `Next, a [position](term:position) pattern with values from −1 to 1 is added to each row. Rows start small, so they are first multiplied by √width = {factor}.

Upright stripes are “**{token}**”; waves are the positions. The model needs both.

PyTorch’s default rows start with numbers of about ±1. Scaled as well, they drown the positions.

{switchedOff}`,
    },
    repeated: {
      title: 'Predict: the same token, twice',
      text: `The same word can mean different things in different places: a river **bank**, a savings **bank**.

Where in the model can that difference first appear?`,
    },
    nearest: {
      title: 'Predict: which row is nearest?',
      text: `Two tokens can be neighbours in the list, or neighbours in direction. Does one follow from the other?`,
    },
  },
  token: 'Token',
  id: (id: number) => `id\u00a0${id}`,
  place: (place: number) => `position ${place}`,
  table: 'The table',
  copies: 'Your rows',
  everyRow: (every: number, size: string) => `1 in ${every} of ${size} rows drawn`,
  allRows: (size: number) => `ids 0 to ${size - 1}`,
  firstNumbers: (token: string, shown: number, width: number) =>
    `The first ${shown} of the ${width} numbers for “${token}”`,
  word: 'word',
  position: 'position',
  cases: {
    plain: { title: () => 'row × 1', note: 'not scaled' },
    scaled: { title: (width: number) => `row × √${width}`, note: 'the usual way' },
    large: { title: (width: number) => `large row × √${width}`, note: 'numbers of about ±1' },
  },
  allDimensions: 'All dimensions',
  plusPositions: (last: number) => `+ positions 0 to ${last} ↓`,
  balanceKey: (shown: number, width: number) =>
    `${shown} of ${width} dimensions drawn. Bars: the typical size of a number (root mean square).`,
  scalingOff: 'The scaling is switched off now, so this model works as in the first picture.',
  untrained: 'This model is untrained, so its neighbours are pure chance.',
  anyWord: 'or any word',
  ownWords: 'Your own words',
  notAToken: 'That is not in the vocabulary.',
  severalPieces: (pieces: string) => `That is several tokens (${pieces}). This is the first.`,
  hop: 'Pick a neighbour to go on from there.',
  rank: 'Rank',
  row: (width: number) => `Its row of ${width} numbers`,
  cosine: 'Cosine',
  cosineWith: (token: string) => `cosine with “${token}”`,
  direction: (which: number, share: string) => `principal direction ${which} (${share} of the variance)`,
  stages: {
    rows: (same: boolean) => `From the table: ${same ? 'identical' : 'different'}`,
    encoded: (same: boolean) => `After the encoder: ${same ? 'identical' : 'different'}`,
  },
  repeated: {
    ask: `“**{token}**” is at position {first}. We put a second one at position {second}. How do the two embeddings compare?`,
    choices: { differ: 'They differ', same: 'They are identical' },
    because: {
      same: `The look-up sees only the id, never the place or the neighbours. Any difference has to come later, from positions and attention.`,
      differ: `Only because a value has been overridden. The look-up itself sees nothing but the id, and gives the same row every time.`,
    },
  },
  nearest: {
    ask: `“**{token}**” has id {id}. Which of these rows points most like its own?`,
    because: `“**{nearest}**”, with a cosine of {cosine}. An id is only an address: to the model, likeness lies in the rows.`,
  },
};
