import plain from '../../assets/core/plain.wasm';
import relaxed from '../../assets/core/relaxed.wasm';
import type { Row } from './rows.ts';

const MOST_KB = 150;

export async function* size(): AsyncGenerator<Row> {
  const theirs = (await (await fetch('ort-wasm-simd-threaded.wasm')).blob()).size / 1000;
  for (const [build, bytes] of Object.entries({ plain, relaxed })) {
    const ours = bytes.length / 1000;
    const sizes = { ours, theirs, ratio: theirs / ours, target: theirs / MOST_KB };
    yield { work: `core size, ${build} (at most ${MOST_KB} KB)`, peer: 'ONNX Runtime Web', unit: 'KB', ...sizes };
  }
}
