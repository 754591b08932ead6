/** The numbers that the teaching guides print in bold, against the engine in the state that each link opens. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLink } from '../../web/app/link.ts';
import { silencing } from '../../web/course/changes/overrides.ts';
import { blackboard, type Chalk } from '../../web/course/chapters/attention/blackboard-queries.ts';
import { doubling } from '../../web/course/chapters/attention/sentence-queries.ts';
import { WRITTEN } from '../../web/course/chapters/attention/written.ts';
import { fills, padding } from '../../web/course/chapters/masks/queries.ts';
import { swap } from '../../web/course/chapters/position/queries.ts';
import { firstLosses } from '../../web/course/chapters/training/queries.ts';
import type { State } from '../../web/course/state.ts';
import type { Scene } from '../../web/course/worker/scene.ts';
import { GUIDES } from '../support/guide.ts';
import { sceneFor } from '../support/scene.ts';

const ENCODER = { prefix: 'encoder.0.self_attention', head: 0 };
const DECODER = { prefix: 'decoder.0.self_attention', head: 0 };
const CROSS = 'decoder.0.cross_attention';

const numbersIn = (text: string): string[] => text.replaceAll('−', '-').match(/-?\d+(?:\.\d+)?/g) ?? [];
const boldIn = (text: string): string[] => numbersIn(`${text.match(/\*\*.+?\*\*/g) ?? ''}`);
const digits = (text: string): number[] => numbersIn(text).map(Number);
const total = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);
const written = (scene: Scene): number[] => digits(scene.view.outputText);

function assertPrinted(text: string, values: readonly number[]): void {
  const printed = boldIn(text);
  const rounded = values.map((value, at) => value.toFixed(printed[at]?.split('.')[1]?.length ?? 0));
  assert.deepEqual(
    printed,
    rounded.map((value) => value.replace(/^-(?=[0.]+$)/, '')),
    text,
  );
}

function chalk(scene: Scene, { settings }: Pick<State, 'settings'>) {
  const numbers = (settings['attention.numbers'] ?? WRITTEN) as Chalk['numbers'];
  const row = (settings['attention.query'] ?? 1) as number;
  const { scores, scaled, mixture } = blackboard(scene, { numbers, row });
  return {
    scores: [...scores.values.subarray(3 * row, 3 * row + 3)],
    scaled: [...scaled.values],
    weights: [...mixture.weights.values],
    mixed: [...mixture.context.values],
  };
}

const factorOf = (scene: Scene, tensor: string): number =>
  scene.run.explain({ tensor, index: scene.run.info(tensor).shape.map(() => 0) }).facts.factor?.value ?? Number.NaN;

const parametersOf = ({ model }: Scene, names: RegExp): number =>
  total(
    model.weights
      .tensors()
      .filter(({ name, kind }) => kind === 'parameter' && names.test(name))
      .map(({ shape }) => shape.reduce((size, length) => size * length, 1)),
  );

/** One for each question, in order. It asserts what the answer says in words, and gives the answer's numbers. */
const ANSWERS: ((scene: Scene, state: State) => number[])[] = [
  ({ sourceIds, model }) => [sourceIds.length, ...sourceIds, model.config.sourceVocabulary],
  (scene) => {
    const ones = (name: string) => [1, 3].map((place) => scene.read(name, [place]).values) as [unknown, unknown];
    assert.deepEqual(...ones('encoder.embedding.scaled'));
    assert.notDeepEqual(...ones('encoder.position.sum'));
    return [factorOf(scene, 'encoder.embedding.scaled')];
  },
  (scene) => [...scene.read('encoder.position.table', [1, [0, 3]]).values],
  (scene) => {
    const { off } = swap(scene, { pair: [] });
    assert.equal(off.outputs[0], off.outputs[1]);
    return [];
  },
  (scene, state) => chalk(scene, state).scores,
  (scene, state) => [...chalk(scene, state).scaled, ...chalk(scene, state).weights],
  (scene, state) => chalk(scene, state).mixed,
  (scene, state) => [...chalk(scene, state).weights, ...chalk(scene, state).mixed],
  (scene) => {
    assert.equal(doubling(scene, ENCODER).answer, 'other');
    return [];
  },
  (scene) => {
    const shown = (of: Scene): number => total(of.read(`${DECODER.prefix}.mask`, [0]).values);
    return scene.withScene({ switches: { maskDiagonal: 1 } }, (leaky) => {
      assert.deepEqual(written(leaky), written(scene));
      return [shown(scene), shown(leaky) - shown(scene)];
    });
  },
  (scene) =>
    scene.withRun({ switches: { mask: 'zeros' } }, (run) => [...new Set(run.read(`${DECODER.prefix}.weights`).values)]),
  (scene) =>
    fills(scene, { ...DECODER, row: 2 })
      .cases.filter(({ fill }) => fill !== '-infinity')
      .map(({ leaked }) => 100 * leaked),
  (scene) => {
    const { hidden, shown } = padding(scene, { ...ENCODER, pads: 4 });
    return [hidden, shown].flatMap(({ share, text }) => [100 * share, ...digits(text)]);
  },
  (scene) => [...scene.read(`${ENCODER.prefix}.q_heads`).shape, 1 / factorOf(scene, `${ENCODER.prefix}.scaled`)],
  (scene) =>
    scene.view.predicted.map((_, row) => {
      const { values } = scene.read(`${CROSS}.weights`, [0, row]);
      return values.indexOf(Math.max(...values));
    }),
  (scene, { overrides }) => {
    assert.deepEqual(overrides, [silencing(CROSS, 0)]);
    return [...written(scene), ...scene.withScene({ overrides: [silencing(CROSS, 1)] }, written)];
  },
  (scene) =>
    [/^encoder\.0\.self_attention\.(?!norm)/, /^encoder\.0\.feed_forward\.(?!norm)/, /./].map((names) =>
      parametersOf(scene, names),
    ),
  (scene) => [
    firstLosses(scene).find(({ vocabulary }) => vocabulary === 1000)?.blind ?? Number.NaN,
    Math.log(scene.model.config.targetVocabulary),
  ],
  (scene) => [...written(scene), scene.model.config.maxLength],
  // The last two have no numbers; mistakes.test.ts checks what they show.
  () => [],
  () => [],
];

for (const { language, lecture, lab, answers, beats, questions } of GUIDES) {
  test(`the ${language} lab sheet's answers are the engine's`, async () => {
    const printed = answers.match(/^\d+\. .*/gm) ?? [];
    assert.deepEqual([questions.length, printed.length], [ANSWERS.length, ANSWERS.length]);
    for (const [at, answer] of ANSWERS.entries()) {
      const state = readLink(questions[at]?.hash ?? '');
      const scene = await sceneFor(state);
      assertPrinted(printed[at] ?? '', answer(scene, state));
      scene.free();
    }
  });

  test(`the ${language} guide's blackboard is the page's`, async () => {
    const rows = [0, 4, 8].flatMap((at) => [WRITTEN.q, WRITTEN.k, WRITTEN.v].flatMap((all) => all.slice(at, at + 4)));
    assert.deepEqual(digits(`${lab.match(/^\|.*/gm)}`), rows);
    const scene = await sceneFor({ model: { kind: 'bundled', name: 'pocket' } });
    const { scores, weights } = chalk(scene, { settings: {} });
    assertPrinted(lecture, [...scores, ...weights]);
    scene.free();
  });

  test(`the ${language} lecture times every beat, in order, within 90 minutes`, () => {
    const minutes = digits(`${lecture.match(/^\| \d+ /gm)}`);
    assert.equal(minutes.length, beats.length);
    assert.ok(minutes.every((minute, at) => minute < (minutes[at + 1] ?? 90)));
  });
}

test('both guides have the same links, but for the language and its translator', () => {
  const [english, chinese] = GUIDES.map(({ opening, beats, questions }) => [
    opening,
    ...[...beats, ...questions].map(({ hash }) => hash),
  ]);
  assert.deepEqual(
    chinese?.map((hash) => hash.replace('&model=en-zh', '').replace('language=zh', 'language=en')),
    english,
  );
});
