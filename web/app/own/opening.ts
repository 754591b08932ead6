/** The way from a file to the current model: read it, ask what it cannot tell, build it, keep it. */
import { batch, signal } from '@preact/signals';
import { adoptModel, notify, openPanel, runQuery, type State } from '../../course/kit.ts';
import { notice } from '../../course/notices.ts';
import type { Findings, RunReport } from '../../course/worker/own.ts';
import { Problem, type ProblemReport, type Words } from '../../engine/problem.ts';
import type { Answers } from '../../files/open.ts';
import type { WORDS } from './words.ts';

export interface ShownComparison extends Omit<RunReport, 'model'> {
  /** Tells one comparison from the next. */
  number: number;
  name: string;
  modelId: string;
}

export const work = signal<{ file: File; stage: keyof typeof WORDS.en.stages } | undefined>(undefined);
export const asking = signal<{ file: File; findings: Findings } | undefined>(undefined);
export const failure = signal<{ file: File; problem: ProblemReport } | undefined>(undefined);
export const comparison = signal<ShownComparison | undefined>(undefined);

/** The page shows no larger batch. */
const MOST_SENTENCES = 8;
const NOT_KEPT: Words = {
  en: 'This browser would not store the model, so it lasts only until the page closes.',
  zh: '浏览器没能保存这个模型，关闭页面后需要重新打开。',
};

let comparisons = 0;

/** Shows a refusal in the dialog, under the name of the file that caused it. */
export async function refusing(file: File, task: () => Promise<void>): Promise<void> {
  failure.value = undefined;
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    batch(() => {
      failure.value = { file, problem: error };
      openPanel.value = 'open';
    });
  } finally {
    work.value = undefined;
  }
}

async function adopt(file: File, model: Blob, notes: readonly Words[], patch?: Partial<State>): Promise<string> {
  work.value = { file, stage: 'keeping' };
  const { id, saved } = await adoptModel(file.name, model, patch);
  const all = saved ? notes : [...notes, NOT_KEPT];
  notice.value = undefined;
  if (all.length > 0) notify({ en: all.map(({ en }) => en).join(' '), zh: all.map(({ zh }) => zh).join('') });
  stopAsking();
  openPanel.value = undefined;
  return id;
}

export function stopAsking(): void {
  asking.value = undefined;
  void runQuery('own.forgetInspected', undefined);
}

async function build(file: File, { kind }: Findings, given: Answers): Promise<void> {
  const answers = { ...given, name: file.name };
  work.value = { file, stage: kind === 'run' ? 'comparing' : 'building' };
  if (kind === 'pytorch') {
    const { model, notes } = await runQuery('own.convert', { file, answers });
    // The first note only repeats what the form showed.
    await adopt(file, model, notes.slice(1));
    return;
  }
  const { model, ...report } = await runQuery('own.compare', { file, answers });
  const [text, target] = [report.source, report.target].map((rows) =>
    rows
      .slice(0, MOST_SENTENCES)
      .map((ids) => ids.join(' '))
      .join(' | '),
  );
  const modelId = await adopt(file, model, [], { text, target });
  batch(() => {
    comparison.value = { ...report, number: ++comparisons, name: file.name, modelId };
    openPanel.value = 'compare';
  });
}

/** `answers` may throw a `Problem` too. */
export function openWithAnswers(answers: () => Answers): void {
  const { file, findings } = asking.peek() ?? {};
  if (file && findings) void refusing(file, () => build(file, findings, answers()));
}

export function openFile(file: File): void {
  if (work.peek()) return;
  batch(() => {
    asking.value = undefined;
    work.value = { file, stage: 'reading' };
    openPanel.value = 'open';
  });
  void refusing(file, async () => {
    const findings = await runQuery('own.inspect', file);
    if (!findings) await adopt(file, file, []);
    else if (findings.kind === 'run' && findings.heads) await build(file, findings, {});
    else asking.value = { file, findings };
  });
}

export function endComparison(): void {
  comparison.value = undefined;
  if (openPanel.peek() === 'compare') openPanel.value = undefined;
  void runQuery('own.endComparison', undefined);
}
