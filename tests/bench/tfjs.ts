/** Our model's training step in TensorFlow.js, on its WebAssembly SIMD backend. */
import { setThreadsCount, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-core/dist/register_all_gradients';
import '@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops';
import type { Model } from '../../web/engine/model.ts';
import type { Batch } from './cases.ts';
import { causalBias, transformer } from './transformer.ts';

export async function startTensorFlow(): Promise<void> {
  tf.enableProdMode();
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setThreadsCount(1);
  setWasmPaths('./');
  if (!(await tf.setBackend('wasm')) || !tf.env().getBool('WASM_HAS_SIMD_SUPPORT')) {
    throw new Error('TensorFlow.js could not start its WebAssembly SIMD backend');
  }
}

/** The backend has no gradient for `gather`, and the usual stand-in, a product with one-hot rows, costs far more. */
function lookUp(table: tf.Tensor, ids: tf.Tensor): tf.Tensor {
  return tf.customGrad(() => ({
    value: tf.gather(table, ids),
    gradFunc: (gradient: tf.Tensor) => tf.scatterND(tf.expandDims(ids, 1), gradient, table.shape),
  }))(table);
}

/** Softmax and the mean loss as one step, which passes over the logits less often than the library's own loss. */
function crossEntropy(logits: tf.Tensor, cells: tf.Tensor): tf.Scalar {
  const [rows] = cells.shape;
  return tf.customGrad((_, save: tf.GradSaveFunc) => {
    const probabilities = tf.softmax(logits);
    save([probabilities]);
    return {
      value: tf.neg(tf.mean(tf.log(tf.gatherND(probabilities, cells)))),
      gradFunc: (gradient: tf.Tensor, [saved]: tf.Tensor[]) =>
        tf.mul(tf.sub(saved, tf.scatterND(cells, tf.ones([rows]), saved.shape)), tf.div(gradient, rows)),
    };
  })(logits) as tf.Scalar;
}

/** One step with the gradient in closed form, where automatic differentiation would walk back through nine. */
function layerNorm(x: tf.Tensor, gain: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  const mean = (values: tf.Tensor) => tf.mean(values, 1, true);
  return tf.customGrad((_x, _gain, _bias, save: tf.GradSaveFunc) => {
    const centred = tf.sub(x, mean(x));
    const factor = tf.rsqrt(tf.add(mean(tf.square(centred)), 1e-5));
    const standard = tf.mul(centred, factor);
    save([standard, factor]);
    return {
      value: tf.add(tf.mul(standard, gain), bias),
      gradFunc(gradient: tf.Tensor, [normed, scale]: tf.Tensor[]) {
        const inner = tf.mul(gradient, gain);
        const along = tf.add(mean(inner), tf.mul(normed, mean(tf.mul(inner, normed))));
        return [tf.mul(tf.sub(inner, along), scale), tf.sum(tf.mul(gradient, normed), 0), tf.sum(gradient, 0)];
      },
    };
  })(x, gain, bias);
}

/** The library's own gradient asks for transposed products, and only untransposed ones reach its fast kernel. */
function tunedLinear(a: tf.Tensor, b: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  return tf.customGrad((_a, _b, _bias, save: tf.GradSaveFunc) => {
    save([a, b]);
    return {
      value: tf.fused.matMul({ a, b, bias }),
      gradFunc: (gradient: tf.Tensor, [x, weight]: tf.Tensor[]) => [
        tf.matMul(gradient, tf.transpose(weight)),
        tf.matMul(tf.transpose(x), gradient),
        tf.sum(gradient, 0),
      ],
    };
  })(a, b, bias);
}

export interface Adam {
  learningRate: number;
  beta1: number;
  beta2: number;
  epsilon: number;
}

/** Starts from a copy of the model's present weights. `step` returns the loss before its update. */
export function tensorFlowTrainer(
  model: Model,
  batch: Batch,
  { learningRate, beta1, beta2, epsilon }: Adam,
  tuned: boolean,
) {
  const { width, heads } = model.config;
  const [sentences, tokens] = [batch.source.length, batch.source[0].length];
  const weights: Record<string, tf.Tensor> = {};
  for (const { name, kind } of model.weights.tensors()) {
    const { values, shape } = model.weights.read(name, kind === 'buffer' ? [[0, tokens]] : []);
    weights[name] = tf.tidy(() => {
      const tensor = tf.tensor(values, shape);
      return tf.variable(name.endsWith('.weight') ? tf.transpose(tensor) : tensor, kind === 'parameter');
    });
  }
  const mask = tf.tensor(causalBias(tokens), [tokens, tokens]);
  const integers = (values: number[] | number[][]) => tf.tensor(values, undefined, 'int32');
  const ids = { encoder: integers(batch.source.flat()), decoder: integers(batch.target.flat()) };
  const labelCells = integers(batch.labels.flat().map((label, row) => [row, label]));
  const swap = (x: tf.Tensor) => tf.transpose(x, [0, 2, 1, 3]);
  const split = (x: tf.Tensor) => swap(tf.reshape(x, [sentences, tokens, heads, -1]));

  const logits = () =>
    transformer<tf.Tensor>(model.config, {
      add: tf.add,
      embed(stack) {
        const rows = tf.reshape(lookUp(weights[`${stack}.embedding.table`], ids[stack]), [sentences, tokens, width]);
        return tf.reshape(tf.add(tf.mul(rows, Math.sqrt(width)), weights[`${stack}.position.table`]), [-1, width]);
      },
      norm: (name, x) => layerNorm(x, weights[`${name}.gain`], weights[`${name}.bias`]),
      linear(name, a, relu) {
        const [b, bias] = [weights[`${name}.weight`], weights[`${name}.bias`]];
        if (!tuned) return tf.fused.matMul({ a, b, bias, activation: relu ? 'relu' : 'linear' });
        return relu ? tf.relu(tunedLinear(a, b, bias)) : tunedLinear(a, b, bias);
      },
      attend(q, k, v, causal) {
        const scores = tf.mul(tf.matMul(split(q), split(k), false, true), Math.sqrt(heads / width));
        const context = tf.matMul(tf.softmax(causal ? tf.add(scores, mask) : scores), split(v));
        return tf.reshape(swap(context), [-1, width]);
      },
    });

  const optimiser = tf.train.adam(learningRate, beta1, beta2, epsilon);
  const loss = () => crossEntropy(logits(), labelCells);
  return {
    step: (): number => tf.tidy(() => optimiser.minimize(loss, true).dataSync()[0]),
    release() {
      optimiser.dispose();
      tf.dispose([weights, mask, ids, labelCells]);
    },
  };
}
