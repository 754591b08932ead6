import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';

export type BrowserName = 'chromium' | 'firefox';

const PROGRAMS = {
  chromium: ['chromium', 'google-chrome', 'chromium-browser'],
  firefox: ['firefox-esr', 'firefox'],
};

/** The program named by $CHROMIUM or $FIREFOX, or else the first on PATH. */
export function findBrowser(name: BrowserName): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = PROGRAMS[name].flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[name.toUpperCase()] || candidates.find((path) => existsSync(path));
}

const SETTINGS: Record<BrowserName, LaunchOptions> = {
  chromium: {
    browser: 'chrome',
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      '--lang=en-US',
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
  // Puppeteer would relax this, and let the page do on file:// what it cannot do for users.
  firefox: { browser: 'firefox', extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true } },
};

export function launch(name: BrowserName = 'chromium', flags: string[] = []): Promise<Browser> {
  const executablePath = findBrowser(name);
  if (!executablePath) {
    throw new Error(`${name} is not on PATH. Install it, or set ${name.toUpperCase()} to the path of its program.`);
  }
  const args = [...(SETTINGS[name].args ?? []), ...flags];
  return puppeteer.launch({ ...SETTINGS[name], args, executablePath, timeout: 120_000, protocolTimeout: 600_000 });
}
