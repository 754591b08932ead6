/** Turns a choice of model into a model in the core. */
import type { Core } from '../../engine/core.ts';
import { Model } from '../../engine/model.ts';
import { Problem, type ProblemReport } from '../../engine/problem.ts';
import type { ModelConfig } from '../../engine/types.ts';
import { readModelFile } from '../../files/model-file.ts';
import { OpenedModel } from '../../files/opened-model.ts';
import { idVocabulary } from '../../files/vocabulary.ts';
import type { BundledName, ModelChoice } from '../state.ts';
import type { StagedModel } from './scene.ts';

export type StoredChoice = Extract<ModelChoice, { kind: 'bundled' | 'held' }>;
/** The model's file, or why it cannot be had. */
export type FetchModel = (choice: StoredChoice) => Promise<Blob | ProblemReport>;

const ENGLISH = [
  'She bought a red car yesterday.',
  'The cat is sleeping on the bed.',
  'Where is the train station?',
  'I do not know why he is angry.',
  'My brother gave me a small black dog.',
];
const EXAMPLES: Readonly<Record<BundledName, readonly string[]>> = {
  'en-fr': ENGLISH,
  'en-zh': ENGLISH,
  pocket: ['3 1 4 1 5', '2 7 1 8', '9 0 2 1 0 6 4'],
};

const MAX_LENGTH = 60;
const FULL_SIZE: ModelConfig = {
  width: 512,
  heads: 8,
  feedForward: 1024,
  encoderLayers: 6,
  decoderLayers: 6,
  sourceVocabulary: 1000,
  targetVocabulary: 4345,
  maxLength: MAX_LENGTH,
};

/** A staged model, and how to give its memory back once no scene uses it. */
export interface Loan extends StagedModel {
  release(): void;
}

export class Models {
  readonly #core: Core;
  readonly #fetch: FetchModel;
  /** The bundled models are small, so they stay. */
  readonly #bundled = new Map<BundledName, OpenedModel>();

  constructor(core: Core, fetch: FetchModel) {
    this.#core = core;
    this.#fetch = fetch;
  }

  async open(choice: ModelChoice): Promise<Loan> {
    switch (choice.kind) {
      case 'bundled':
        return { opened: await this.#keep(choice.name), trained: true, examples: EXAMPLES[choice.name], release() {} };
      case 'held': {
        const opened = await this.#read(choice);
        const examples = opened.provenance.examples?.length ? opened.provenance.examples : [anyText(opened)];
        return { opened, trained: true, examples, release: () => opened.free() };
      }
      case 'full-size': {
        const target = idVocabulary({ start: 1 });
        const opened = new OpenedModel(new Model(this.#core, FULL_SIZE).initialise(0), { target });
        const examples = ['100 2 421 600 | 500 888 421 615'];
        return { opened, trained: false, examples, exampleTarget: '1 2 3 4 | 5 6 7 8', release: () => opened.free() };
      }
      case 'random': {
        // It borrows the translator's vocabularies, so that the two can be compared on the same sentence.
        const { model: translator, source, target } = await this.#keep('en-fr');
        const { width, heads, feedForward, layers, seed } = choice;
        const sizes = {
          width,
          heads,
          feedForward,
          encoderLayers: layers,
          decoderLayers: layers,
          maxLength: MAX_LENGTH,
        };
        const model = new Model(this.#core, { ...translator.config, ...sizes }).initialise(seed);
        const opened = new OpenedModel(model, { source, target });
        return { opened, trained: false, examples: ENGLISH, release: () => model.free() };
      }
    }
  }

  async #keep(name: BundledName): Promise<OpenedModel> {
    const opened = this.#bundled.get(name) ?? (await this.#read({ kind: 'bundled', name }));
    this.#bundled.set(name, opened);
    return opened;
  }

  async #read(choice: StoredChoice): Promise<OpenedModel> {
    const file = await this.#fetch(choice);
    if ('words' in file) throw new Problem(file.code, file.words);
    return readModelFile(this.#core, new Uint8Array(await file.arrayBuffer()));
  }
}

/** A few ordinary tokens of the model's own, for a model that brings no example. */
function anyText({ model, source }: OpenedModel): string {
  const special = [source.start, source.end, source.padding, source.unknown];
  const first = Array.from({ length: Math.min(model.config.sourceVocabulary, 9) }, (_, id) => id);
  const ordinary = first.filter((id) => !special.includes(id));
  return source.decode(ordinary.slice(-Math.max(1, Math.min(4, model.config.maxLength - 2))));
}
