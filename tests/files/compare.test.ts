/** The fixtures were recorded from real PyTorch by python/make_fixtures.py. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareRun, readRunFile } from '../../web/files/index.ts';
import { loadCore } from '../support/cores.ts';
import { assertRefuses, cellsOf, edited, fixture, reference } from '../support/files.ts';

const core = loadCore();
const compare = (bytes, tolerance?, wiring?) => compareRun(readRunFile(core, bytes, wiring), tolerance);
const codes = (list) => list.map(({ code }) => code);
const CORRECT = fixture('correct.safetensors');
const ENCODER = 'activation/encoder.encoder_layer_list.0';
const DECODER = 'activation/decoder.decoder_layer_list';

for (const name of ['correct', 'padded', 'built-in']) {
  test(`${name}: a correct model is not blamed`, () => {
    const { first, warnings, entries } = compare(fixture(`${name}.safetensors`), 2e-5);
    assert.deepEqual([first, warnings], [undefined, []]);
    assert.ok(entries.length > 20);
  });
}

const PLANTED = {
  'embedding-scale': ['activation/en_embde_pos.0', ['embedding_scale']],
  'norm-formula': [`${ENCODER}.multi_layer.layer_norm`, ['norm_formula']],
  'norm-order': [`${ENCODER}.multi_layer.layer_norm`, ['norm_order']],
  'attention-scale': [`${ENCODER}.multi_head_self_attn.weight`, ['attention_scale']],
  'mask-fill': [`${DECODER}.0.mask_multi_head_self_attn.weight`, ['mask_fill_zero']],
  'three-bugs': [`${ENCODER}.multi_layer.layer_norm`, ['norm_formula', 'attention_scale', 'mask_unused']],
  tanh: [`${DECODER}.1.feed_forward.linear_2`, []],
};
for (const [bug, [key, expected]] of Object.entries(PLANTED)) {
  test(`${bug} is found at its module, with its cause`, () => {
    const { first, causes, remaining } = compare(fixture(`${bug}.safetensors`));
    assert.deepEqual([first.key, codes(causes)], [key, expected]);
    assert.equal(remaining?.key, expected.length > 0 ? undefined : key);
  });
}

test('the wiring that was meant is no difference', () => {
  assert.equal(compare(fixture('norm-order.safetensors'), undefined, { normOrder: 'post' }).first, undefined);
});

test('two mistakes in one tensor are both named', () => {
  // Told that the model has PyTorch's formula, a post-norm model differs twice at its first norm.
  const { causes, remaining } = compare(fixture('norm-order.safetensors'), undefined, { normFormula: 'pytorch' });
  assert.deepEqual([codes(causes).sort(), remaining], [['norm_formula', 'norm_order'], undefined]);
});

test('a mask other than the recorded one is named', () => {
  const inverted = edited(CORRECT, ({ tensors }) => {
    const mask = cellsOf(tensors.get('run/mask'));
    mask.set(mask.map((shown) => 1 - shown));
  });
  assert.deepEqual(codes(compare(inverted).causes), ['mask_polarity']);
  const unrecorded = compare(edited(CORRECT, ({ tensors }) => tensors.delete('run/mask')));
  assert.deepEqual([codes(unrecorded.causes), unrecorded.warnings], [['mask_not_recorded'], []]);
});

test('any one changed activation is the first difference, at its cell, with no cause made up', () => {
  const bytes = reference('runs/odd-sizes.safetensors');
  for (const { key } of compare(bytes).entries) {
    const changed = edited(bytes, ({ tensors }) => {
      cellsOf(tensors.get(key))[1] += 0.004 * (1 + Math.abs(cellsOf(tensors.get(key))[1]));
    });
    const { first, causes } = compare(changed);
    assert.deepEqual([first.key, first.cells.differing, first.cells.worst.at(-1), causes], [key, 1, 1, []]);
    assert.equal(compare(changed, 0.01).first, undefined);
  }
});

test('an error below the tolerance is a difference if most values have it', () => {
  const key = `${ENCODER}.feed_forward.linear_1`;
  const shifted = (count) =>
    edited(CORRECT, ({ tensors }) => {
      const cells = cellsOf(tensors.get(key)).subarray(0, count);
      cells.set(cells.map((value) => value + 5e-4));
    });
  const { first } = compare(shifted(120));
  assert.deepEqual([first.key, first.cells.differing], [key, 120]);
  assert.equal(compare(shifted(10)).first, undefined);
  assert.equal(compare(shifted(120), 1e-3).first, undefined);
});

test('a wrong shape and a NaN are differences', () => {
  const key = 'activation/encoder';
  const reshaped = edited(CORRECT, ({ tensors }) => tensors.set(key, { ...tensors.get(key), shape: [5, 2, 8] }));
  assert.deepEqual(compare(reshaped).first.theirShape, [5, 2, 8]);
  const { first, warnings } = compare(edited(CORRECT, ({ tensors }) => cellsOf(tensors.get(key)).fill(NaN, 0, 1)));
  assert.deepEqual([first.key, codes(warnings)], [key, ['not_finite']]);
});

test('a leak, identical weights, NaN weights and unknown outputs are warnings', () => {
  const warnings = (bytes) => codes(compare(bytes).warnings);
  assert.deepEqual(warnings(reference('runs/triu.safetensors')), ['mask_leaks']);
  assert.deepEqual(warnings(reference('runs/all-masked.safetensors')), ['mask_leaks']);
  assert.deepEqual(warnings(fixture('three-bugs.safetensors')), ['mask_leaks']);
  const namesTriu = (bytes) => compare(bytes).warnings[0].words.en.includes('torch.triu');
  assert.deepEqual([reference('runs/triu.safetensors'), fixture('three-bugs.safetensors')].map(namesTriu), [
    true,
    false,
  ]);
  assert.deepEqual(warnings(fixture('shared-layer.safetensors')), ['identical_layers']);
  const linears = 'encoder.encoder_layer_list.0.multi_head_self_attn.linear_list';
  const changed = edited(CORRECT, ({ tensors }) => {
    tensors.set(`${linears}.1.weight`, tensors.get(`${linears}.0.weight`));
    tensors.set('activation/mine', tensors.get('activation/encoder'));
    cellsOf(tensors.get('output.linear.bias'))[0] = Infinity;
  });
  assert.deepEqual(warnings(changed), ['identical_projections', 'not_finite', 'not_compared']);
});

test('a run file that cannot be run is refused, naming the cause', () => {
  const refuses = (change, code, cause) => assertRefuses(() => compare(edited(CORRECT, change)), code, cause);
  refuses(({ tensors }) => tensors.delete('run/source'), 'bad_run_file', /"run\/source" is missing/);
  refuses(({ tensors }) => tensors.set('run/mask', tensors.get('run/source')), 'bad_run_file', /\[2, 5\].*\[2, 4, 4\]/);
  refuses(({ tensors }) => tensors.get('run/source').bytes.fill(99, 0, 1), 'unknown_token', /99/);
  refuses(({ metadata }) => metadata.delete('heads'), 'heads_needed', /--heads/);
  refuses(({ metadata }) => metadata.set('norm', 'middle'), 'damaged_file', /norm/);
  refuses(({ metadata }) => metadata.set('format_version', '2'), 'newer_file', /Update/);
  const dropOutputs = ({ tensors }) =>
    [...tensors.keys()].map((key) => key.startsWith('activation/') && tensors.delete(key));
  refuses(dropOutputs, 'nothing_to_compare', /activation/);
  assertRefuses(() => compare(reference('full-size.safetensors')), 'run_without_weights');
  assertRefuses(() => compare(reference('saved/tutorial.pt')), 'not_a_run_file', /record\.py/);
});

test("a run under the Annotated Transformer's names, with a mask for each sentence", () => {
  const names = [
    [/en_embde_pos/, 'src_embed'],
    [/de_embde_pos/, 'tgt_embed'],
    [/\.embed\b/, '.lut'],
    [/\.(en|de)coder_layer_list/, '.layers'],
    [/(?<=decoder.*)feed_forward_layer/, 'sublayer.2'],
    [/(?<=decoder.*)multi_layer|feed_forward_layer/, 'sublayer.1'],
    [/mask_multi_self_layer|multi_layer/, 'sublayer.0'],
    [/(mask_)?multi_head_self_attn/, 'self_attn'],
    [/multi_head_attn/, 'src_attn'],
    [/linear_list/, 'linears'],
    [/linear_/, 'w_'],
    [/layer_norm/, 'norm'],
    [/\.k$/, '.a_2'],
    [/\.b$/, '.b_2'],
    [/output\.linear/, 'generator.proj'],
    [/output/, 'generator'],
  ];
  const rename = (key) => names.reduce((name, [from, to]) => name.replace(from, to), key);
  const annotated = edited(fixture('padded.safetensors'), (file) => {
    file.tensors = new Map([...file.tensors].map(([key, tensor]) => [rename(key), tensor]));
    file.tensors.set('run/mask', { ...file.tensors.get('run/mask'), shape: [2, 4, 4] });
  });
  const { entries, first, warnings } = compare(annotated, 2e-5);
  assert.deepEqual([entries.length, first, warnings], [72, undefined, []]);
});
