/** From a file or pasted text to a preview of its pairs, in a worker that lasts as long as the panel. */
import { batch, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Background, problemOf } from '../../course/training/background.ts';
import type { PairsPreview } from '../../course/training/pair-reader.ts';
import type { ProblemReport } from '../../engine/problem.ts';
import type { ENCODINGS, PairChoices } from '../../files/pairs/index.ts';

/** Typing has to rest this long before the text is read again. */
const TYPING_REST_MS = 250;

/** What the reader gave stays when the panel closes. */
export const typed = signal('');
export const file = signal<File | undefined>(undefined);
export const encoding = signal<keyof typeof ENCODINGS>('utf-8');
export const choices = signal<PairChoices>({});

export function takeFile(taken: File | undefined): void {
  batch(() => {
    file.value = taken;
    choices.value = {};
    encoding.value = 'utf-8';
  });
}

class Reading {
  readonly preview = signal<PairsPreview | undefined>(undefined);
  readonly problem = signal<ProblemReport | undefined>(undefined);
  /** The preview is not yet that of the input and the choices. */
  readonly working = signal(false);
  readonly worker = signal<Background | undefined>(undefined);
  #table: Promise<void> | undefined;
  #previews = 0;

  /** Returns the way to stop. */
  read(input: File | string): () => void {
    const nothing = typeof input === 'string' && !input.trim();
    const begin = (): void => {
      const worker = new Background();
      this.worker.value = worker;
      this.#table = worker.call('readTable', input, encoding.peek());
      this.choose();
    };
    batch(() => {
      this.working.value = !nothing;
      this.problem.value = undefined;
      if (nothing || typeof input !== 'string') this.preview.value = undefined;
    });
    const timer = nothing ? undefined : setTimeout(begin, typeof input === 'string' ? TYPING_REST_MS : 0);
    return () => {
      clearTimeout(timer);
      this.worker.peek()?.end();
      this.worker.value = undefined;
    };
  }

  async choose(): Promise<void> {
    const worker = this.worker.peek();
    if (!worker) return;
    const turn = ++this.#previews;
    this.working.value = true;
    let preview: PairsPreview | undefined;
    let problem: ProblemReport | undefined;
    try {
      await this.#table;
      preview = await worker.call('preview', choices.peek());
    } catch (error) {
      problem = problemOf(error);
    }
    if (turn !== this.#previews || worker !== this.worker.peek()) return;
    batch(() => {
      // Where the reader's own choice was refused, the preview stays, since its menus are the way to another.
      if (preview || Object.keys(choices.peek()).length === 0) this.preview.value = preview;
      this.problem.value = problem;
      this.working.value = false;
    });
  }
}

export function useReading(): Reading {
  const reading = useMemo(() => new Reading(), []);
  const input = file.value ?? typed.value;
  useLayoutEffect(() => reading.read(input), [input, encoding.value]);
  useLayoutEffect(() => void reading.choose(), [choices.value]);
  return reading;
}
