import assert from 'node:assert/strict';
import { test } from 'node:test';
import { search, treeOf } from '../../web/course/chapters/explore/modules.ts';
import { catalogue, shown } from '../../web/course/chapters/explore/queries.ts';
import { trace } from '../../web/course/worker/inspector.ts';
import { Model } from '../../web/engine/model.ts';
import { sceneFor } from '../support/scene.ts';

const model = { kind: 'random', width: 16, heads: 2, layers: 2, feedForward: 24, seed: 0 } as const;
const ATTENTION = 'encoder.1.self_attention';
const namesOf = (tensors) => tensors.map(({ name }) => name);

test('the tree holds every tensor once, and counts the parameters as the core does', async () => {
  const scene = await sceneFor({ model });
  const tree = treeOf(catalogue(scene));
  const leaves = (module) => module.children.flatMap((child) => ('name' in child ? child : leaves(child)));
  assert.deepEqual(
    namesOf(leaves(tree)).sort(),
    namesOf([...scene.run.tensors(), ...scene.model.weights.tensors()]).sort(),
  );
  assert.equal(tree.parameters, Model.countParameters(scene.core, scene.model.config));
});

test('a search takes words in any order, case or width', async () => {
  const tensors = catalogue(await sceneFor({ model }));
  for (const text of ['Cross 1 k bias', ' decoder.1.cross_attention.k.bias ', 'ｂｉａｓ　ｋ　１　cross']) {
    assert.deepEqual(namesOf(search(tensors, text)), ['decoder.1.cross_attention.k.bias'], text);
  }
});

test('a difference is exactly the change, and nothing before it', async () => {
  const overrides = [{ tensor: `${ATTENTION}.context`, index: [null, 1], action: 'set', value: 0 }] as const;
  const look = (scene, name, head, compared) => [...shown(scene, { name, index: [0, head], compared }).slice.values];
  const before = look(await sceneFor({ model }), `${ATTENTION}.context`, 1, false);
  const scene = await sceneFor({ model, overrides });
  assert.deepEqual(
    look(scene, `${ATTENTION}.context`, 1, true),
    before.map((value) => 0 - value),
  );
  assert.deepEqual(new Set(look(scene, `${ATTENTION}.context`, 0, true)), new Set([0]));
});

test('every tensor can be shown, plain and as a difference, whatever the index', async () => {
  const scene = await sceneFor({ model, text: 'Hello. | Go.', dropout: 0.2, switches: { normOrder: 'post' } });
  for (const { name } of catalogue(scene)) {
    for (const compared of [false, true]) {
      const { tensor, slice, statistics } = shown(scene, { name, index: [99, 99, 99], compared });
      assert.equal(tensor.name, name);
      assert.ok(slice.shape.length <= 2 && statistics.count > 0, name);
    }
  }
});

test('the trace of an attention weight reaches its query and its key', async () => {
  const scene = await sceneFor({ model });
  const { steps, sources } = trace(scene, { cell: { tensor: `${ATTENTION}.weights`, index: [0, 1, 2, 3] }, terms: 3 });
  assert.deepEqual(
    steps.map(({ op }) => op),
    ['softmax', 'masked_fill', 'scale', 'matmul_transposed'],
  );
  const rowsOf = (name) => sources.filter(({ tensor }) => tensor.endsWith(name)).map(({ index }) => index[2]);
  assert.deepEqual([rowsOf('q_heads'), rowsOf('k_heads')], [Array(8).fill(2), Array(8).fill(3)]);
  const sizes = (terms) => terms.map(({ value }) => Math.abs(value));
  assert.deepEqual(
    sizes(steps[3].terms),
    sizes(scene.run.explain(steps[3].cell).terms)
      .sort((a, b) => b - a)
      .slice(0, 3),
  );
  assert.equal(trace(scene, { cell: { tensor: `${ATTENTION}.weights`, index: [0, 1, 99, 3] }, terms: 3 }), undefined);
});
