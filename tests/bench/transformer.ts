import type { ModelConfig } from '../../web/engine/types.ts';

/** What a peer must do to run the model. Activations are [batch x token, width]; names are those of our weights. */
export interface Layers<Tensor> {
  embed(stack: 'encoder' | 'decoder'): Tensor;
  norm(name: string, x: Tensor): Tensor;
  linear(name: string, x: Tensor, relu?: boolean): Tensor;
  attend(q: Tensor, k: Tensor, v: Tensor, causal: boolean): Tensor;
  add(a: Tensor, b: Tensor): Tensor;
}

/** The pre-norm model, once for both peers. Returns the logits. */
export function transformer<Tensor>(config: ModelConfig, layers: Layers<Tensor>): Tensor {
  const { embed, norm, linear, attend, add } = layers;
  const sublayer = (name: string, x: Tensor, branch: (normed: Tensor) => Tensor) =>
    add(x, linear(`${name}.output`, branch(norm(`${name}.norm`, x))));
  const feedForward = (name: string, x: Tensor) => sublayer(name, x, (y) => linear(`${name}.hidden`, y, true));
  const attention = (name: string, x: Tensor, causal: boolean, memory?: Tensor) =>
    sublayer(name, x, (y) =>
      attend(linear(`${name}.q`, y), linear(`${name}.k`, memory ?? y), linear(`${name}.v`, memory ?? y), causal),
    );

  let x = embed('encoder');
  for (let layer = 0; layer < config.encoderLayers; layer++) {
    x = attention(`encoder.${layer}.self_attention`, x, false);
    x = feedForward(`encoder.${layer}.feed_forward`, x);
  }
  const memory = norm('encoder.norm', x);
  x = embed('decoder');
  for (let layer = 0; layer < config.decoderLayers; layer++) {
    x = attention(`decoder.${layer}.self_attention`, x, true);
    x = attention(`decoder.${layer}.cross_attention`, x, false, memory);
    x = feedForward(`decoder.${layer}.feed_forward`, x);
  }
  return linear('output.logits', norm('decoder.norm', x));
}

/** [tokens, tokens], to be added to the scores. */
export const causalBias = (tokens: number): Float32Array =>
  Float32Array.from({ length: tokens ** 2 }, (_, cell) => (cell % tokens > Math.floor(cell / tokens) ? -1e9 : 0));
