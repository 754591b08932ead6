/** A checkpoint is a model file that also holds what `--resume` needs. Every command opens it as a model. */
import * as v from 'valibot';
import type { Core } from '../../engine/core.ts';
import { Problem } from '../../engine/problem.ts';
import { coreProblem } from '../../engine/problems/index.ts';
import type { Trainer, TrainerProgress, TrainingSettings } from '../../engine/trainer.ts';
import { readModelExtra, readModelFile, writeModelFile } from '../../files/model-file.ts';
import type { OpenedModel } from '../../files/opened-model.ts';
import { checkVersion, readJson } from '../../files/refusals.ts';
import { readInputFile } from '../disk.ts';
import { flagOf, type Plan } from './options.ts';

const VERSION = 1;

const Values = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
const Saved = v.object({
  version: v.number(),
  step: v.number(),
  plan: Values,
  settings: Values,
  pairsHash: v.string(),
});

export interface Checkpoint {
  opened: OpenedModel;
  plan: Plan;
  /** As they were worked out at the start, so that a later release's defaults do not change the run. */
  settings: TrainingSettings;
  pairsHash: string;
  progress: TrainerProgress;
  /** The run is now longer or shorter than it was going to be, so the rate falls along another line. */
  rescheduled: boolean;
}

export function checkpointBytes(opened: OpenedModel, trainer: Trainer, plan: Plan, pairsHash: string): Uint8Array {
  const { step, averages } = trainer.progress();
  const training = { version: VERSION, step, plan, settings: trainer.settings, pairsHash };
  opened.provenance.steps = step;
  return writeModelFile(opened, { extra: { tensors: averages, metadata: { training: JSON.stringify(training) } } });
}

/** `given` is what the command line says now. It may repeat the saved options, leave them out, or move the last step. */
export function readCheckpoint(core: Core, path: string, given: Plan): Checkpoint {
  const bytes = readInputFile(path);
  const { tensors, metadata } = readModelExtra(core, bytes);
  if (metadata.training === undefined) {
    throw new Problem('not_a_checkpoint', {
      en: `"${path}" is a finished model, so there is nothing to resume. To train again, choose another --out or add --force.`,
      zh: `“${path}”是已经训练完的模型，无法继续。如需重新训练，请换一个 --out，或加上 --force。`,
    });
  }
  const saved = readJson(Saved, metadata.training, 'training');
  checkVersion(String(saved.version), VERSION);
  const { workers: _, precision: __, steps = Number(saved.settings.steps), ...fixed } = given;
  if (steps <= saved.step) {
    throw coreProblem({ code: 'out_of_range', subject: 'steps', value: steps, low: saved.step + 1, high: 1e8 });
  }
  for (const [key, value] of Object.entries(fixed)) {
    if (value === saved.plan[key]) continue;
    const before = key in saved.plan ? `${flagOf(key)} ${saved.plan[key]}` : `no ${flagOf(key)}`;
    throw new Problem('options_changed', {
      en: `This run was started with ${before}, and --resume cannot change that. Leave ${flagOf(key)} out, or start a new run.`,
      zh: `--resume 不能改变开始训练时的 ${flagOf(key)}。请去掉这个选项，或重新开始训练。`,
    });
  }
  return {
    opened: readModelFile(core, bytes),
    plan: { ...saved.plan, ...given },
    settings: { ...saved.settings, steps } as unknown as TrainingSettings, // the core checks each one
    pairsHash: saved.pairsHash,
    rescheduled: steps !== saved.settings.steps,
    progress: { step: saved.step, averages: tensors },
  };
}
