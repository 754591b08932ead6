/** `chapter` is where the term is taught. */
export const en = {
  transformer: {
    chapter: 'overview',
    name: 'Transformer',
    meaning:
      'A neural network that reads a whole sequence at once, and lets every token gather what it needs from the others through attention.',
  },
  token: {
    chapter: 'tokens',
    name: 'token',
    meaning: 'The unit that the model reads and writes: a word, a piece of a word, a character or a punctuation mark.',
  },
  vocabulary: {
    chapter: 'tokens',
    name: 'vocabulary',
    meaning: 'The list of all tokens that a model knows. A token’s place in the list is its id.',
  },
  padding: {
    chapter: 'tokens',
    name: 'padding',
    meaning: 'Filler tokens that make the sentences of a batch equally long. A mask keeps attention off them.',
  },
  batch: {
    chapter: 'tokens',
    name: 'batch',
    meaning: 'Several sentences that go through the model together. They share its weights and never see each other.',
  },
  tensor: {
    chapter: 'explore',
    name: 'tensor',
    meaning:
      'An array of numbers with any number of axes. A vector has one axis and a matrix two; the shape lists the size of each.',
  },
  vector: { chapter: 'embedding', name: 'vector', meaning: 'A list of numbers. Inside the model every token is one.' },
  width: {
    chapter: 'embedding',
    name: 'width (d~model~)',
    meaning: 'How many numbers stand for one token. It is the same from the embedding to the last layer.',
  },
  embedding: {
    chapter: 'embedding',
    name: 'embedding',
    meaning: 'A token’s vector, looked up by id in a table that is learned in training.',
  },
  cosine: {
    chapter: 'embedding',
    name: 'cosine similarity',
    meaning:
      'The dot product of two vectors, each scaled to length 1. It is 1 for the same direction, 0 at a right angle and −1 for opposite directions.',
  },
  position: {
    chapter: 'position',
    name: 'positional encoding',
    meaning:
      'A fixed pattern of sines and cosines, different for each position, that is added to the embedding so that word order can matter.',
  },
  'dot-product': {
    chapter: 'attention',
    name: 'dot product',
    meaning:
      'Multiply two vectors entry by entry, and add up the products. It is large when both are long and point the same way.',
  },
  linear: {
    chapter: 'attention',
    name: 'linear layer',
    meaning:
      'Multiplies a vector by a learned matrix and adds a learned bias. Each output is a weighted sum of all the inputs.',
  },
  attention: {
    chapter: 'attention',
    name: 'attention',
    meaning:
      'Each token scores every token, turns the scores into weights that sum to 1, and takes that mixture of their values.',
  },
  query: {
    chapter: 'attention',
    name: 'query',
    meaning: 'The vector with which a token asks. Its dot product with each key gives a score.',
  },
  key: {
    chapter: 'attention',
    name: 'key',
    meaning: 'The vector by which a token is found. Queries are matched against it.',
  },
  value: {
    chapter: 'attention',
    name: 'value',
    meaning: 'The content that a token passes on to whichever tokens attend to it.',
  },
  softmax: {
    chapter: 'attention',
    name: 'softmax',
    meaning: 'Raises e to each score and divides by the total, giving numbers from 0 to 1 that sum to 1.',
  },
  dropout: {
    chapter: 'attention',
    name: 'dropout',
    meaning:
      'In training, sets each number to 0 with chance p and multiplies the rest by 1/(1 − p), so that the model cannot lean on any one of them.',
  },
  'self-attention': {
    chapter: 'attention',
    name: 'self-attention',
    meaning: 'Attention whose queries, keys and values all come from the same sequence.',
  },
  'cross-attention': {
    chapter: 'decoder',
    name: 'cross-attention',
    meaning:
      'Attention from the decoder to the encoder: queries come from the output so far, and keys and values from the encoder’s result.',
  },
  mask: {
    chapter: 'masks',
    name: 'mask',
    meaning: 'A table of which keys each query may see. Here 0 hides: that score becomes −10^9^ before softmax.',
  },
  causal: {
    chapter: 'masks',
    name: 'causal mask',
    meaning: 'The mask that lets a position see itself and everything before it, and nothing after.',
  },
  broadcasting: {
    chapter: 'masks',
    name: 'broadcasting',
    meaning:
      'Repeating a tensor along an axis that is missing or has size 1, so that it fits a larger one. Axes are matched from the right.',
  },
  head: {
    chapter: 'heads',
    name: 'head',
    meaning:
      'One of several attentions that run side by side, each on its own slice of the queries, keys and values. The slice’s width is d~k~.',
  },
  'feed-forward': {
    chapter: 'feed-forward',
    name: 'feed-forward layer',
    meaning: 'Two linear layers with a ReLU between them, applied to each token by itself.',
  },
  relu: { chapter: 'feed-forward', name: 'ReLU', meaning: 'Keeps a positive number, and turns a negative one into 0.' },
  norm: {
    chapter: 'norm',
    name: 'layer normalisation',
    meaning:
      'Shifts and scales one token’s vector to mean 0 and standard deviation 1, then applies a learned gain and bias.',
  },
  residual: {
    chapter: 'norm',
    name: 'residual connection',
    meaning: 'Adds a sublayer’s output to its input, so that the sublayer only has to learn a correction.',
  },
  sublayer: {
    chapter: 'norm',
    name: 'sublayer',
    meaning: 'An attention or a feed-forward layer, together with its norm and its residual connection.',
  },
  layer: {
    chapter: 'encoder',
    name: 'layer',
    meaning: 'One round of attention and feed-forward. Layers have the same design, and each has its own weights.',
  },
  encoder: {
    chapter: 'encoder',
    name: 'encoder',
    meaning:
      'The stack of layers that reads the source and gives each of its tokens a vector that depends on the whole sentence.',
  },
  decoder: {
    chapter: 'decoder',
    name: 'decoder',
    meaning:
      'The stack of layers that writes the output one token at a time, looking at what it has written and at the encoder’s result.',
  },
  'teacher-forcing': {
    chapter: 'decoder',
    name: 'teacher forcing',
    meaning:
      'Feeding the decoder the right earlier tokens in place of its own guesses, so that all positions are computed in one pass.',
  },
  cache: {
    chapter: 'decoder',
    name: 'key-value cache',
    meaning:
      'The keys and values of earlier positions, kept so that each new token costs one position’s work. It relies on the causal mask.',
  },
  logit: {
    chapter: 'output',
    name: 'logit',
    meaning: 'The raw score of one token of the vocabulary, before softmax makes it a probability.',
  },
  greedy: { chapter: 'output', name: 'greedy decoding', meaning: 'Taking the most probable token at every step.' },
  temperature: {
    chapter: 'output',
    name: 'temperature',
    meaning:
      'A number that divides the logits before sampling. Below 1 it favours the likeliest tokens more, and above 1 less.',
  },
  'top-k': { chapter: 'output', name: 'top-k', meaning: 'Sampling from only the k most probable tokens.' },
  'top-p': {
    chapter: 'output',
    name: 'top-p',
    meaning: 'Sampling from the fewest most probable tokens whose probabilities add up to at least p.',
  },
  beam: {
    chapter: 'output',
    name: 'beam search',
    meaning: 'Keeping the best few partial outputs at every step, and choosing among them at the end.',
  },
  parameter: {
    chapter: 'training',
    name: 'parameter',
    meaning:
      'A number that training adjusts, in an embedding table, matrix, bias or gain. Also called a weight; an attention weight is not one.',
  },
  activation: {
    chapter: 'explore',
    name: 'activation',
    meaning:
      'A number computed from the input on its way through the model. It changes with the sentence; a parameter does not.',
  },
  loss: {
    chapter: 'training',
    name: 'loss',
    meaning:
      'How wrong the model is: −ln of the probability that it gave the right token, averaged over tokens. Also called cross-entropy.',
  },
  gradient: {
    chapter: 'training',
    name: 'gradient',
    meaning: 'For each number in the model, how fast the loss would rise if that number rose.',
  },
  backpropagation: {
    chapter: 'training',
    name: 'backpropagation',
    meaning: 'Working out every gradient by applying the chain rule from the loss back to the input.',
  },
  'learning-rate': {
    chapter: 'training',
    name: 'learning rate',
    meaning: 'The factor that sets how far parameters move in one step.',
  },
  'warm-up': {
    chapter: 'training',
    name: 'warm-up',
    meaning: 'Raising the learning rate gradually from 0 over the first steps.',
  },
  adam: {
    chapter: 'training',
    name: 'Adam',
    meaning:
      'The update rule: each parameter moves against a running mean of its gradient, divided by the root of a running mean of its square.',
  },
  nan: {
    chapter: 'mistakes',
    name: 'NaN',
    meaning: '“Not a number”, the result of 0/0 or ∞ − ∞. Any sum or product with a NaN in it is NaN.',
  },
};
