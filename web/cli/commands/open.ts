import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { packagePath } from '../../node/paths.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

function openPage(): void {
  const page = packagePath('web', 'index.html');
  console.log(page);
  const hasDisplay = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const opener = OPENERS[process.platform] ?? (hasDisplay && 'xdg-open');
  if (!opener) return;
  spawn(opener, [page], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('No browser could be started. Open that file in one yourself.'))
    .unref();
}

export function registerOpen(program: Command): void {
  program.command('open').description('open the page and print its path (the default)').action(openPage);
}
