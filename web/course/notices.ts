/** What the frame shows on behalf of anyone: a notice under the top bar, and the open panel. */
import { signal } from '@preact/signals';
import type { Words } from '../engine/problem.ts';

export interface Notice {
  words: Words;
  tone: 'good' | 'warn' | 'bad';
}

export const notice = signal<Notice | undefined>(undefined);

export function notify(words: Words, tone: Notice['tone'] = 'warn'): void {
  notice.value = { words, tone };
}

/** The id of an entry of app/extensions.ts. */
export const openPanel = signal<string | undefined>(undefined);
