/** The plain data that goes into and comes out of the engine. All of it survives `postMessage`. */

export interface ModelConfig {
  width: number;
  heads: number;
  feedForward: number;
  encoderLayers: number;
  decoderLayers: number;
  sourceVocabulary: number;
  targetVocabulary: number;
  maxLength: number;
}

// Each list is in the order of its C enum.
export const NORM_ORDERS = ['pre', 'post'] as const;
export const NORM_FORMULAS = ['sample', 'pytorch'] as const;
export const MASK_KINDS = ['tril', 'triu', 'zeros', 'none'] as const;
export const MASK_FILLS = ['-1e9', '0', '-infinity'] as const;
export const INITIALISATIONS = ['sound', 'large-embeddings', 'cloned'] as const;
export const OVERRIDE_ACTIONS = ['set', 'bypass', 'tril', 'triu'] as const;
export const STRATEGIES = ['greedy', 'beam', 'sample'] as const;
export const TENSOR_KINDS = ['activation', 'parameter', 'buffer'] as const;
export const AXES = [
  'batch',
  'source', // a position in the source sentence
  'target', // a position in the decoder's input
  'width',
  'head',
  'head_width',
  'hidden', // a unit of the feed-forward layer
  'source_vocabulary',
  'target_vocabulary',
  'position', // a row of the positional table
] as const;

export type MaskKind = (typeof MASK_KINDS)[number];
export type Initialisation = (typeof INITIALISATIONS)[number];
export type Axis = (typeof AXES)[number];

/** How the weights are wired together. A model file records the switches that it was trained under. */
export interface Switches {
  normOrder: (typeof NORM_ORDERS)[number];
  /** `sample` divides by n - 1 and adds 1e-6 to the root; `pytorch` divides by n and adds 1e-5 under it. */
  normFormula: (typeof NORM_FORMULAS)[number];
  /** The pattern of the decoder's self-attention mask. */
  mask: MaskKind;
  maskDiagonal: number;
  /** Reads that pattern with the opposite polarity: 1 hides. */
  maskInverted: boolean;
  maskFill: (typeof MASK_FILLS)[number];
  noPaddingMask: boolean;
  noEmbeddingScale: boolean;
  noPositions: boolean;
  noAttentionScale: boolean;
  noResiduals: boolean;
  /** Reshapes straight to [batch, head, token, head_width], which mixes up tokens and heads. */
  noHeadTranspose: boolean;
}

export const DEFAULT_SWITCHES: Readonly<Switches> = {
  normOrder: 'pre',
  normFormula: 'sample',
  mask: 'tril',
  maskDiagonal: 0,
  maskInverted: false,
  maskFill: '-1e9',
  noPaddingMask: false,
  noEmbeddingScale: false,
  noPositions: false,
  noAttentionScale: false,
  noResiduals: false,
  noHeadTranspose: false,
};

/** A change to a tensor, made as soon as it is computed. The model's own weights are never touched. */
export interface Override {
  /** An activation or a weight. `*` stands for one part of the name: `decoder.*.self_attention.mask`. */
  tensor: string;
  /** One entry per axis; `null`, or a missing entry, means the whole axis. A place past the end is passed over. */
  index?: readonly (number | null)[];
  /**
   * `set` writes `value`. `bypass` copies the op's input number `value`, undoing the op (a residual sum's input 0 is
   * the stream, 1 the branch). `tril` and `triu` write that pattern of ones and zeros with `value` as the diagonal.
   */
  action: (typeof OVERRIDE_ACTIONS)[number];
  value: number;
}

/** What a run or a generation does differently from the model as saved. */
export interface Conditions {
  switches?: Partial<Switches>;
  /** The rate. Off (0) by default. */
  dropout?: number;
  /** Decides which cells dropout removes. */
  seed?: number;
  overrides?: readonly Override[];
}

export interface RunInput extends Conditions {
  /** Token ids, a row per sentence. Shorter rows are padded with id 0, and the padding is masked. */
  source: readonly (readonly number[])[];
  target: readonly (readonly number[])[];
  /** Pads every source row to at least this length. */
  padSourceTo?: number;
  /** The decoder's own mask in place of the switches' pattern: [heads, T, T] or [T, T], flat. 0 hides. */
  mask?: ArrayLike<number>;
  /** The right next token for each target position. With labels the run also has a loss and every gradient. */
  labels?: readonly (readonly number[])[];
}

export interface TensorInfo {
  name: string;
  kind: (typeof TENSOR_KINDS)[number];
  /** The op that made it: a file of c/ops/. */
  op: string;
  shape: number[];
  axes: Axis[];
  /** Names of the op's inputs. */
  inputs: string[];
  overridden: boolean;
}

/** Per axis: one place (the axis is dropped), a half-open range (clipped to the axis), or `null` for all of it. */
export type Selection = readonly (number | readonly [start: number, end: number] | null)[];

/** A copy of part of a tensor. */
export interface Slice {
  tensor: TensorInfo;
  /** Where the first value lies in the tensor, with an entry for every axis of the tensor. */
  origin: number[];
  /** Which of the tensor's axes the slice kept, and its size along each. */
  kept: number[];
  shape: number[];
  /** Row-major. */
  values: Float32Array;
  /** The range of the finite values, leaving out masked scores of -1e9. Both are 0 where there are none. */
  low: number;
  high: number;
}

export interface Cell {
  tensor: string;
  index: number[];
}

/** A number in a formula. With a `cell` it can be explained in turn. */
export interface Operand {
  value: number;
  cell?: Cell;
}

export interface Explanation {
  cell: Cell;
  op: string;
  value: number;
  /** An override wrote this cell: the facts and terms say what the op alone would have given. */
  overridden: boolean;
  /** The named numbers of the op's formula; see docs/tensors.md. */
  facts: Record<string, Operand>;
  /** The summands of the op's sum, if it has one, in order. */
  terms: { left: Operand; right?: Operand; value: number }[];
}

export interface Decoding {
  strategy?: (typeof STRATEGIES)[number];
  /** For `beam`; 4 by default. */
  beams?: number;
  /** For `sample`. A `topK` of 0 and a `topP` of 1 cut nothing. */
  temperature?: number;
  topK?: number;
  topP?: number;
  samplingSeed?: number;
  /** The model's `maxLength` by default. */
  maxTokens?: number;
  /** The first tokens of the output, taken whatever the model thinks of them. */
  forced?: readonly number[];
  /** How many alternatives to keep at each step, for drawing. None by default. */
  candidates?: number;
}

export interface GenerationInput extends Conditions, Decoding {
  source: readonly number[];
  padSourceTo?: number;
  /** The decoder's first input; 1 by default, as in our tokenizer. */
  start?: number;
  /** The token that ends the output; 2 by default, and -1 for none. */
  end?: number;
  /** Runs the whole prefix again at each step even where the cache would give the same. */
  noCache?: boolean;
}

/** One token that was considered at one step. With beam search these form a tree. */
export interface Candidate {
  step: number;
  /** The index of the candidate that it follows, or -1 at step 0. */
  parent: number;
  token: number;
  /** What the model gave it. */
  probability: number;
  /** Its chance of being drawn after temperature, top-k and top-p; equal to `probability` unless sampling. */
  chance: number;
  /** The log-probability of the path that ends here. */
  score: number;
  /** It was chosen, or stayed in the beam. */
  kept: boolean;
  /** It is part of the output. */
  onPath: boolean;
}

export interface Generation {
  /** Without the start token, and with the end token if the model wrote it. */
  tokens: number[];
  finished: boolean;
  usedCache: boolean;
  /** By step, then best first. Every kept token is here, however few `candidates` were asked for. */
  candidates: Candidate[];
}
