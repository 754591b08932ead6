/** Our model as an ONNX graph of fixed shapes, run by ONNX Runtime Web. */
import { onnx } from 'onnx-proto';
import * as ort from 'onnxruntime-web/wasm';
import type { Model } from '../../web/engine/model.ts';
import type { Batch } from './cases.ts';
import { causalBias, transformer } from './transformer.ts';

/** `standard` has only the operators that an exporter writes. `fused` has ONNX Runtime's own attention operator. */
export const ONNX_SET_UPS = ['standard', 'fused'] as const;
type SetUp = (typeof ONNX_SET_UPS)[number];

const { FLOAT, INT32, INT64 } = onnx.TensorProto.DataType;
const { AttributeType } = onnx.AttributeProto;

ort.env.wasm.numThreads = 1;
ort.env.wasm.wasmPaths = { wasm: new URL('ort-wasm-simd-threaded.wasm', location.href).href };

function attribute([name, value]: [string, number | number[]]): onnx.IAttributeProto {
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  return { name, type: AttributeType.INT, i: value };
}

const port = (name: string, elemType: number, shape: number[]): onnx.IValueInfoProto => ({
  name,
  type: { tensorType: { elemType, shape: { dim: shape.map((dimValue) => ({ dimValue })) } } },
});

class Graph {
  readonly node: onnx.INodeProto[] = [];
  readonly initializer: onnx.ITensorProto[] = [];

  /** `operator` may start with a domain: `com.microsoft:Name`. */
  apply(operator: string, input: string[], attributes: Record<string, number | number[]> = {}): string {
    const [opType, domain] = operator.split(':').reverse();
    const name = `node${this.node.length}`;
    this.node.push({ opType, domain, input, output: [name], attribute: Object.entries(attributes).map(attribute) });
    return name;
  }

  constant(values: Float32Array | BigInt64Array, dims: number[]): string {
    const name = `constant${this.initializer.length}`;
    const dataType = values instanceof Float32Array ? FLOAT : INT64;
    this.initializer.push({ name, dims, dataType, rawData: new Uint8Array(values.buffer) });
    return name;
  }

  reshape(x: string, shape: number[]): string {
    return this.apply('Reshape', [x, this.constant(BigInt64Array.from(shape, BigInt), [shape.length])]);
  }
}

function encode(model: Model, sentences: number, tokens: number, setUp: SetUp): Uint8Array {
  const { width, heads, targetVocabulary } = model.config;
  const graph = new Graph();
  const scalar = (value: number) => graph.constant(Float32Array.of(value), []);
  const weight = (name: string, selection = []) => {
    const { values, shape } = model.weights.read(name, selection);
    return graph.constant(values, shape);
  };
  const add = (a: string, b: string) => graph.apply('Add', [a, b]);
  const flat = (x: string) => graph.reshape(x, [sentences * tokens, width]);

  function standardAttention(q: string, k: string, v: string, causal: boolean): string {
    const split = (x: string, perm: number[]) =>
      graph.apply('Transpose', [graph.reshape(x, [sentences, tokens, heads, width / heads])], { perm });
    const product = graph.apply('MatMul', [split(q, [0, 2, 1, 3]), split(k, [0, 2, 3, 1])]);
    const scores = graph.apply('Mul', [product, scalar(Math.sqrt(heads / width))]);
    const masked = causal ? add(scores, graph.constant(causalBias(tokens), [tokens, tokens])) : scores;
    const context = graph.apply('MatMul', [graph.apply('Softmax', [masked]), split(v, [0, 2, 1, 3])]);
    return flat(graph.apply('Transpose', [context], { perm: [0, 2, 1, 3] }));
  }

  function fusedAttention(q: string, k: string, v: string, causal: boolean): string {
    const inputs = [q, k, v].map((x) => graph.reshape(x, [sentences, tokens, width]));
    return flat(graph.apply('com.microsoft:MultiHeadAttention', inputs, { num_heads: heads, unidirectional: +causal }));
  }

  const logits = transformer<string>(model.config, {
    add,
    attend: setUp === 'fused' ? fusedAttention : standardAttention,
    embed(stack) {
      const rows = graph.apply('Gather', [weight(`${stack}.embedding.table`), stack]);
      const scaled = graph.apply('Mul', [rows, scalar(Math.sqrt(width))]);
      return flat(add(scaled, weight(`${stack}.position.table`, [[0, tokens]])));
    },
    norm: (name, x) => graph.apply('LayerNormalization', [x, weight(`${name}.gain`), weight(`${name}.bias`)]),
    linear(name, x, relu) {
      const y = graph.apply('Gemm', [x, weight(`${name}.weight`), weight(`${name}.bias`)], { transB: 1 });
      return relu ? graph.apply('Relu', [y]) : y;
    },
  });
  const output = [port(graph.apply('Softmax', [logits]), FLOAT, [sentences * tokens, targetVocabulary])];
  const input = ['encoder', 'decoder'].map((stack) => port(stack, INT32, [sentences, tokens]));
  return onnx.ModelProto.encode({
    irVersion: 8,
    opsetImport: [{ version: 17 }, { domain: 'com.microsoft', version: 1 }],
    graph: { name: 'transformer', node: graph.node, initializer: graph.initializer, input, output },
  }).finish();
}

export async function onnxSession(model: Model, { source, target }: Batch, setUp: SetUp) {
  const shape = [source.length, source[0].length] as const;
  const session = await ort.InferenceSession.create(encode(model, ...shape, setUp), { graphOptimizationLevel: 'all' });
  const ids = (rows: number[][]) => new ort.Tensor('int32', rows.flat(), shape);
  const feeds = { encoder: ids(source), decoder: ids(target) };
  return {
    /** The probabilities. */
    run: async () => (await session.run(feeds))[session.outputNames[0]].data as Float32Array,
    release: () => session.release(),
  };
}
