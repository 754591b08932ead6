import type { JSX } from 'preact';
import { cancel, queryProblem, refusal, slow } from '../course/exchange.ts';
import { Button, inLanguage, view } from '../course/kit.ts';
import { type Notice, notice } from '../course/notices.ts';
import { shownPanel } from './PanelHost.tsx';
import { frameWords } from './words.ts';

const MOST_UNKNOWN = 8;

function Line({ tone, text, onClose }: { tone: Notice['tone']; text: string; onClose?: () => void }): JSX.Element {
  return (
    <div class="notice" data-tone={tone}>
      <span>{text}</span>
      {onClose && <Button kind="quiet" icon="close" label={frameWords().close} onClick={onClose} />}
    </div>
  );
}

export function SlowWork(): JSX.Element | null {
  if (!slow.value) return null;
  return (
    <div class="notice notice-slow" data-tone="accent">
      <span>{frameWords().working}</span>
      <Button onClick={cancel}>{frameWords().cancel}</Button>
    </div>
  );
}

/** A dialog covers the page, so while one is open the notices move into it. */
export function Notices({ inDialog = false }: { inDialog?: boolean }): JSX.Element | null {
  if (inDialog !== (shownPanel('dialog') !== undefined)) return null;
  const { unknown } = view();
  const pieces = `${unknown.slice(0, MOST_UNKNOWN).join(' ')}${unknown.length > MOST_UNKNOWN ? ' …' : ''}`;
  const close = (shown: typeof refusal | typeof notice) => () => {
    shown.value = undefined;
  };
  return (
    <div class="notices" role="status">
      {unknown.length > 0 && !refusal.value && <Line tone="warn" text={frameWords().unknown(pieces)} />}
      {queryProblem.value && <Line tone="bad" text={inLanguage(queryProblem.value.words)} />}
      {refusal.value && <Line tone="bad" text={inLanguage(refusal.value.problem.words)} onClose={close(refusal)} />}
      {notice.value && <Line tone={notice.value.tone} text={inLanguage(notice.value.words)} onClose={close(notice)} />}
      <SlowWork />
    </div>
  );
}
