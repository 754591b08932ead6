/** Our files in real PyTorch and NumPy, and our two Python files. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Model } from '../../web/engine/model.ts';
import {
  compareRun,
  OpenedModel,
  readModelFile,
  readRunFile,
  tensorNpy,
  writeModelFile,
  writeStateDict,
} from '../../web/files/index.ts';
import { loadCore } from '../support/cores.ts';
import { assertAgrees } from '../support/files.ts';
import { repoPath, temporaryFolder } from '../support/paths.ts';
import { NEEDS_PYTHON, runPython } from '../support/python.ts';

const core = loadCore();
const PATHS = JSON.stringify([repoPath('assets'), repoPath('tests/files/python')]);
const python = (folder, code) =>
  runPython(['-c', `import json, sys, numpy, torch\nsys.path += ${PATHS}\n${code}`], folder);
const CONFIG = {
  width: 8,
  heads: 2,
  feedForward: 12,
  encoderLayers: 1,
  decoderLayers: 2,
  sourceVocabulary: 11,
  targetVocabulary: 13,
  maxLength: 8,
};
const INPUT = {
  source: [
    [3, 1, 4, 1],
    [5, 9],
  ],
  target: [
    [1, 7, 8],
    [1, 12, 0],
  ],
  labels: [
    [7, 8, 2],
    [12, 0, 2],
  ],
};

test('transformer.py loads our model files, and gives the same logits and loss', NEEDS_PYTHON, () => {
  const folder = temporaryFolder();
  const wirings = [
    {},
    { normOrder: 'post', normFormula: 'pytorch', noEmbeddingScale: true },
    { mask: 'triu', maskDiagonal: 1 },
  ];
  const runs = wirings.map((switches, place) => {
    const model = new Model(core, { ...CONFIG, width: 9, heads: 3 }, switches).initialise(place);
    // Gains and biases start as ones and zeros, which would hide a mix-up.
    for (const { name, shape } of model.weights.tensors().filter(({ shape }) => shape.length === 1)) {
      model.write(
        name,
        Array.from({ length: shape[0] }, (_, i) => 1 + Math.sin(i + name.length) / 2),
      );
    }
    if (place === 1)
      model.write(
        'decoder.position.table',
        new Float32Array(72).map((_, i) => Math.cos(i)),
      );
    const extra = { tensors: { state: Float32Array.of(1) } };
    const bytes = writeModelFile(new OpenedModel(model), { dtype: place ? 'F16' : 'F32', extra });
    writeFileSync(join(folder, `${place}.safetensors`), bytes);
    return readModelFile(core, bytes).model.run(INPUT);
  });
  const printed = python(
    folder,
    `from transformer import load, loss
source, target, labels = map(torch.tensor, ([[3, 1, 4, 1], [5, 9, 0, 0]], *${JSON.stringify([INPUT.target, INPUT.labels])}))
results = [load(f"{place}.safetensors")(source, target, source != 0) for place in range(3)]
print(json.dumps([[*logits.flatten().tolist(), loss(logits, labels).item()] for logits in results]))`,
  );
  runs.forEach((run, place) => {
    const ours = [...run.read('output.logits').values, ...run.read('loss.mean').values];
    assertAgrees(ours, JSON.parse(printed)[place], `model ${place}`);
  });
});

test('PyTorch loads an exported state_dict strictly, and NumPy reads the same logits from .npy', NEEDS_PYTHON, () => {
  const folder = temporaryFolder();
  const model = new Model(core, CONFIG).initialise(3);
  const run = model.run({ source: [[3, 1, 4]], target: [[1, 7]] });
  writeFileSync(join(folder, 'model.pt'), writeStateDict(model));
  writeFileSync(join(folder, 'all.npy'), tensorNpy(run.read('output.probabilities')));
  writeFileSync(join(folder, 'row.npy'), tensorNpy(run.read('output.probabilities', [0, 1])));
  const printed = python(
    folder,
    `from student import Student
model = Student().eval()
model.load_state_dict(torch.load("model.pt", weights_only=True), strict=True)
theirs = model(torch.tensor([[3, 1, 4]]), torch.tensor([[1, 7]]), torch.ones(2, 2).tril()).exp().detach().numpy()
numpy.testing.assert_allclose(numpy.load("all.npy"), theirs, rtol=2e-5, strict=True)
print(numpy.load("row.npy").shape)`,
  );
  assert.equal(printed.trim(), '(13,)');
});

test('record.py: a model that magnifies rounding is not blamed, and a bug in it is still found', NEEDS_PYTHON, () => {
  const folder = temporaryFolder();
  python(
    folder,
    `from record import record
from student import Student
for name, bugs in {"correct": [], "wrong": ["mask-fill"], "formula": ["norm-formula"], "slight": []}.items():
    torch.manual_seed(0)
    model = Student(["norm-order", *bugs], width=512, heads=8, layers=(1, 1), tokens=(500, 500), length=60)
    for key, weight in model.named_parameters():
        if "linear_list" in key and weight.dim() == 2:
            torch.nn.init.xavier_uniform_(weight)
    if name == "slight":
        attention = model.encoder.encoder_layer_list[0].multi_head_self_attn
        attention.register_forward_hook(lambda module, arguments, output: 1.003 * output)
    ids = torch.randint(500, (2, 2, 60))
    record(model, *ids, torch.ones(60, 60).tril(), f"{name}.safetensors", norm="post")`,
  );
  const compare = (name, tolerance?) =>
    compareRun(readRunFile(core, readFileSync(join(folder, `${name}.safetensors`))), tolerance);
  assert.notEqual(compare('correct', 1e-3).first, undefined);
  const { first, warnings } = compare('correct');
  assert.deepEqual([first, warnings.map(({ code }) => code)], [undefined, ['rounding']]);
  const wrong = compare('wrong');
  assert.deepEqual([wrong.first.tensor, wrong.causes[0].code], ['decoder.0.self_attention.weights', 'mask_fill_zero']);
  // Both are smaller than this model's worst rounding.
  const formula = compare('formula');
  assert.deepEqual([formula.first.tensor, formula.causes[0].code], ['encoder.0.self_attention.norm', 'norm_formula']);
  assert.equal(compare('slight').first.tensor, 'encoder.0.self_attention.output');
});
