import { Model } from '../engine/model.ts';
import { coreProblem } from '../engine/problems/index.ts';
import type { Generation, GenerationInput, ModelConfig, Switches } from '../engine/types.ts';
import { idVocabulary, NO_TOKEN, type Vocabulary } from './vocabulary.ts';

export type Side = 'source' | 'target';

/** Where a model came from. Further keys are kept as they are. */
export interface Provenance {
  name?: string;
  /** The command that trained it. */
  command?: string;
  /** The credit for its training data. */
  data?: string;
  /** The built-in task that it learned, if any. */
  task?: string;
  steps?: number;
  scores?: Record<string, number>;
  /** Inputs that show it at work. */
  examples?: string[];
  [more: string]: unknown;
}

export type GenerationOptions = Omit<GenerationInput, 'source' | 'start' | 'end'>;

export interface Translation {
  text: string;
  /** The encoder's input. */
  source: number[];
  /** The decoder's input at the last step: the start token, then the output without its last token. */
  target: number[];
  generation: Generation;
}

/** An opened model as plain data, which survives `postMessage`. */
export interface ModelSummary {
  config: ModelConfig;
  switches: Switches;
  provenance: Provenance;
  parameters: number;
  start: number;
  end: number;
  vocabulary: Record<Side, Vocabulary['kind']>;
}

/** The decoder's first input where none was chosen. It is our own tokenizer's. */
export const USUAL_START = 1;

const present = (id: number): number[] => (id === NO_TOKEN ? [] : [id]);

/** A model together with its way between text and ids, and its provenance. It owns all of them until `free`. */
export class OpenedModel {
  readonly model: Model;
  readonly source: Vocabulary;
  readonly target: Vocabulary;
  provenance: Provenance;
  /** The decoder's first input. */
  readonly start: number;
  /** The token that ends an output, or `NO_TOKEN`. */
  readonly end: number;

  /** A side without a vocabulary takes token ids. */
  constructor(model: Model, vocabularies: Partial<Record<Side, Vocabulary>> = {}, provenance: Provenance = {}) {
    this.model = model;
    this.source = vocabularies.source ?? idVocabulary();
    this.target = vocabularies.target ?? idVocabulary();
    this.provenance = provenance;
    this.start =
      this.target.start === NO_TOKEN ? Math.min(USUAL_START, model.config.targetVocabulary - 1) : this.target.start;
    this.end = this.target.end;
  }

  /** What the encoder gets for this text. With our tokenizer that is its ids and then the end token. */
  sourceIds(text: string): number[] {
    const { start, end, wrap } = this.source;
    const ids = this.source.encode(text);
    if (ids.length === 0) throw coreProblem({ code: 'empty_input', subject: 'source', value: 0, low: 0, high: 0 });
    return [...(wrap === 'both' ? present(start) : []), ...ids, ...(wrap === 'none' ? [] : present(end))];
  }

  /** What the decoder gets under teacher forcing: the start token, then the text. Typed ids are taken as they are. */
  targetIds(text: string): number[] {
    const ids = this.target.encode(text);
    return this.target.kind === 'ids' || ids[0] === this.start ? ids : [this.start, ...ids];
  }

  labels(side: Side, ids: readonly number[]): string[] {
    return ids.map((id) => this[side].label(id));
  }

  /** With no end token to stop at, the output is as long as the source unless `maxTokens` says otherwise. */
  generate(source: readonly number[], options: GenerationOptions = {}): Generation {
    const { start, end } = this;
    const unended = end === NO_TOKEN ? Math.max(1, source.length, options.forced?.length ?? 0) : Infinity;
    const maxTokens = options.maxTokens ?? Math.min(unended, this.model.config.maxLength);
    return this.model.generate({ ...options, source, start, end, maxTokens });
  }

  translate(text: string, options: GenerationOptions = {}): Translation {
    const source = this.sourceIds(text);
    const generation = this.generate(source, options);
    const { tokens, finished } = generation;
    const target = [this.start, ...tokens.slice(0, -1)];
    return { text: this.target.decode(finished ? tokens.slice(0, -1) : tokens), source, target, generation };
  }

  summary(): ModelSummary {
    const { core, config, switches } = this.model;
    return {
      config,
      switches,
      provenance: this.provenance,
      parameters: Model.countParameters(core, config),
      start: this.start,
      end: this.end,
      vocabulary: { source: this.source.kind, target: this.target.kind },
    };
  }

  free(): void {
    this.model.free();
    // Both sides may share one tokenizer.
    if (this.source.tokenizer !== this.target.tokenizer) this.source.free();
    this.target.free();
  }
}
