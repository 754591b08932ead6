import fc from 'fast-check';
import type { Core } from '../../web/engine/core.ts';
import { Model } from '../../web/engine/model.ts';
import type { ModelConfig } from '../../web/engine/types.ts';

/** Small, and with no size that is a multiple of 4. */
export const ODD: ModelConfig = {
  width: 18,
  heads: 3,
  feedForward: 21,
  encoderLayers: 1,
  decoderLayers: 2,
  sourceVocabulary: 11,
  targetVocabulary: 13,
  maxLength: 14,
};

export const anyConfig = fc
  .record({
    heads: fc.integer({ min: 1, max: 5 }),
    headWidth: fc.integer({ min: 3, max: 9 }),
    feedForward: fc.integer({ min: 1, max: 37 }),
    encoderLayers: fc.integer({ min: 1, max: 3 }),
    decoderLayers: fc.integer({ min: 1, max: 3 }),
  })
  .map(({ headWidth, ...sizes }) => ({ ...ODD, ...sizes, width: sizes.heads * headWidth }));

export const anySentence = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 1, maxLength: 9 });

export function withModel<Result>(
  core: Core,
  config: ModelConfig,
  seed: number,
  use: (model: Model) => Result,
): Result {
  const model = new Model(core, config).initialise(seed);
  try {
    return use(model);
  } finally {
    model.free();
  }
}
