import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_INPUTS, type SceneInputs } from '../../web/course/state.ts';
import type { Token } from '../../web/course/worker/sentences.ts';
import { EngineService } from '../../web/course/worker/service.ts';
import type { Slice } from '../../web/engine/types.ts';
import { loadCore } from '../support/cores.ts';
import { fetchBundled, sceneFor } from '../support/scene.ts';

const POCKET = { kind: 'bundled', name: 'pocket' } as const;
const RANDOM = { kind: 'random', width: 10, heads: 2, layers: 1, feedForward: 7, seed: 1 } as const;
const labels = (tokens: Token[]) => tokens.map(({ label }) => label).join(' ');

test('the run is teacher-forced over what the model wrote', async () => {
  const scene = await sceneFor({ model: POCKET, text: '3 1 4 1 5' });
  assert.equal(labels(scene.view.source), '3 1 4 1 5 ⟨end⟩');
  assert.equal(labels(scene.view.decoderInput), '⟨start⟩ 5 1 4 1 3');
  assert.equal(labels(scene.view.predicted), '5 1 4 1 3 ⟨end⟩');
  scene.view.predicted.forEach(({ id }, position) => {
    const { values, high } = scene.read('output.probabilities', [position]);
    assert.equal(values[id], high);
  });
});

test('a batch is padded, and its sentences come out as they do alone', async () => {
  const scene = await sceneFor({ model: POCKET, text: '1 2 3 4 5 6 | 9 8 7 6', sentence: 1, padding: 1 });
  assert.equal(labels(scene.view.source), '9 8 7 6 ⟨end⟩ ⟨pad⟩ ⟨pad⟩ ⟨pad⟩');
  assert.equal(labels(scene.view.predicted), '6 7 8 9 ⟨end⟩ ⟨pad⟩ ⟨pad⟩');
  assert.deepEqual(scene.read('decoder.0.cross_attention.weights', [0]).shape, [7, 8]);
  const alone = scene.withScene({ text: '9 8 7 6', padding: 0 }, (other) => other.view.output);
  assert.deepEqual(scene.view.output, alone);
});

test('an own target is fed to the decoder, and forced tokens start the output', async () => {
  const own = await sceneFor({ model: POCKET, text: '3 1 4 1', target: '7 7' });
  assert.equal(labels(own.view.decoderInput), '⟨start⟩ 7 7');
  assert.equal(labels(own.view.predicted), '7 7 ⟨end⟩');
  assert.equal(labels(own.view.output), '1 4 1 3 ⟨end⟩');
  const seven = own.view.predicted[0]?.id as number;
  assert.equal(
    own.withScene({ target: '', forced: [seven] }, ({ view }) => view.output[0]?.label),
    '7',
  );
});

test('ids are taken as Python prints them', async () => {
  const { view } = await sceneFor({ model: { kind: 'full-size' }, text: '[[100, 2, 421, 500], [491, 998, 1, 221]]' });
  assert.deepEqual(
    view.batch.map(({ source }) => labels(source)),
    ['100 2 421 500', '491 998 1 221'],
  );
  assert.equal(view.summary.parameters, 36_510_969);
});

test('characters that the model has never seen are named', async () => {
  assert.deepEqual((await sceneFor({ text: 'The 猫 is 🙂 猫.' })).view.unknown, ['猫', '🙂']);
  assert.deepEqual((await sceneFor({ text: 'The cat | is here.' })).view.unknown, []);
});

const FIRST_NORM = { name: 'common.tensor', args: { name: 'encoder.norm' } };

function serviceOf() {
  const core = loadCore();
  const service = new EngineService(core, fetchBundled);
  const send = (inputs: Partial<SceneInputs>) =>
    service.answer({ inputs: { ...DEFAULT_INPUTS, ...inputs }, questions: [FIRST_NORM] });
  return { core, service, send };
}

test('refused inputs name their cause and leave the scene as it was', async () => {
  const { service, send } = serviceOf();
  const { answers } = await send({ model: POCKET });
  const refused: [Partial<SceneInputs>, RegExp][] = [
    [{ text: '  ' }, /empty/],
    [{ text: '1 '.repeat(600) }, /601/],
    [{ text: 'a'.repeat(1e6) }, /1000000 characters/],
    [{ text: '1|'.repeat(9) }, /9 sentences/],
    [{ text: '4 99999', ids: true }, /99999|99,999/],
    [{ text: 'four', ids: true }, /not a token id/],
    [{ target: '1 | 2' }, /2 targets for 1/],
    [{ padding: 1e9 }, /./],
    [{ dropout: 1.5 }, /dropout/],
    [{ overrides: [{ tensor: 'encoder.9.nothing', action: 'set', value: 0 }] }, /encoder\.9\.nothing/],
    [{ model: { ...RANDOM, heads: 3 } }, /3 heads/],
    [{ model: { ...RANDOM, width: 2048 } }, /1,024/],
    [{ model: { ...RANDOM, width: 1024, layers: 12, feedForward: 4096 } }, /million/],
  ];
  for (const [inputs, cause] of refused) {
    const { refusal } = await send({ model: POCKET, ...inputs });
    assert.match(refusal?.problem.words.en ?? '', cause);
    assert.equal(refusal?.bug, undefined);
    assert.deepEqual(service.ask(FIRST_NORM), answers[0]);
  }
});

test('a scene is built once, and changing models does not leak', async () => {
  const { core, send } = serviceOf();
  const first = await send({ model: RANDOM });
  assert.deepEqual((first.answers[0] as { data: Slice }).data.shape, [first.view?.source.length, 10]);
  assert.equal((await send({ model: RANDOM })).view, undefined);
  const cycle = async (times: number) => {
    for (let seed = 0; seed < times; seed++) await send({ model: { ...RANDOM, width: 64, seed }, text: 'Hi.' });
    return core.buffer.byteLength;
  };
  const settled = await cycle(4);
  assert.equal(await cycle(40), settled);
});

test('a selection that has outlived its sentence explains nothing, and a board can be explained', async () => {
  const { service, send } = serviceOf();
  await send({ model: POCKET, text: '1 2 3 4' });
  const explain = (index: number[]) =>
    service.ask({ name: 'common.explain', args: { cell: { tensor: 'encoder.norm', index } } });
  assert.deepEqual(explain([0, 5, 0]), { data: undefined });
  assert.notDeepEqual(explain([0, 4, 0]), { data: undefined });

  const scene = await sceneFor({ model: POCKET });
  scene
    .board('pair')
    .write('pair.x', { shape: [2], axes: ['width'] }, [-1, 2])
    .apply('pair.y', 'relu', ['pair.x']);
  assert.equal(scene.tapeOf('pair.y').explain({ tensor: 'pair.y', index: [0] }).facts.input?.value, -1);
});
