/** Each card's symptom, and its absence once fixed, from the table that the page uses. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  CARD_IDS,
  CARDS,
  type CardId,
  culpritOf,
  ODD_WIDTH,
  plansOf,
  raceOutcome,
  SUSPECTS,
  TOO_LONG,
} from '../../web/course/chapters/mistakes/cards.ts';
import { EXHIBITS, type ExhibitId } from '../../web/course/chapters/mistakes/exhibits.ts';
import { exhibit, nextHunt, probe } from '../../web/course/chapters/mistakes/queries.ts';
import { keyOf } from '../../web/course/state.ts';
import { materialOf } from '../../web/course/training/material.ts';
import type { TrainingPlan } from '../../web/course/training/plan.ts';
import { Watch } from '../../web/course/training/watch.ts';
import { Trainer } from '../../web/engine/trainer.ts';
import { exactMatch } from '../../web/files/untrained.ts';
import { loadCore } from '../support/cores.ts';
import { NEEDS_PYTHON, runPython } from '../support/python.ts';
import { sceneFor } from '../support/scene.ts';

const SEED = Number(process.env.MISTAKES_SEED ?? 0);
const LAST_STEPS = 5;
const core = loadCore();

/** The page's run without its pictures, which would take a quarter longer. */
async function train(plan: TrainingPlan) {
  const material = await materialOf(core, plan, () => {});
  const { opened, data, settings, unseen } = material;
  const [trainer, watch] = [new Trainer(opened.model, data, settings), new Watch(material, 'decoder.cross_attention')];
  const likeness = () => (plan.twins ? watch.likeness(plan.twins) : Number.NaN);
  const firstLikeness = likeness();
  const losses = Array.from({ length: settings.steps }, () => trainer.step().loss);
  const result = {
    loss: losses.slice(-LAST_STEPS).reduce((sum, loss) => sum + loss) / LAST_STEPS,
    lowestLoss: Math.min(...losses),
    accuracy: exactMatch(opened, unseen),
    vocabulary: opened.model.config.targetVocabulary,
    firstLikeness,
    lastLikeness: likeness(),
  };
  for (const thing of [watch, trainer, opened]) thing.free();
  return result;
}

const runs = new Map<string, ReturnType<typeof train>>();

/** Most cards share their fixed model. */
function trained(plan: TrainingPlan) {
  const run = runs.get(keyOf(plan)) ?? train(plan);
  runs.set(keyOf(plan), run);
  return run;
}

async function raced(id: CardId) {
  const { race } = CARDS[id];
  assert.ok(race);
  const plans = plansOf(race, SEED);
  return { faulty: await trained(plans.faulty), fixed: await trained({ ...plans.fixed, twins: undefined }) };
}

const pocket = (inputs = {}) => sceneFor({ model: { kind: 'bundled', name: 'pocket' }, ...inputs });
const RANDOM = { kind: 'random', width: 16, heads: 4, layers: 2, feedForward: 16, seed: 0 } as const;

for (const id of CARD_IDS) {
  const { race, outcome, sometimes } = CARDS[id];
  test(`${id}: ${outcome} with the mistake, and nothing wrong once fixed`, async (t) => {
    if (race) {
      const { faulty, fixed } = await raced(id);
      t.diagnostic(`${id}: ${faulty.accuracy} right at a loss of ${faulty.loss.toFixed(4)}; fixed, ${fixed.accuracy}`);
      assert.ok(fixed.accuracy >= 0.95 && fixed.loss < 0.05, JSON.stringify(fixed));
      assert.ok([outcome, sometimes].includes(raceOutcome(faulty, fixed)), JSON.stringify(faulty));
      return;
    }
    assert.ok(id in EXHIBITS);
    for (const scene of [await sceneFor(), await sceneFor({ model: RANDOM, switches: { mask: 'triu' }, padding: 3 })]) {
      const [faulty, fixed] = [false, true].map((fixed) => exhibit(scene, { id: id as ExhibitId, fixed }));
      assert.equal(faulty?.outcome, outcome);
      assert.equal(fixed?.outcome, 'harmless');
      assert.ok(fixed.outputs.every(({ wrong }) => !wrong));
    }
  });
}

test('under softmax twice, whatever the accuracy, the loss stays above ln(e + V - 1) - 1', async () => {
  const { faulty } = await raced('softmax-twice');
  assert.equal(faulty.vocabulary, 14);
  assert.ok(faulty.lowestLoss > Math.log(Math.E + faulty.vocabulary - 1) - 1 - 1e-5);
});

test('tril(-1) leaks, so its loss is near 0 although answers are wrong', async () => {
  assert.ok((await raced('one-behind')).faulty.loss < 0.05);
});

test('cloned layers are equal at step 0, and then drift apart', async (t) => {
  const { faulty } = await raced('cloned');
  t.diagnostic(`likeness at the end: ${faulty.lastLikeness}`);
  assert.ok(Math.abs(faulty.firstLikeness - 1) < 1e-5);
  assert.ok(faulty.lastLikeness < 0.95);
});

test('NaN stays in its row where there is no second layer to spread it', async () => {
  assert.equal(exhibit(await pocket(), { id: 'infinity', fixed: false }).outcome, 'oneRow');
});

test('a misread batch mask is reported even by a model too sure to notice', async () => {
  assert.equal(exhibit(await pocket(), { id: 'batch-mask', fixed: false }).outcome, 'varies');
});

test('rows of weights sum to 1 only without dropout', async () => {
  const scene = await pocket();
  const [faulty, fixed] = [false, true].map((fixed) =>
    exhibit(scene, { id: 'dropout', fixed }).pictures.flatMap(({ sums = [] }) => sums.map((sum) => Math.abs(sum - 1))),
  );
  assert.ok(Math.max(...(faulty ?? [])) > 0.1);
  assert.ok(fixed?.length && Math.max(...fixed) < 1e-5);
});

test('PyTorch gives the messages that the cards quote, and none once fixed', NEEDS_PYTHON, async () => {
  const scene = await pocket();
  const setUps = {
    'too-long': `T, width = ${TOO_LONG.tokens}, ${scene.view.config.width}; x = torch.zeros(1, T, width); sinusoids = torch.zeros`,
    'odd-width': `T, width = ${ODD_WIDTH.positions}, ${ODD_WIDTH.width}; table = torch.zeros(T, width); angle = torch.arange(T)[:, None] / 10000 ** (torch.arange(0, width, 2) / width)`,
  };
  const cases = (['too-long', 'odd-width'] as const).flatMap((id) =>
    [false, true].map((fixed) => ({
      lines: [setUps[id], ...CARDS[id].code.flatMap((line) => (line[0] === (fixed ? '-' : '+') ? [] : line.slice(1)))],
      quoted: exhibit(scene, { id, fixed }).error,
    })),
  );
  const script = `import sys, torch
for code in sys.argv[1:]:
    try:
        exec(code)
        print("runs")
    except RuntimeError as error:
        print(error)`;
  const printed = runPython(['-c', script, ...cases.map(({ lines }) => lines.join('\n'))]).split('\n');
  for (const [place, { quoted = 'runs' }] of cases.entries()) assert.equal(printed[place], quoted);
});

test('an odd width offers the cosine of every angle, the one without a column included', async () => {
  const { offered } = exhibit(await pocket(), { id: 'odd-width', fixed: false }).misfit ?? assert.fail();
  assert.deepEqual(offered.shape, [ODD_WIDTH.positions, 4]);
  for (const [cell, value] of offered.values.entries()) {
    const angle = Math.floor(cell / 4) / 10000 ** ((2 * (cell % 4)) / ODD_WIDTH.width);
    assert.ok(Math.abs(value - Math.cos(angle)) < 1e-6);
  }
});

test('each hidden mistake first shows at the step that its sign names', async () => {
  const steps = ['q_heads', 'scaled', 'masked', 'weights', 'sum'].map((name) => `decoder.0.self_attention.${name}`);
  const first: Record<string, string | undefined> = {};
  for (let hunt = 1; hunt <= SUSPECTS.length; hunt++) {
    const scene = await pocket({ hunt, target: '5 1 4 1 3' });
    first[`${culpritOf(hunt)}`] = ['decoder.position.sum', ...steps]
      .find((name) => {
        const { suspect, sound } = probe(scene, { name, head: 0, compared: true });
        return suspect.values.join() !== sound?.values.join();
      })
      ?.replace(/^decoder\.(0\.self_attention\.)?/, '');
  }
  const masks = { triu: 'masked', 'no-mask': 'masked', zeros: 'masked', 'zero-fill': 'masked' };
  const others = { positions: 'position.sum', dropout: 'position.sum', transpose: 'q_heads', scale: 'scaled' };
  assert.deepEqual(first, { ...masks, ...others, residuals: 'sum' });
});

test('a hunt hides only a mistake that spoils the output, and never the same twice running', async () => {
  const sound = await pocket();
  const culprits = new Set<string | undefined>();
  for (let draw = 1; draw <= SUSPECTS.length; draw++) {
    const hunt = nextHunt(sound, { draw }) ?? 0;
    const hunted = await pocket({ hunt });
    assert.notDeepEqual(hunted.generation.tokens, sound.generation.tokens);
    assert.notEqual(culpritOf(nextHunt(hunted, { draw }) ?? hunt), culpritOf(hunt));
    culprits.add(culpritOf(hunt));
  }
  assert.ok(culprits.size >= 3);
});
