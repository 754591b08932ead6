/** Shows the open panel of extensions.ts, as a dialog or in the right column. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, inLanguage, openPanel } from '../course/kit.ts';
import { PANELS, type PanelEntry } from './extensions.ts';
import { Guard } from './Guard.tsx';
import { Notices } from './Notices.tsx';
import { frameWords } from './words.ts';

export const shownPanel = (kind: PanelEntry['kind']): PanelEntry | undefined =>
  PANELS.find((panel) => panel.id === openPanel.value && panel.kind === kind);

export function closePanel(): void {
  openPanel.value = undefined;
}

export function PanelButton({ panel, kind }: { panel: PanelEntry; kind?: 'quiet' }): JSX.Element {
  const open = openPanel.value === panel.id;
  const toggle = (): void => {
    openPanel.value = open ? undefined : panel.id;
  };
  return (
    <Button
      kind={kind}
      title={inLanguage(panel.label)}
      icon={panel.icon}
      pressed={panel.kind === 'side' ? open : undefined}
      onClick={toggle}
    >
      <span class="button-words">{inLanguage(panel.label)}</span>
    </Button>
  );
}

export const panelsAt = (entry: PanelEntry['entry']): PanelEntry[] => PANELS.filter((panel) => panel.entry === entry);

function PanelContents({ panel }: { panel: PanelEntry }): JSX.Element {
  return (
    <>
      <div class="panel-head">
        <h2>{inLanguage(panel.label)}</h2>
        <Button kind="quiet" icon="close" label={frameWords().close} onClick={closePanel} />
      </div>
      <div class="panel-body">
        <Guard key={panel.id}>
          <panel.Panel />
        </Guard>
      </div>
    </>
  );
}

/** Takes the focus while it is open, and gives it back. */
export function SidePanel(): JSX.Element | null {
  const panel = shownPanel('side');
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    if (panel) box.current?.focus();
    return () => opener?.focus({ preventScroll: true });
  }, [panel]);
  if (!panel) return null;
  return (
    <aside class="side side-panel" ref={box} tabIndex={-1} aria-label={inLanguage(panel.label)} data-panel={panel.id}>
      <PanelContents panel={panel} />
    </aside>
  );
}

export function PanelDialog(): JSX.Element {
  const panel = shownPanel('dialog');
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (panel) element?.showModal();
    return () => element?.close();
  }, [panel]);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      data-panel={panel?.id}
      aria-label={panel && inLanguage(panel.label)}
      onClose={(event) => panel && !event.currentTarget.open && closePanel()}
      onPointerDown={(event) => event.target === event.currentTarget && closePanel()}
    >
      {panel && <PanelContents panel={panel} />}
      {panel && <Notices inDialog />}
    </dialog>
  );
}
