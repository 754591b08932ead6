import type { Core } from '../../web/engine/core.ts';
import { Model } from '../../web/engine/model.ts';
import type { ModelConfig } from '../../web/engine/types.ts';

function size(width: number, heads: number, feedForward: number, layers: number, source: number, target: number) {
  const vocabularies = { sourceVocabulary: source, targetVocabulary: target };
  return { width, heads, feedForward, encoderLayers: layers, decoderLayers: layers, ...vocabularies, maxLength: 60 };
}

export const SIZES = {
  tiny: size(32, 4, 64, 2, 32, 32),
  small: size(128, 4, 256, 3, 4000, 6000),
  tutorial: size(512, 8, 1024, 6, 1000, 4345),
} satisfies Record<string, ModelConfig>;

/** Numbers in [0, 1) from a linear congruential generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** It uses PyTorch's LayerNorm formula, for which ONNX Runtime has a fused kernel. */
export function randomModel(core: Core, config: ModelConfig): Model {
  const model = new Model(core, config, { normFormula: 'pytorch' }).initialise(1);
  const random = seeded(2);
  // Biases of 0 and gains of 1 would let a peer that left them out still agree with us.
  for (const { name } of model.weights.tensors()) {
    if (!/\.(bias|gain)$/.test(name)) continue;
    const values = model.weights.read(name).values.map((value) => value + (random() - 0.5) / 10);
    model.write(name, values);
  }
  return model;
}

export interface Batch {
  source: number[][];
  target: number[][];
  labels: number[][];
}

/** No id is a special token, so nothing is padding. */
export function randomBatch(config: ModelConfig, sentences: number, tokens: number): Batch {
  const random = seeded(3);
  const rows = (vocabulary: number) =>
    Array.from({ length: sentences }, () =>
      Array.from({ length: tokens }, () => 4 + Math.floor(random() * (vocabulary - 4))),
    );
  const { sourceVocabulary, targetVocabulary } = config;
  return { source: rows(sourceVocabulary), target: rows(targetVocabulary), labels: rows(targetVocabulary) };
}

/** The operations of a forward pass's matrix products, counting a multiply-add as two. */
export function forwardOperations(config: ModelConfig, sentences: number, tokens: number): number {
  const { width, feedForward, encoderLayers, decoderLayers, targetVocabulary } = config;
  const attentions = (encoderLayers + 2 * decoderLayers) * (4 * width + 2 * tokens);
  const feedForwards = (encoderLayers + decoderLayers) * 2 * feedForward;
  return 2 * sentences * tokens * width * (attentions + feedForwards + targetVocabulary);
}
