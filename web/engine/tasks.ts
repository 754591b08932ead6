import type { Core } from './core.ts';
import { Tokenizer } from './tokenizer.ts';

/** In the order of the enum in c/train/tasks.h. */
export const TASKS = ['copy', 'reverse', 'sort', 'dates', 'add'] as const;
export type Task = (typeof TASKS)[number];

const TASK_TEXT_BYTES = 48;

/** The example that a seed stands for. Training never sees the source of a held-out one. */
export function taskExample(core: Core, task: Task, seed: number, heldOut = false): { source: string; target: string } {
  return core.scratch((scratch) => {
    const source = scratch.room(TASK_TEXT_BYTES);
    const target = scratch.room(TASK_TEXT_BYTES);
    core.checked('gf_task_example', TASKS.indexOf(task), seed, Number(heldOut), source, target);
    return { source: core.text(source), target: core.text(target) };
  });
}

/** A task's fixed tokenizers. They ignore spaces, so `31415` is `3 1 4 1 5`. The caller frees them. */
export function taskTokenizers(core: Core, task: Task): { source: Tokenizer; target: Tokenizer } {
  const side = (target: boolean): Tokenizer =>
    new Tokenizer(core, core.checked('gf_task_tokenizer', TASKS.indexOf(task), Number(target)));
  return { source: side(false), target: side(true) };
}
