/** One training step with its insides kept: the loss of each token, the gradients, and one weight's update. */
import { statistics, topK } from '../../engine/analysis/index.ts';
import { type Tape, unflatten } from '../../engine/tape.ts';
import type { StepReport, Trainer, TrainingSettings, WeightUpdate } from '../../engine/trainer.ts';
import type { Cell, Slice } from '../../engine/types.ts';
import type { OpenedModel } from '../../files/opened-model.ts';
import { labelsOf } from './watch.ts';

/** More of the vocabulary than this would not fit a figure. */
const MOST_TOKENS_SHOWN = 16;
const RIVALS = 4;
const USUAL_WEIGHT = 'decoder.0.cross_attention.q.weight';

export interface StepChoices {
  /** A sentence of the batch. It wraps around. */
  sentence?: number;
  /** A weight matrix, and a cell of it: by default the one with the largest gradient. */
  weight?: string;
  index?: number[];
}

export interface SentenceLoss {
  sentence: number;
  sentences: number;
  source: string[];
  vocabularySize: number;
  /** The tokens that `probabilities` has rows for: all, or else the right ones and the likeliest. */
  vocabulary: string[];
  /** [vocabulary, position] */
  probabilities: { values: Float32Array; shape: number[] };
  tokens: { input: string; label: string; row: number; probability: number; loss: number }[];
}

export interface PartGradient {
  /** The start of its tensors' names: `decoder.1.feed_forward`, `encoder.embedding`, `output`. */
  name: string;
  /** The length of the gradient of what the part hands on. */
  arriving: number;
  /** The length of the gradient of its own weights. */
  weights: number;
}

export interface OpenedStep {
  report: StepReport;
  settings: TrainingSettings;
  loss: SentenceLoss;
  /** In the order of backpropagation. */
  parts: PartGradient[];
  /** The same for whole layers: `decoder.1`. */
  layers: Omit<PartGradient, 'arriving'>[];
  matrices: string[];
  gradient: Slice;
  cell: Cell;
  update: WeightUpdate;
}

function sentenceLoss(opened: OpenedModel, tape: Tape, wanted: number): SentenceLoss {
  const [sentences = 1, , vocabularySize = 1] = tape.info('output.probabilities').shape;
  const sentence = wanted % sentences;
  const read = (name: string): number[] => [...tape.read(name, [sentence]).values];
  const labels = read('loss.labels').filter((label) => label >= 0);
  const [inputs, losses] = [labelsOf(opened, 'target', read('decoder.ids')), read('loss.per_token')];
  const rows = labels.map((_, position) => tape.read('output.probabilities', [sentence, position]).values);
  const ranked = rows.map((row) => topK(tape.core, row, RIVALS));
  const likeliest = Array.from({ length: RIVALS }, (_, rank) => ranked.flatMap((top) => top[rank]?.index ?? [])).flat();
  const ids =
    vocabularySize <= MOST_TOKENS_SHOWN
      ? Array.from({ length: vocabularySize }, (_, id) => id)
      : [...new Set([...labels, ...likeliest])].slice(0, Math.max(MOST_TOKENS_SHOWN, new Set(labels).size));
  const source = read('encoder.ids').filter((id) => id !== opened.source.padding);
  return {
    sentence,
    sentences,
    source: labelsOf(opened, 'source', source),
    vocabularySize,
    vocabulary: labelsOf(opened, 'target', ids),
    probabilities: {
      values: Float32Array.from(ids.flatMap((id) => rows.map((row) => row[id] as number))),
      shape: [ids.length, labels.length],
    },
    tokens: labelsOf(opened, 'target', labels).map((label, position) => ({
      input: inputs[position] as string,
      label,
      row: ids.indexOf(labels[position] as number),
      probability: rows[position]?.[labels[position] as number] as number,
      loss: losses[position] as number,
    })),
  };
}

function gradientSizes(tape: Tape, parameters: string[]): Pick<OpenedStep, 'parts' | 'layers'> {
  const lengthOf = (name: string): number => statistics(tape.core, tape.gradient(name).values).length;
  const lengths = new Map(parameters.map((name) => [name, lengthOf(name)]));
  const weightsOf = (prefix: string): number => {
    const own = [...lengths].flatMap(([name, length]) => (name.startsWith(`${prefix}.`) ? [length] : []));
    return statistics(tape.core, own).length;
  };
  const handedOn = /^(?:(output)\.logits|(\w+\.norm)|(.+)\.result|(\w+\.embedding)\.scaled)$/;
  const parts = tape.tensors().flatMap(({ name: tensor }) => {
    const name = handedOn.exec(tensor)?.slice(1).find(Boolean);
    return name ? [{ name, arriving: lengthOf(tensor), weights: weightsOf(name) }] : [];
  });
  parts.reverse();
  const layers = new Set(parts.map(({ name }) => name.split('.').slice(0, 2).join('.')));
  return { parts, layers: [...layers].map((name) => ({ name, weights: weightsOf(name) })) };
}

/** Takes the trainer's next step. */
export function openStep(opened: OpenedModel, trainer: Trainer, choices: StepChoices = {}): OpenedStep {
  trainer.findEveryGradient();
  const { tape } = trainer;
  const parameters = opened.model.weights.tensors().filter(({ kind }) => kind === 'parameter');
  const matrices = parameters.filter(({ shape }) => shape.length === 2).map(({ name }) => name);
  const gradient = tape.gradient(matrices.find((name) => name === choices.weight) ?? USUAL_WEIGHT);
  const inside =
    choices.index?.length === 2 && gradient.shape.every((size, axis) => Number(choices.index?.[axis]) < size);
  const steepest = unflatten(topK(tape.core, gradient.values, 1, 'magnitude')[0]?.index ?? 0, gradient.shape);
  const cell = { tensor: gradient.tensor.name, index: (inside && choices.index) || steepest };
  const before = {
    loss: sentenceLoss(opened, tape, choices.sentence ?? 0),
    ...gradientSizes(
      tape,
      parameters.map(({ name }) => name),
    ),
  };
  const { weight: update, ...report } = trainer.updateWatching(cell);
  return { ...before, report, settings: trainer.settings, matrices, gradient, cell, update };
}
