/** Two runs from one seed that differ in one setting. */
import type { JSX } from 'preact';
import { SIZES_BY_WIDTH, type Width } from '../../../engine/recipes.ts';
import { TASKS } from '../../../engine/tasks.ts';
import { formatCount } from '../../../figures/index.ts';
import { choiceSetting, numberSetting, Select, Toolbar, useLive } from '../../kit.ts';
import { Curves, HeadMap, RunButtons, type Runner, score } from '../../training/pictures.tsx';
import type { TrainingPlan } from '../../training/plan.ts';
import { type TrainingSession, useTraining } from '../../training/session.ts';
import { sizeName } from './controls.tsx';
import { trainingWords } from './lab.ts';
import './race.css';

const FINISH_LINE = 0.9;

interface Variable {
  values: readonly number[];
  /** The values that the two lanes start with. */
  usual: readonly [number, number];
  plan(value: number): Partial<TrainingPlan>;
  label?(value: number): string;
}

const VARIABLES = {
  rate: {
    values: [0.0001, 0.0005, 0.002, 0.005, 0.02, 0.1, 0.5],
    usual: [0.0005, 0.005],
    plan: (learningRate) => ({ settings: { learningRate } }),
  },
  width: {
    values: [16, 32, 64],
    usual: [16, 64],
    plan: (width) => ({ sizes: SIZES_BY_WIDTH[width as Width] }),
    label: (width) => sizeName(width as Width),
  },
  heads: { values: [1, 2, 4, 8], usual: [1, 4], plan: (heads) => ({ sizes: { heads } }) },
  batch: { values: [1, 4, 16, 32, 128], usual: [4, 32], plan: (batchSentences) => ({ settings: { batchSentences } }) },
  warmup: { values: [0, 100, 500], usual: [0, 500], plan: (warmupSteps) => ({ settings: { warmupSteps } }) },
  dropout: { values: [0, 0.1, 0.3, 0.5], usual: [0, 0.3], plan: (dropout) => ({ settings: { dropout } }) },
} as const satisfies Record<string, Variable>;

type VariableName = keyof typeof VARIABLES;
const NAMES = Object.keys(VARIABLES) as [VariableName, ...VariableName[]];

const task = choiceSetting('training.raceTask', TASKS, 'reverse');
const varied = choiceSetting('training.varied', NAMES);
const seed = numberSetting('training.seed', 0, 0, 9);

function laneSetting(lane: 0 | 1): { value: number; set(value: number): void } {
  const { values, usual }: Variable = VARIABLES[varied.value];
  return choiceSetting(`training.${varied.value}${'AB'[lane]}`, values as [number, ...number[]], usual[lane]);
}

function planOf(lane: 0 | 1): TrainingPlan {
  const plan: Partial<TrainingPlan> = VARIABLES[varied.value].plan(laneSetting(lane).value);
  return { material: task.value, ...plan, settings: { seed: seed.value, ...plan.settings } };
}

const finishOf = ({ moments }: TrainingSession): number | undefined =>
  moments.find(({ accuracy = 0 }) => accuracy >= FINISH_LINE)?.step;

function Lane({ lane, runner: { session, name } }: { lane: 0 | 1; runner: Runner }): JSX.Element {
  const words = trainingWords();
  const { values, label = String }: Variable = VARIABLES[varied.value];
  const finish = finishOf(session);
  const rows = session.facts?.example.predicted;
  const verdict = finish === undefined ? words.right(score(session.accuracy ?? 0)) : words.reached(formatCount(finish));
  return (
    <section class="training-lane" data-status={session.status} style={{ '--lane': `var(--series-${lane + 1})` }}>
      <header>
        <b>{name}</b>
        <Select
          label={`${words.variables[varied.value]} ${name}`}
          hideLabel
          options={values.map((value) => ({ value, label: label(value) }))}
          setting={laneSetting(lane)}
        />
        <strong>{session.problem ? words.diverged : verdict}</strong>
      </header>
      <HeadMap session={session} rows={rows} />
    </section>
  );
}

export function Race(): JSX.Element {
  const words = trainingWords();
  const [a, b] = [useTraining(planOf(0)), useTraining(planOf(1))];
  const runners = [
    { session: a, name: 'A', colour: 1 },
    { session: b, name: 'B', colour: 2 },
  ] as const;
  const over = [a, b].every(({ status }) => status === 'finished' || status === 'failed');
  const [first, second] = [a, b].map((session) => finishOf(session) ?? Number.POSITIVE_INFINITY) as [number, number];
  const tie = Number.isFinite(first) ? words.tie : words.neither;
  useLive({ outcome: over ? (first === second ? tie : words.won(first < second ? 'A' : 'B')) : null });
  return (
    <>
      <Toolbar class="training-choices">
        <RunButtons sessions={[a, b]} />
        <Select
          label={words.task}
          hideLabel
          setting={task}
          options={TASKS.map((value) => ({ value, label: words.tasks[value] }))}
        />
        <Select
          label={words.vary}
          hideLabel
          setting={varied}
          options={NAMES.map((value) => ({ value, label: words.varying(words.variables[value]) }))}
        />
        <Select
          label={words.seed}
          hideLabel
          setting={seed}
          options={Array.from({ length: seed.max + 1 }, (_, value) => ({ value, label: `${words.seed} ${value}` }))}
        />
      </Toolbar>
      <div class="training-race">
        <Lane lane={0} runner={runners[0]} />
        <Lane lane={1} runner={runners[1]} />
        <Curves runners={runners} what="loss" legend={false} />
        <Curves runners={runners} what="accuracy" legend={false} />
      </div>
    </>
  );
}
