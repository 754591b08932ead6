import { Board } from '../../engine/board.ts';
import type { Core } from '../../engine/core.ts';
import type { Model, Run } from '../../engine/model.ts';
import { Problem } from '../../engine/problem.ts';
import type { Tape } from '../../engine/tape.ts';
import type {
  Conditions,
  Generation,
  ModelConfig,
  RunInput,
  Selection,
  Slice,
  Switches,
  TensorInfo,
} from '../../engine/types.ts';
import type { ModelSummary, OpenedModel, Side } from '../../files/opened-model.ts';
import { hiddenConditions } from '../chapters/mistakes/cards.ts';
import { keyOf, type SceneInputs } from '../state.ts';
import { idsOf, NOTHING, PAD, readsIds, splitSentences, type Token, tokenOf, unknownPieces } from './sentences.ts';

/** One sentence of the batch. Each list is as long as its axis of the run, so it may end in padding. */
export interface SentenceView {
  /** What the encoder reads. */
  source: Token[];
  /** What the decoder reads: the start token, then the output shifted by one. */
  decoderInput: Token[];
  /** The token that follows each of those: the model's output, or the reader's own target. */
  predicted: Token[];
  /** What the model wrote by itself, with its end token if it got that far. */
  output: Token[];
  outputText: string;
  finished: boolean;
}

/** What the page knows of the scene without asking. The sentence's own fields are those of the one being shown. */
export interface SceneView extends SentenceView {
  inputs: SceneInputs;
  summary: ModelSummary;
  config: ModelConfig;
  /** The model's own switches with the reader's changes on top. */
  switches: Switches;
  trained: boolean;
  /** The text as typed, or the model's example. */
  text: string;
  examples: readonly string[];
  readsIds: boolean;
  ownTarget: boolean;
  /** Characters or words of the text that the model has never seen. */
  unknown: string[];
  sentence: number;
  batch: SentenceView[];
}

/** A model, and what it reads when the reader has typed nothing of their own. */
export interface StagedModel {
  opened: OpenedModel;
  trained: boolean;
  examples: readonly string[];
  /** What the decoder is fed along with the first example. */
  exampleTarget?: string;
}

/** The boards that queries have written. They outlive scenes, so that the inspector can explain their cells. */
export class Boards {
  readonly held = new Map<string, Board>();
  revision = 0;
}

/** A slider asks again and again for the same generations beside its own, so the latest few are kept. */
const KEPT_GENERATIONS = 12;

const longest = (rows: readonly (readonly unknown[])[]): number => Math.max(...rows.map((row) => row.length));
const padded = (tokens: Token[], length: number): Token[] => Array.from({ length }, (_, place) => tokens[place] ?? PAD);

/** The model at work on the reader's input: what it writes, and one teacher-forced run over that. Queries start here. */
export class Scene {
  readonly core: Core;
  readonly opened: OpenedModel;
  readonly model: Model;
  readonly conditions: Conditions;
  /** What `run` was given: the whole batch, and the conditions. */
  readonly input: RunInput;
  readonly run: Run;
  /** Of the sentence being shown, without candidates. */
  readonly generation: Generation;
  readonly view: SceneView;
  readonly #staged: StagedModel;
  readonly #boards: Boards;
  readonly #generated = new Map<string, Generation>();

  /** Takes over the memory of `into`, an earlier run, unless it throws. */
  constructor(staged: StagedModel, inputs: SceneInputs, boards: Boards, into?: Run) {
    const { opened } = staged;
    this.#staged = staged;
    this.#boards = boards;
    this.opened = opened;
    this.model = opened.model;
    this.core = opened.model.core;
    const { dropout, dropoutSeed: seed, overrides } = inputs;
    const hidden = hiddenConditions(inputs.hunt);
    const switches = { ...hidden.switches, ...inputs.switches };
    this.conditions = { switches, dropout: dropout || (hidden.dropout ?? 0), seed, overrides };

    const text = inputs.text ?? staged.examples[0] ?? '';
    const targetText = inputs.target.trim() || (inputs.text === null && staged.exampleTarget) || '';
    const source = this.#rows('source', text, inputs.ids);
    const given = targetText ? this.#rows('target', targetText, inputs.ids) : [];
    if (given.length > source.length) throw tooManyTargets(given.length, source.length);
    const sentence = Math.min(inputs.sentence, source.length - 1);
    const padSourceTo = longest(source) + inputs.padding;

    const generations = source.map((ids, row) => {
      const forced = row === sentence ? inputs.forced : [];
      const maxTokens = this.outputLimit(ids.length, forced.length);
      return opened.generate(ids, { ...this.conditions, ...inputs.decoding, padSourceTo, forced, maxTokens });
    });
    const target = generations.map(({ tokens }, row) => given[row] ?? [opened.start, ...tokens.slice(0, -1)]);
    this.input = { ...this.conditions, source, target, padSourceTo };
    this.run = this.model.run(this.input, into);
    this.generation = generations[sentence] as Generation;

    const batch = generations.map(({ tokens, finished }, row): SentenceView => {
      const output = this.tokens('target', tokens);
      const decoderInput = this.tokens('target', target[row] ?? []);
      const last = opened.end >= 0 ? this.token('target', opened.end) : NOTHING;
      return {
        source: padded(this.tokens('source', source[row] ?? []), padSourceTo),
        decoderInput: padded(decoderInput, longest(target)),
        predicted: padded(given[row] ? [...decoderInput.slice(1), last] : output, longest(target)),
        output,
        outputText: opened.target.decode(finished ? tokens.slice(0, -1) : tokens),
        finished,
      };
    });
    const asIds = readsIds(opened, 'source', inputs.ids);
    const hasUnknown = !asIds && source.some((ids) => ids.includes(opened.source.unknown));
    this.view = {
      ...(batch[sentence] as SentenceView),
      inputs,
      summary: opened.summary(),
      config: this.model.config,
      switches: { ...this.model.switches, ...switches },
      trained: staged.trained,
      text,
      examples: staged.examples,
      readsIds: asIds,
      ownTarget: given[sentence] !== undefined,
      unknown: hasUnknown ? unknownPieces(opened, splitSentences(text, false).join(' ')) : [],
      sentence,
      batch,
    };
  }

  /** The ids of the source sentence being shown, without padding. */
  get sourceIds(): number[] {
    return [...(this.input.source[this.view.sentence] ?? [])];
  }

  /** Like `run.read`, for the sentence being shown: leave the batch axis out of `selection`. */
  read(name: string, selection: Selection = []): Slice {
    const tape = this.tapeOf(name);
    const batched = tape === this.run && tape.info(name).axes[0] === 'batch';
    return tape.read(name, batched ? [this.view.sentence, ...selection] : selection);
  }

  /** The run, which also finds the weights, unless the tensor is on a board. */
  tapeOf(name: string): Tape {
    if (this.run.has(name)) return this.run;
    return [...this.#boards.held.values()].findLast((board) => board.has(name)) ?? this.run;
  }

  /** Whose vocabulary this axis of one of the model's tensors runs over, if any. */
  vocabularyAlong({ name, axes }: TensorInfo, axis: number): Side | undefined {
    const side = (['source', 'target'] as const).find((each) => axes[axis] === `${each}_vocabulary`);
    return this.run.has(name) ? side : undefined;
  }

  token(side: Side, id: number): Token {
    return tokenOf(this.opened, side, id);
  }

  tokens(side: Side, ids: ArrayLike<number>): Token[] {
    return Array.from(ids, (id) => this.token(side, id));
  }

  /** An untrained or damaged model never stops by itself, so its output is cut where no good answer would reach. */
  outputLimit(sourceLength: number, forced = 0): number {
    const enough = this.#staged.trained && this.opened.end >= 0 ? 2 * sourceLength + 10 : sourceLength;
    return Math.min(this.model.config.maxLength, Math.max(enough, forced + 1));
  }

  /** Generates again for the sentence being shown, as the scene did but for `options`. */
  generate(options: Parameters<OpenedModel['generate']>[1] = {}): Generation {
    const { sourceIds } = this;
    const { decoding, forced } = this.view.inputs;
    const own = {
      padSourceTo: this.view.source.length,
      forced,
      maxTokens: this.outputLimit(sourceIds.length, forced.length),
    };
    const key = keyOf(options);
    const generation =
      this.#generated.get(key) ??
      this.opened.generate(sourceIds, { ...this.conditions, ...decoding, ...own, ...options });
    this.#generated.delete(key);
    this.#generated.set(key, generation);
    for (const old of [...this.#generated.keys()].slice(0, -KEPT_GENERATIONS)) this.#generated.delete(old);
    return generation;
  }

  /** Lends `use` a second run: the same tokens and conditions, but for `changes`. */
  withRun<Result>(changes: Partial<RunInput>, use: (run: Run) => Result): Result {
    return lend(this.model.run({ ...this.input, ...changes }), use);
  }

  /** Lends `use` the scene that this model would give for other inputs, such as another text. */
  withScene<Result>(changes: Partial<Omit<SceneInputs, 'model'>>, use: (scene: Scene) => Result): Result {
    const fresh = 'text' in changes ? { target: '', sentence: 0, forced: [] } : {};
    return lend(new Scene(this.#staged, { ...this.view.inputs, ...fresh, ...changes }, this.#boards), use);
  }

  /** An empty board that replaces the last one of this name. Start its tensors' names with `name`, too. */
  board(name: string, capacity?: number): Board {
    const board = new Board(this.core, capacity);
    const { held } = this.#boards;
    held.get(name)?.free();
    held.delete(name);
    held.set(name, board);
    this.#boards.revision++;
    return board;
  }

  /** Lends `use` a board for working whose cells nobody will inspect. */
  withBoard<Result>(use: (board: Board) => Result, capacity?: number): Result {
    return lend(new Board(this.core, capacity), use);
  }

  free(): void {
    this.run.free();
  }

  #rows(side: Side, text: string, ids: boolean): number[][] {
    const sentences = splitSentences(text, readsIds(this.opened, side, ids));
    return sentences.map((sentence) => idsOf(this.opened, side, sentence, ids));
  }
}

function lend<Thing extends { free(): void }, Result>(thing: Thing, use: (thing: Thing) => Result): Result {
  try {
    return use(thing);
  } finally {
    thing.free();
  }
}

function tooManyTargets(targets: number, sources: number): Problem {
  return new Problem('too_many_targets', {
    en: `There are ${targets} targets for ${sources} source sentence${sources === 1 ? '' : 's'}. Remove a target in the settings, or add a sentence after a |.`,
    zh: `目标句有 ${targets} 个，源句却只有 ${sources} 个。请在设置中删去多余的目标句，或用 | 再加一个源句。`,
  });
}
