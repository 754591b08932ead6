import { accessSync, constants, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import type { Command } from 'commander';
import { Problem } from '../../engine/problem.ts';
import { coreProblem } from '../../engine/problems/index.ts';
import { Trainer } from '../../engine/trainer.ts';
import { writeModelFile } from '../../files/model-file.ts';
import { exactMatch } from '../../files/untrained.ts';
import { loadCore } from '../../node/core.ts';
import { writeAtomically } from '../disk.ts';
import { checkpointBytes, readCheckpoint } from '../train/checkpoint.ts';
import { trainToEnd } from '../train/loop.ts';
import { materialOf } from '../train/material.ts';
import { blueprintOf, settingsOf, type TrainOptions, typedCommand, withTrainOptions } from '../train/options.ts';

const INTERRUPTED = 130;

/** Finds out now, and not after an hour's work, whether the result can be written. */
function checkOut(out: string, mayExist: boolean): void {
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing && !(mayExist && existing.isFile())) {
    throw new Problem('file_exists', {
      en: existing.isFile()
        ? `"${out}" exists already. Add --resume to go on with it, or --force to overwrite it, or choose another --out.`
        : `"${out}" is not an ordinary file. Give --out a file name.`,
      zh: `“${out}”已经存在。请加上 --resume 继续训练，或加上 --force 覆盖，或换一个 --out。`,
    });
  }
  accessSync(dirname(out), constants.W_OK);
}

async function train(options: TrainOptions): Promise<void> {
  const { out, resume, force, saveEvery, data, encoding, columns, separator, header, ...given } = options;
  checkOut(out, Boolean(resume || force));
  const core = loadCore();
  const checkpoint = resume ? readCheckpoint(core, out, given) : undefined;
  const plan = checkpoint?.plan ?? given;
  const material = await materialOf(core, plan, data, { encoding, columns, separator, header });
  if (checkpoint && checkpoint.pairsHash !== material.pairsHash) {
    throw new Problem('pairs_changed', {
      en: `"${data}" does not hold the pairs that this run was started on. Give that file as --data, or start a new run.`,
      zh: `“${data}”中的句对与开始训练时不同。请用 --data 指定原来的文件，或重新开始训练。`,
    });
  }
  const settings = checkpoint?.settings ?? settingsOf(plan, material.recipe);
  const workers = plan.workers ?? 1;
  if (workers < 1 || workers > settings.shards) {
    throw coreProblem({ code: 'out_of_range', subject: 'workers', value: workers, low: 1, high: settings.shards });
  }

  const opened = checkpoint?.opened ?? material.newModel(blueprintOf(plan, material.recipe));
  opened.provenance.name = basename(out, extname(out));
  const command = typedCommand(data ? [out, data] : [out]);
  if (!checkpoint) opened.provenance.command = command;
  else if (checkpoint.rescheduled)
    opened.provenance.command += `\n# stopped at step ${checkpoint.progress.step}\n${command}`;
  const trainer = new Trainer(opened.model, material.dataFor(opened), settings);
  if (checkpoint) trainer.resume(checkpoint.progress);
  const { pairs, steps: epochSteps } = trainer.epoch;
  const epochs = pairs ? `, ${(settings.steps / epochSteps).toFixed(1)} times through the ${pairs} pairs that fit` : '';
  console.error(`${opened.summary().parameters} parameters, ${settings.steps} steps${epochs}`);

  let savedStep = checkpoint?.progress.step;
  const loss = await trainToEnd(trainer, workers, {
    everyMs: saveEvery * 1000,
    capture: () => checkpointBytes(opened, trainer, plan, material.pairsHash),
    write: (bytes, step) => {
      writeAtomically(out, bytes);
      savedStep = step;
    },
  }).catch((error: unknown) => {
    if (savedStep !== undefined) console.error(`The checkpoint of step ${savedStep} is still in "${out}".`);
    throw error;
  });
  if (loss === undefined) {
    console.log(`Stopped, and saved step ${savedStep} of ${settings.steps} to ${out}. Add --resume to go on.`);
    process.exitCode = INTERRUPTED;
    return;
  }

  const right = material.unseen.length > 0 ? exactMatch(opened, material.unseen) : undefined;
  Object.assign(opened.provenance, { steps: settings.steps, scores: { loss, exactMatch: right } });
  writeAtomically(out, writeModelFile(opened, { dtype: plan.precision === 'f16' ? 'F16' : 'F32' }));
  console.log(`loss: ${loss.toFixed(4)}`);
  if (right !== undefined) console.log(`exactly right: ${(100 * right).toFixed(1)}% of unseen inputs`);
  console.log(`saved: ${out}`);
}

export function registerTrain(program: Command): void {
  withTrainOptions(
    program.command('train').description('train a model on a built-in task or on sentence pairs'),
  ).action(train);
}
