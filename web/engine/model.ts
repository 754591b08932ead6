import { writeBatch, writeSentences } from './batch.ts';
import { writeConditions } from './conditions.ts';
import { type Core, whole } from './core.ts';
import { coreProblem } from './problems/index.ts';
import { Tape } from './tape.ts';
import {
  DEFAULT_SWITCHES,
  type Generation,
  type GenerationInput,
  INITIALISATIONS,
  type Initialisation,
  type ModelConfig,
  type RunInput,
  STRATEGIES,
  type Switches,
} from './types.ts';

const CONFIG = {
  width: 'int',
  heads: 'int',
  feedForward: 'int',
  encoderLayers: 'int',
  decoderLayers: 'int',
  sourceVocabulary: 'int',
  targetVocabulary: 'int',
  maxLength: 'int',
} as const;
const PARAMETERS = { values: 'pointer', count: 'int' } as const;
const DECODING = {
  strategy: STRATEGIES,
  start: 'int',
  end: 'int',
  maxTokens: 'int',
  beams: 'int',
  temperature: 'float',
  topK: 'int',
  topP: 'float',
  seed: 'seed',
  candidates: 'int',
  noCache: 'bool',
  forcedCount: 'int',
  forced: 'pointer',
} as const;
const GENERATION = {
  tokenCount: 'int',
  tokens: 'pointer',
  finished: 'bool',
  usedCache: 'bool',
  candidateCount: 'int',
  candidates: 'pointer',
} as const;
const CANDIDATE = {
  step: 'int',
  parent: 'int',
  token: 'int',
  probability: 'float',
  chance: 'float',
  score: 'float',
  kept: 'bool',
  onPath: 'bool',
} as const;

/** Every tensor of one forward pass. It reads its model's weights, so free it first. */
export class Run extends Tape {
  constructor(core: Core) {
    super(core, core.checked('gf_tape_create'));
  }

  free(): void {
    this.core.call('gf_tape_free', this.pointer);
  }
}

/** An encoder-decoder Transformer. It lives in the core's memory until `free`. */
export class Model {
  readonly core: Core;
  readonly pointer: number;
  readonly config: Readonly<ModelConfig>;
  /** The parameters and the two positional tables. */
  readonly weights: Tape;
  /** What runs use unless told otherwise. */
  switches: Readonly<Switches>;

  /** Every parameter starts at 0: call `initialise`, or `write` each one. */
  constructor(core: Core, config: ModelConfig, switches: Partial<Switches> = {}) {
    this.core = core;
    this.config = { ...config };
    this.switches = { ...DEFAULT_SWITCHES, ...switches };
    this.pointer = core.scratch((scratch) => core.checked('gf_model_create', scratch.struct(CONFIG, config)));
    this.weights = new Tape(core, core.call('gf_model_weights', this.pointer));
  }

  /** Throws the `Problem` that building this model would, without building it. */
  static countParameters(core: Core, config: ModelConfig): number {
    return core.scratch((scratch) => core.checked('gf_count_parameters', scratch.struct(CONFIG, config)));
  }

  initialise(seed: number, kind: Initialisation = 'sound'): this {
    this.core.checked('gf_model_initialise', this.pointer, seed, INITIALISATIONS.indexOf(kind));
    return this;
  }

  /** Replaces a weight. `values` is row-major, in PyTorch's shape: a linear layer's is [outputs, inputs]. */
  write(name: string, values: ArrayLike<number>): void {
    this.weights.replace(name, values);
  }

  /** A copy of all the parameters, for `restore` on a model of the same sizes. The order is not for files. */
  snapshot(): Float32Array<ArrayBuffer> {
    return this.#parameters().slice();
  }

  restore(snapshot: Float32Array): this {
    const parameters = this.#parameters();
    if (snapshot.length !== parameters.length) {
      throw coreProblem({
        code: 'wrong_size',
        subject: 'snapshot',
        value: snapshot.length,
        low: 0,
        high: parameters.length,
      });
    }
    parameters.set(snapshot);
    return this;
  }

  #parameters(): Float32Array<ArrayBuffer> {
    const { values, count } = this.core.struct(PARAMETERS, this.core.call('gf_model_parameters', this.pointer));
    return new Float32Array(this.core.buffer, values, count);
  }

  /** Runs the model. Passing an earlier run as `into` reuses its memory; bad input leaves it as it was. */
  run(input: RunInput, into?: Run): Run {
    const { core } = this;
    const run = into ?? new Run(core);
    try {
      core.scratch((scratch) => {
        const batch = writeBatch(scratch, input);
        core.checked('gf_run', run.pointer, this.pointer, batch, writeConditions(scratch, this.switches, input));
      });
    } catch (error) {
      if (!into) run.free();
      throw error;
    }
    return run;
  }

  /** Writes an output for one source sentence, token by token. */
  generate(input: GenerationInput): Generation {
    const { core } = this;
    const forced = (input.forced ?? []).map((token) => whole('target', token));
    const result = core.scratch((scratch) => {
      const decoding = scratch.struct(DECODING, {
        strategy: input.strategy ?? 'greedy',
        start: input.start ?? 1,
        end: input.end ?? 2,
        maxTokens: input.maxTokens ?? this.config.maxLength,
        beams: input.beams ?? 4,
        temperature: input.temperature ?? 1,
        topK: input.topK ?? 0,
        topP: input.topP ?? 1,
        seed: input.samplingSeed ?? 0,
        candidates: input.candidates ?? 0,
        noCache: input.noCache ?? false,
        forcedCount: forced.length,
        forced: scratch.ints(forced),
      });
      const source = writeSentences(scratch, 'source', [input.source], input.padSourceTo);
      const conditions = writeConditions(scratch, this.switches, input);
      return core.struct(GENERATION, core.checked('gf_generate', this.pointer, source, decoding, conditions));
    });
    return {
      tokens: [...core.ints(result.tokens, result.tokenCount)],
      finished: result.finished,
      usedCache: result.usedCache,
      candidates: core.structs(CANDIDATE, result.candidates, result.candidateCount),
    };
  }

  free(): void {
    this.core.call('gf_model_free', this.pointer);
  }
}
