/** What the page shows of a model in training: a few of its answers, and its attention on one example. */
import { cosineSimilarity, statistics } from '../../engine/analysis/index.ts';
import { Run } from '../../engine/model.ts';
import type { OpenedModel, Side } from '../../files/opened-model.ts';
import type { Pair } from '../../files/pairs/index.ts';
import type { AttentionKind } from '../state.ts';
import { tokenOf } from '../worker/sentences.ts';
import type { Material } from './material.ts';
import type { HeadPicture, Moment, RunFacts, Sample } from './plan.ts';

const SAMPLES = 4;
/** Long enough to show a pattern, and short enough for large cells. */
const PICTURED_TOKENS = 8;
/** Another head must be this much clearer to take the picture over, or it would flicker between near equals. */
const CLEARER_BY = 1.15;

export const labelsOf = (opened: OpenedModel, side: Side, ids: ArrayLike<number>): string[] =>
  Array.from(ids, (id) => tokenOf(opened, side, id).label);

export class Watch {
  /** The pictured example first. */
  readonly pairs: readonly Pair[];
  readonly example: RunFacts['example'];
  readonly #material: Material;
  readonly #kind: AttentionKind;
  readonly #input: { source: number[][]; target: number[][] };
  readonly #run: Run;
  #clearest = 0;

  constructor(material: Material, kind: AttentionKind) {
    const { opened, seen, unseen } = material;
    this.#material = material;
    this.#kind = kind;
    // Repeated tokens would leave it unclear which of them a head has found, and bits of words read badly.
    const awkwardness = ([source, target]: Pair): number => {
      const [ids, answer] = [opened.source.encode(source), opened.target.encode(target)];
      const repeats = ids.length - new Set(ids).size;
      const fragments = labelsOf(opened, 'source', ids).filter((label) => label.startsWith('·')).length;
      return Math.abs(ids.length - PICTURED_TOKENS) + Math.abs(answer.length - PICTURED_TOKENS) + repeats + fragments;
    };
    const best = (pairs: readonly Pair[]): Pair[] => pairs.toSorted((a, b) => awkwardness(a) - awkwardness(b));
    const fromSeen = best(seen).slice(0, SAMPLES - Math.min(unseen.length, SAMPLES / 2));
    this.pairs = [...fromSeen, ...best(unseen)].slice(0, SAMPLES);

    const [sourceText, targetText] = this.pairs[0] as Pair;
    const [source, target] = [opened.sourceIds(sourceText), opened.targetIds(targetText)];
    this.#input = { source: [source], target: [target] };
    this.example = {
      source: labelsOf(opened, 'source', source),
      decoderInput: labelsOf(opened, 'target', target),
      predicted: labelsOf(opened, 'target', [...target.slice(1), opened.end]),
    };
    this.#run = new Run(opened.model.core);
  }

  look(): Pick<Moment, 'samples' | 'heads' | 'clearest'> {
    const heads = this.#heads();
    const clarities = heads.map((head) => this.#clarity(head));
    const most = Math.max(...clarities);
    if (most > CLEARER_BY * (clarities[this.#clearest] ?? 0)) this.#clearest = clarities.indexOf(most);
    return { samples: this.pairs.map((pair) => this.#sample(pair)), heads, clearest: this.#clearest };
  }

  /** The cosine between two weights, each taken as one long vector. */
  likeness(names: readonly [string, string]): number {
    const { core, weights } = this.#material.opened.model;
    const vector = (name: string) => {
      const { values } = weights.read(name);
      return { values, shape: [values.length] };
    };
    return cosineSimilarity(core, vector(names[0]), vector(names[1])).values[0] as number;
  }

  forget(): void {
    this.#clearest = 0;
  }

  free(): void {
    this.#run.free();
  }

  #heads(): HeadPicture[] {
    const { model } = this.#material.opened;
    const [stack, sublayer] = this.#kind.split('.');
    const layers = stack === 'encoder' ? model.config.encoderLayers : model.config.decoderLayers;
    model.run(this.#input, this.#run);
    return Array.from({ length: layers * model.config.heads }, (_, place) => {
      const [layer, head] = [Math.floor(place / model.config.heads), place % model.config.heads];
      const read = (name: string) => this.#run.read(`${stack}.${layer}.${sublayer}.${name}`, [0, head]);
      return { layer, head, weights: read('weights'), mask: read('mask') };
    });
  }

  /** High where each row has its weight in one place, and different rows have it in different places. */
  #clarity({ weights }: HeadPicture): number {
    const { core } = this.#material.opened.model;
    const likeness = statistics(core, cosineSimilarity(core, weights).values).mean;
    return statistics(core, weights.values).rms * (1 - likeness);
  }

  #sample(pair: Pair): Sample {
    const { opened, seen } = this.#material;
    const [source, target] = pair;
    const answer = opened.target.encode(target);
    const maxTokens = Math.min(answer.length + 3, opened.model.config.maxLength);
    const { tokens, finished } = opened.generate(opened.sourceIds(source), { maxTokens });
    const written = finished ? tokens.slice(0, -1) : tokens;
    const output = labelsOf(opened, 'target', written).map((label, at) => ({
      label,
      right: written[at] === answer[at],
    }));
    return { source, target, seen: seen.includes(pair), output, right: finished && written.join() === answer.join() };
  }
}
