/** Runs a run file's model on its input, and finds the first recorded output that differs from ours. */
import { Run } from '../../engine/model.ts';
import { Problem, type Words } from '../../engine/problem.ts';
import { DEFAULT_TOLERANCE } from '../agreement.ts';
import { countOf, shapeText } from '../stored.ts';
import { type Diagnosis, diagnose, inputWith } from './causes.ts';
import { compareEntries, type Entry } from './entries.ts';
import type { RunFile } from './run-file.ts';
import { findWarnings, type Warning } from './warnings.ts';

/** Plain data, which survives `postMessage`. */
export interface Comparison extends Diagnosis {
  tolerance: number;
  /** In computation order. */
  entries: Entry[];
  first?: Entry;
  warnings: Warning[];
}

/** A cell agrees when |theirs - ours| ≤ tolerance × (1 + |theirs|). Only the default allows for noise. */
export function compareRun(file: RunFile, tolerance?: number): Comparison {
  const run = new Run(file.model.core);
  try {
    const entries = [...compareEntries(file, inputWith(file, []), run, tolerance)];
    if (entries.length === 0) {
      throw new Problem('nothing_to_compare', {
        en: 'The run file holds no "activation/" entry for any module of its model. Record the run again.',
        zh: '运行记录里没有任何模块的输出（“activation/”项），请重新记录。',
      });
    }
    const first = entries.find(({ agrees }) => !agrees);
    const diagnosis = first ? diagnose(file, tolerance) : { causes: [] };
    if (diagnosis.causes.length > 0) file.model.run(inputWith(file, diagnosis.causes), run);
    return {
      tolerance: tolerance ?? DEFAULT_TOLERANCE,
      entries,
      first,
      ...diagnosis,
      warnings: findWarnings(file, run, entries),
    };
  } finally {
    run.free();
  }
}

const short = (value: number): string => String(Number(value.toPrecision(6)));

/** How an entry differs. */
export function describeDifference({ theirShape, ourShape, cells }: Entry): Words {
  if (!cells) {
    const [theirs, ours] = [theirShape, ourShape].map(shapeText);
    return { en: `Its shape is ${theirs}, and ours is ${ours}.`, zh: `它的形状是 ${theirs}，我们的是 ${ours}。` };
  }
  const [count, place, theirs, ours] = [
    countOf(ourShape),
    shapeText(cells.worst),
    short(cells.theirs),
    short(cells.ours),
  ];
  return {
    en: `${cells.differing} of ${count} values differ, most at ${place}: yours is ${theirs} and ours is ${ours}.`,
    zh: `${count} 个数中有 ${cells.differing} 个不同，相差最大的在 ${place}：你的是 ${theirs}，我们的是 ${ours}。`,
  };
}

/** What the causes leave unexplained. */
export function describeDiagnosis({ causes, remaining }: Diagnosis): Words {
  if (causes.length === 0) {
    return {
      en: "No known mistake explains it. Everything before it agrees, so read that module's forward, and what is passed to it.",
      zh: '已知的常见错误都解释不了这处差异。它之前的结果都一致，请检查这个模块的 forward，以及传给它的参数。',
    };
  }
  return remaining
    ? {
        en: `With the same done on our side, the runs agree up to ${remaining.key}, where something else differs.`,
        zh: `我们也照此计算后，两边一直到 ${remaining.key} 之前都一致，那里还有别的问题。`,
      }
    : { en: 'With the same done on our side, every output agrees.', zh: '我们也照此计算后，所有输出都一致。' };
}
