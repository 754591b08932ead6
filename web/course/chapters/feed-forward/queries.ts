import { rowStatistics, statistics, topK } from '../../../engine/analysis/index.ts';
import { afterDropout, branchInput, changeIn, locate, overriding, type Spot } from '../../layers/stream.ts';
import type { Scene } from '../../worker/scene.ts';

function countFiring(scene: Scene, activated: Float32Array): number {
  const { count, zeros, nonFinite } = statistics(scene.core, activated);
  return count - zeros - nonFinite;
}

/** One token on its way through a feed-forward. */
export function passage(scene: Scene, spot: Spot) {
  const { prefix, token, label } = locate(scene, spot);
  const read = (name: string) => scene.read(name, [token]);
  const activated = read(afterDropout(scene, `${prefix}.activated`));
  return {
    label,
    input: read(branchInput(scene, prefix)),
    hidden: read(`${prefix}.hidden`),
    activated,
    output: read(`${prefix}.output`),
    firing: countFiring(scene, read(`${prefix}.activated`).values),
  };
}

/** One hidden unit's response to every token. Unit -1 is the one that the spot's token excites most. */
export function unit(scene: Scene, asked: Spot & { unit: number }) {
  const { prefix, token, labels } = locate(scene, asked);
  const strongest = topK(scene.core, scene.read(`${prefix}.hidden`, [token]).values, 1)[0]?.index ?? 0;
  const unit = asked.unit < 0 ? strongest : Math.min(asked.unit, scene.model.config.feedForward - 1);
  const activated = scene.read(`${prefix}.activated`, [null, unit]);
  return {
    unit,
    token,
    labels,
    pattern: scene.read(`${prefix}.hidden.weight`, [unit]),
    input: scene.read(branchInput(scene, prefix), [token]),
    bias: scene.read(`${prefix}.hidden.bias`, [unit]).values[0] as number,
    hidden: scene.read(`${prefix}.hidden`, [null, unit]),
    firing: countFiring(scene, activated.values),
  };
}

/** The units that some token fires, sorted by the token that fires each hardest, and their columns of `activated`. */
export function units(scene: Scene, spot: Spot) {
  const { prefix, labels } = locate(scene, spot);
  const activated = scene.read(`${prefix}.activated`);
  const [tokens = 0, count = 0] = activated.shape;
  const cell = (token: number, unit: number): number => activated.values[token * count + unit] as number;
  const favourites = Array.from({ length: count }, (_, unit) => {
    const column = labels.map((_, token) => cell(token, unit));
    if (column.every((value) => value === 0)) return [];
    const [best] = topK(scene.core, column, 1);
    return [{ unit, token: best?.index ?? 0, value: best?.value || 0 }];
  });
  const awake = favourites
    .flat()
    .sort((a, b) => a.token - b.token || b.value - a.value)
    .map(({ unit }) => unit);
  return {
    labels,
    activated,
    awake,
    silent: count - awake.length,
    closeUp: {
      values: Float32Array.from(labels.flatMap((_, token) => awake.map((unit) => cell(token, unit)))),
      shape: [tokens, awake.length],
    },
    firing: rowStatistics(scene.core, activated).map(({ zeros, nonFinite }) => count - zeros - nonFinite),
  };
}

const LOUDEST = 5;

/** The output as a sum of the second matrix's columns, each times its unit's activation. */
export function writers(scene: Scene, spot: Spot) {
  const { prefix, token, label } = locate(scene, spot);
  const activated = scene.read(afterDropout(scene, `${prefix}.activated`), [token]);
  const firing = topK(scene.core, activated.values, LOUDEST).filter(({ value }) => value !== 0);
  const loudest = firing.map(({ index, value }) => ({
    unit: index,
    activation: value,
    column: scene.read(`${prefix}.output.weight`, [null, index]),
  }));
  const others = Math.max(0, countFiring(scene, activated.values) - loudest.length);
  const bias = scene.read(`${prefix}.output.bias`);
  return { label, loudest, others, bias, output: scene.read(`${prefix}.output`, [token]) };
}

/** Zeroes one token's vector as it enters a branch, and sees whose output changes: here, and in attention. */
export function reach(scene: Scene, spot: Spot) {
  const { token, label, labels } = locate(scene, spot);
  const disturb = (sublayer: Spot['sublayer']) => {
    const { prefix } = locate(scene, { ...spot, sublayer });
    const index = [scene.view.sentence, token];
    const zeroed = overriding(scene, { tensor: branchInput(scene, prefix), index, action: 'set', value: 0 });
    return scene.withRun(zeroed, (run) => changeIn(scene, run, `${prefix}.output`));
  };
  const [feedForward, attention] = [disturb('encoder.feed_forward'), disturb('encoder.self_attention')];
  const others = feedForward.moved.some((moved, place) => moved && place !== token);
  const own = feedForward.moved[token] ? 'own' : 'none';
  return { label, labels, token, feedForward, attention, answer: others ? 'all' : own } as const;
}

export function sparsity(scene: Scene, spot: Spot) {
  const { prefix, token, label } = locate(scene, spot);
  const activated = scene.read(`${prefix}.activated`, [token]);
  const firing = countFiring(scene, activated.values);
  const third = Math.min(2, Math.floor((3 * firing) / activated.values.length));
  return { label, activated, firing, answer: (['few', 'half', 'most'] as const)[third] };
}
