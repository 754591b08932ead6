/** Every mistake: its PyTorch lines, how it is produced, and what comes of it. The page and the tests both read this. */
import type { Conditions } from '../../../engine/types.ts';
import type { Part } from '../../parts.ts';
import type { Moment, TrainingPlan } from '../../training/plan.ts';

export const RACE_OUTCOMES = ['harmless', 'worse', 'stuck', 'cheats'] as const;
export type RaceOutcome = (typeof RACE_OUTCOMES)[number];
export type Outcome = RaceOutcome | 'spreads' | 'oneRow' | 'varies' | 'error';

type Setup = Omit<TrainingPlan, 'material'>;

/** Two models learn to reverse digits from one seed, one with the mistake and one without. */
export interface Race {
  faulty: Setup;
  /** Where the usual setup is not the one that shows the mistake. The faulty model starts from it too. */
  fixed?: Setup;
  /** What is drawn beside the loss. */
  picture: 'mask' | 'cross' | 'accuracy' | 'likeness';
}

export interface Card {
  /** A line that starts with `-` is faulty, and one with `+` is the fix. */
  code: readonly string[];
  part: Part | readonly Part[];
  outcome: Outcome;
  /** What some seeds give instead. */
  sometimes?: RaceOutcome;
  /** A card without one is shown on the current model; see exhibits.ts. */
  race?: Race;
}

export const DROPOUT_RATE = 0.3;
/** The sizes of the two cards that end in an error. */
export const TOO_LONG = { tokens: 11, maxLength: 8 };
export const ODD_WIDTH = { positions: 5, width: 7 };

const CAUSAL = '+mask = torch.ones(T, T).tril()';
const HIDE = ' scores = scores.masked_fill(mask == 0, -1e9)';
const MASKED = 'decoder.self_attention';
const ATTENTIONS = ['encoder.self_attention', MASKED, 'decoder.cross_attention'] as const;
const POSITIONS = ['encoder.position', 'decoder.position'] as const;

const leak = (line: string, switches: Setup['switches']): Card => ({
  code: [`-mask = ${line}`, CAUSAL, HIDE],
  part: MASKED,
  outcome: 'cheats',
  race: { faulty: { switches }, picture: 'mask' },
});

const TABLE = {
  triu: leak('torch.ones(T, T).triu()', { mask: 'triu' }),
  'one-ahead': leak('torch.ones(T, T).tril(1)', { maskDiagonal: 1 }),
  'one-behind': { ...leak('torch.ones(T, T).tril(-1)', { maskDiagonal: -1 }), outcome: 'worse', sometimes: 'cheats' },
  'no-mask': {
    code: ['-x = decoder(target, memory)', '+x = decoder(target, memory, torch.ones(T, T).tril())'],
    part: MASKED,
    outcome: 'cheats',
    race: { faulty: { switches: { mask: 'none' } }, picture: 'mask' },
  },
  zeros: leak('torch.zeros(T, T)', { mask: 'zeros' }),
  'zero-fill': {
    code: ['-scores = scores.masked_fill(mask == 0, 0)', `+${HIDE.trim()}`, ' weights = scores.softmax(-1)'],
    part: MASKED,
    outcome: 'cheats',
    race: { faulty: { switches: { maskFill: '0' } }, picture: 'mask' },
  },
  infinity: {
    code: ['-mask = torch.ones(T, T).tril(-1)', CAUSAL, ' scores = scores.masked_fill(mask == 0, -math.inf)'],
    part: MASKED,
    outcome: 'spreads',
  },
  padding: {
    code: ['-source_mask = None', '+source_mask = (source != PAD)[:, None, None, :]'],
    part: ['encoder.self_attention', 'decoder.cross_attention'],
    outcome: 'varies',
  },
  'batch-mask': {
    code: [
      ' # scores: [batch, heads, T, T]   mask: [batch, T, T]',
      `-${HIDE.trim()}`,
      '+scores = scores.masked_fill(mask[:, None] == 0, -1e9)',
    ],
    part: 'encoder.self_attention',
    outcome: 'varies',
  },
  transpose: {
    code: ['-q = q.view(batch, heads, T, d_k)', '+q = q.view(batch, T, heads, d_k).transpose(1, 2)'],
    part: ATTENTIONS,
    outcome: 'stuck',
    race: { faulty: { switches: { noHeadTranspose: true } }, picture: 'accuracy' },
  },
  scale: {
    code: ['-scores = q @ k.transpose(-2, -1)', '+scores = q @ k.transpose(-2, -1) / math.sqrt(d_k)'],
    part: ATTENTIONS,
    outcome: 'stuck',
    race: {
      fixed: { sizes: { width: 64, heads: 1, encoderLayers: 1, decoderLayers: 1 }, settings: { steps: 400 } },
      faulty: { switches: { noAttentionScale: true } },
      picture: 'cross',
    },
  },
  positions: {
    code: [' x = embedding(ids) * math.sqrt(width)', '-return x', '+return x + table[:T]'],
    part: POSITIONS,
    outcome: 'stuck',
    race: { faulty: { switches: { noPositions: true } }, picture: 'cross' },
  },
  drowned: {
    code: [
      '-nn.init.normal_(embedding.weight)   # the default',
      '+nn.init.normal_(embedding.weight, std=width**-0.5)',
      ' x = embedding(ids) * math.sqrt(width) + table[:T]',
    ],
    part: ['encoder.embedding', 'decoder.embedding'],
    outcome: 'worse',
    race: { faulty: { initialisation: 'large-embeddings' }, picture: 'accuracy' },
  },
  'too-long': {
    code: [`-max_len = ${TOO_LONG.maxLength}`, '+max_len = 60', ' x = x + sinusoids(max_len, width)[:T]'],
    part: POSITIONS,
    outcome: 'error',
  },
  'odd-width': {
    code: [
      ' table[:, 0::2] = angle.sin()',
      '-table[:, 1::2] = angle.cos()',
      '+table[:, 1::2] = angle[:, : width // 2].cos()',
    ],
    part: POSITIONS,
    outcome: 'error',
  },
  residuals: {
    code: ['-x = sublayer(norm(x))', '+x = x + sublayer(norm(x))'],
    part: ['encoder', 'decoder'],
    outcome: 'stuck',
    race: { faulty: { switches: { noResiduals: true } }, picture: 'cross' },
  },
  'warm-up': {
    code: [' x = norm(x + sublayer(x))   # post-norm', '-rate = 0.01 * decay', '+rate = 0.01 * min(step / 200, decay)'],
    part: ['encoder', 'decoder'],
    outcome: 'stuck',
    race: {
      fixed: {
        sizes: { encoderLayers: 4, decoderLayers: 4 },
        switches: { normOrder: 'post' },
        settings: { steps: 500, learningRate: 0.01, warmupSteps: 200 },
      },
      faulty: { settings: { warmupSteps: 0 } },
      picture: 'accuracy',
    },
  },
  cloned: {
    code: ['-layers = [copy.deepcopy(layer) for _ in range(n)]', '+layers = [Layer() for _ in range(n)]'],
    part: ['encoder', 'decoder'],
    outcome: 'harmless',
    race: { faulty: { initialisation: 'cloned' }, picture: 'likeness' },
  },
  unshifted: {
    code: [
      '-logits = model(source, target[:, 1:])',
      '+logits = model(source, target[:, :-1])',
      ' labels = target[:, 1:]',
    ],
    part: 'decoder.ids',
    outcome: 'cheats',
    race: { faulty: { settings: { unshiftedTarget: true } }, picture: 'accuracy' },
  },
  'softmax-twice': {
    code: ['-loss = F.cross_entropy(logits.softmax(-1), labels)', '+loss = F.cross_entropy(logits, labels)'],
    part: 'output.probabilities',
    outcome: 'worse',
    sometimes: 'harmless',
    race: { faulty: { settings: { softmaxTwice: true } }, picture: 'accuracy' },
  },
  dropout: {
    code: [
      `-model.train()   # the default; dropout ${DROPOUT_RATE}`,
      '+model.eval()',
      ' output = generate(model, source)',
    ],
    part: ['encoder', 'decoder'],
    outcome: 'varies',
  },
} satisfies Record<string, Card>;

export type CardId = keyof typeof TABLE;
export const CARDS: Readonly<Record<CardId, Card>> = TABLE;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

/** Enough for the usual model to get nearly every answer right. */
const USUAL_STEPS = 600;
const TWINS = ['encoder.0.self_attention.q.weight', 'encoder.1.self_attention.q.weight'] as const;

export function plansOf(race: Race, seed: number): Record<'faulty' | 'fixed', TrainingPlan> {
  const fixed: TrainingPlan = {
    material: 'reverse',
    ...race.fixed,
    settings: { steps: USUAL_STEPS, ...race.fixed?.settings, seed },
    ...(race.picture === 'likeness' && { twins: TWINS }),
  };
  const faulty: TrainingPlan = {
    ...fixed,
    ...race.faulty,
    switches: { ...fixed.switches, ...race.faulty.switches },
    settings: { ...fixed.settings, ...race.faulty.settings },
    attention: race.picture === 'mask' ? MASKED : 'decoder.cross_attention',
  };
  return { faulty, fixed };
}

/** A model within this much of the other's accuracy has learned as well. */
const NEAR_ENOUGH = 0.05;
/** Below this accuracy a model has not learned the task. */
const LEARNED = 0.15;
const ALMOST_NO_LOSS = 0.1;

type Result = Pick<Moment, 'loss' | 'accuracy'>;

/** What a race came to, from the last moment of each side. */
export function raceOutcome({ loss, accuracy = 0 }: Result, fixed: Result): RaceOutcome {
  if (accuracy < LEARNED) return loss < ALMOST_NO_LOSS ? 'cheats' : 'stuck';
  return accuracy < (fixed.accuracy ?? 0) - NEAR_ENOUGH ? 'worse' : 'harmless';
}

/** The mistakes that a bug hunt can hide: those that can be put into a trained model. */
export const SUSPECTS = [
  'positions',
  'transpose',
  'scale',
  'triu',
  'no-mask',
  'zeros',
  'zero-fill',
  'residuals',
  'dropout',
] as const;
export type Suspect = (typeof SUSPECTS)[number];

export const culpritOf = (hunt: number): Suspect | undefined =>
  hunt > 0 ? SUSPECTS[hunt % SUSPECTS.length] : undefined;

export function hiddenConditions(hunt: number): Conditions {
  const culprit = culpritOf(hunt);
  if (culprit === 'dropout') return { dropout: DROPOUT_RATE };
  return { switches: culprit && CARDS[culprit].race?.faulty.switches };
}
