import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { Problem } from '../../web/engine/problem.ts';
import {
  compareRun,
  openModel,
  readRunFile,
  readSafetensors,
  toFloats,
  writeModelFile,
  writeStateDict,
} from '../../web/files/index.ts';
import { loadCore } from '../support/cores.ts';
import { assertAgrees, assertRefuses, cellsOf, edited, fixture, reference, referencePath } from '../support/files.ts';

const core = loadCore();
const open = (bytes, answers = {}) => openModel(core, bytes, { heads: 4, ...answers });
const notesOf = (bytes, answers?) =>
  open(bytes, answers)
    .notes.map(({ en }) => en)
    .join('\n');
const TUTORIAL = writeStateDict(open(reference('saved/tutorial.pt')).opened.model, 'safetensors');
const renamed = (rename) =>
  edited(TUTORIAL, (file) => {
    file.tensors = new Map([...file.tensors].map(([key, tensor]) => [rename(key), tensor]));
  });

function assertLogits(bytes, family, tolerance?) {
  const { tensors } = readSafetensors(reference(`saved/${family}.expected.safetensors`));
  const [source, target, expected] = ['run/source', 'run/target', 'logits'].map((key) => [
    ...toFloats(core, tensors.get(key)),
  ]);
  const run = open(bytes).opened.model.run({ source: [source], target: [target] });
  assertAgrees(run.read('output.logits').values, expected, family, tolerance);
}

for (const name of readdirSync(referencePath('saved')).filter((file) => !/expected|^not-/.test(file))) {
  test(`${name} gives its expected logits`, () => {
    const tolerance = name.includes('bf16') ? 2e-2 : name.includes('f16') ? 2e-3 : undefined;
    assertLogits(reference(`saved/${name}`), name.match(/^(tutorial|annotated|nn-transformer)/)[0], tolerance);
    assert.doesNotMatch(notesOf(reference(`saved/${name}`)), /differs from/);
  });
}

test('the other spelling of the prefix, and wrappers around the whole model', () => {
  assertLogits(
    renamed((key) => key.replace('_embde_', '_embed_')),
    'tutorial',
  );
  assertLogits(
    renamed((key) => `model._orig_mod.${key}`),
    'tutorial',
  );
});

test('the format from before PyTorch 1.6, in float64', () => {
  const weights = (bytes) => writeStateDict(open(bytes, { heads: 2 }).opened.model);
  assert.deepEqual(weights(fixture('legacy-f64.pt')), weights(fixture('correct.safetensors')));
});

test('the head count is asked for unless the file records it, and the norm order is shown', () => {
  assertRefuses(() => openModel(core, reference('saved/tutorial.pt')), 'heads_needed', /--heads/, /1, 2, 4, 8, 16/);
  assertRefuses(() => open(reference('saved/tutorial.pt'), { heads: 3 }), 'heads_do_not_divide_width');
  assert.equal(openModel(core, reference('saved/tutorial-whole-module.pt')).opened.model.config.heads, 4);
  assert.match(notesOf(reference('saved/nn-transformer.pt')), /post-norm/);
  assert.match(notesOf(reference('saved/nn-transformer.pt'), { normOrder: 'pre' }), /pre-norm/);
});

test('sizes come from the shapes', () => {
  const config = (name) => open(reference(`saved/${name}`)).opened.model.config;
  assert.equal(config('annotated.pt').maxLength, 512);
  const { encoderLayers, decoderLayers, feedForward, maxLength } = config('nn-transformer.pt');
  assert.deepEqual([encoderLayers, decoderLayers, feedForward, maxLength], [2, 3, 24, 60]);
});

test("the file's own positional table is used, with a note if it is not the formula's or is absent", () => {
  const odd = edited(TUTORIAL, ({ tensors }) => cellsOf(tensors.get('de_embde_pos.1.pe')).fill(0.5, 0, 3));
  assert.equal(open(odd).opened.model.weights.read('decoder.position.table').values[2], 0.5);
  assert.match(notesOf(odd), /de_embde_pos\.1\.pe differs from the sine and cosine formula in 3 of 960 cells/);
  const without = edited(TUTORIAL, ({ tensors }) => tensors.delete('en_embde_pos.1.pe'));
  assert.match(notesOf(without), /no positional table \(en_embde_pos\.1\.pe\)/);
  assertLogits(without, 'tutorial');
});

test('tensors that are missing, left over or of the wrong shape are listed by name, and no others', () => {
  const extra = edited(TUTORIAL, ({ tensors }) => tensors.set('gate.weight', tensors.get('output.linear.bias')));
  assertRefuses(() => open(extra), 'left_over_tensors', /Left over: gate\.weight/);
  assert.match(notesOf(extra, { ignoreLeftOver: true }), /left over.*gate\.weight/);
  const broken = edited(extra, ({ tensors }) => {
    tensors.delete('decoder.layer_norm.k');
    tensors.set('en_embde_pos.0.embed.weight', { ...tensors.get('en_embde_pos.0.embed.weight'), shape: [22, 8] });
  });
  const lists = [
    /Missing: decoder\.layer_norm\.k\n/,
    /Left over: gate\.weight\n/,
    /: en_embde_pos\.0\.embed\.weight \[22, 8\] ≠ \[22, 16\]\n/,
  ];
  assertRefuses(() => open(broken, { ignoreLeftOver: true }), 'tensors_do_not_fit', ...lists);
  const deep = renamed((key) => key.replace('encoder_layer_list.0', 'encoder_layer_list.999999'));
  assertRefuses(() => open(deep), 'out_of_range', /encoder layers/);
});

test('another kind of file is refused, saying what it is', () => {
  assertRefuses(
    () => open(reference('saved/not-a-transformer.pt')),
    'not_a_transformer',
    /0\.weight \[3, 4\], 0\.bias \[3\]/,
  );
  const cases = [
    [strToU8('version https://git-lfs.github.com/spec/v1\n'), /Git LFS/],
    [strToU8('<!DOCTYPE html><title>404</title>'), /web page/],
    [gzipSync(TUTORIAL), /gzip/],
    [zipSync({ 'homework/model.pt': TUTORIAL }), /zip archive.*homework\/model\.pt/],
    [strToU8('Hello.\tBonjour.\n'), /neither safetensors nor/],
    [strToU8('{"word":{"a":1}}'), /neither safetensors nor/],
  ];
  for (const [bytes, cause] of cases) assertRefuses(() => open(bytes), 'not_a_model_file', cause);
  assertRefuses(() => open(reference('saved/tutorial.pt').subarray(0, 50_000)), 'damaged_file', /cut short/);
});

test('a pickle is only data, and cannot hang the reader', () => {
  const pickled = (text) => zipSync({ 'a/data.pkl': strToU8(text, true) });
  assertRefuses(() => open(pickled('cbuiltins\nprint\n(Vhello\ntR.')), 'not_a_transformer', /no tensors/);
  // Bytes of length -5, which would step back onto their own opcode; then a dict that holds itself.
  assertRefuses(() => open(pickled('B\xfb\xff\xff\xff.')), 'damaged_file');
  assertRefuses(() => open(pickled('}q\x00Vself\nh\x00s.')), 'not_a_transformer');
});

test('an archive that lies about sizes is refused', () => {
  const entries = unzipSync(reference('saved/tutorial.pt'));
  const short = zipSync({ ...entries, 'tutorial/data/0': new Uint8Array(8) });
  assertRefuses(() => open(short), 'damaged_file', /en_embde_pos\.0\.embed\.weight.*\[11, 16\]/);
  const huge = Buffer.from(zipSync(entries));
  huge.writeUInt32LE(2e9, huge.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  assertRefuses(() => open(huge), 'damaged_file');
});

const SAMPLES = {
  'a state_dict': reference('saved/tutorial-strided.pt'),
  'a whole module': reference('saved/tutorial-whole-module.pt'),
  'the old format': fixture('legacy-f64.pt'),
  'our model file': writeModelFile(open(TUTORIAL).opened),
  'a run file': fixture('padded.safetensors'),
};
for (const [name, bytes] of Object.entries(SAMPLES)) {
  test(`${name}, cut or corrupted anywhere, opens or is refused with a Problem`, () => {
    const place = fc.noBias(fc.nat(bytes.length - 1));
    const byte = fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 }));
    const changes = fc.array(fc.tuple(place, byte), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      changes,
      fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, place),
      (edits, end) => {
        const damaged = bytes.slice(0, end);
        for (const [at, value] of edits) damaged[at] = value;
        try {
          if (name !== 'a run file') return void open(damaged).opened.free();
          const file = readRunFile(core, damaged);
          compareRun(file);
          file.model.free();
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: Number(process.env.RUNS ?? 150) });
  });
}
