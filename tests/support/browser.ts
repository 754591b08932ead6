import assert from 'node:assert/strict';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { type BrowserName, launch } from './launch.ts';
import { repoPath, temporaryFolder } from './paths.ts';
import { serve } from './server.ts';

/** The same tests run under each of these settings; see docs/contributing.md. */
export const BROWSER = (process.env.TEST_BROWSER ?? 'chromium') as BrowserName;
export const HOSTED = process.env.TEST_HOSTED === '1';
export const PLAIN_SIMD = process.env.TEST_PLAIN_SIMD === '1';

export const PHONE: Viewport = { width: 390, height: 844, hasTouch: true };

export interface Visit {
  page: Page;
  /** Console errors and uncaught exceptions so far. */
  errors: string[];
  /** Where the page's downloads go. */
  downloads: string;
  /** Closes the page, and fails if `errors` holds anything. */
  close(): Promise<void>;
}

export interface VisitOptions {
  /** Follows the page's address: `#…`. */
  hash?: string;
  /** Another page than web/index.html. */
  url?: string;
  viewport?: Viewport;
  /** Runs in the page before its own scripts. */
  prepare?: string | (() => void);
}

let address: Promise<string> | undefined;

export async function pageUrl(): Promise<string> {
  if (!HOSTED) return pathToFileURL(repoPath('web/index.html')).href;
  address ??= serve(repoPath('web'));
  return address;
}

/** Does what Safari does: refuses any module that holds a relaxed multiply-add. */
function hideRelaxedSimd(): void {
  const { validate, compile } = WebAssembly;
  const isRelaxed = (source: BufferSource) =>
    (source as Uint8Array).some((byte, at, all) => byte === 0xfd && all[at + 1] === 0x85 && all[at + 2] === 0x02);
  WebAssembly.validate = (source) => !isRelaxed(source) && validate(source);
  WebAssembly.compile = (source) =>
    isRelaxed(source) ? Promise.reject(new WebAssembly.CompileError('relaxed SIMD')) : compile(source);
}

/** Opens the page with storage of its own. */
export async function visit(browser: Browser, options: VisitOptions = {}): Promise<Visit> {
  const downloads = temporaryFolder();
  const context = await browser.createBrowserContext({
    downloadBehavior: { policy: 'allow', downloadPath: downloads },
  });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error)));
  page.setDefaultTimeout(120_000);
  await page.setViewport(options.viewport ?? { width: 1440, height: 900 });
  // In a script run by tsx, the functions that are sent to the page call this helper of its own.
  await page.evaluateOnNewDocument('globalThis.__name = (target) => target');
  if (PLAIN_SIMD) await page.evaluateOnNewDocument(hideRelaxedSimd);
  if (options.prepare) await page.evaluateOnNewDocument(options.prepare);
  await page.goto((options.url ?? (await pageUrl())) + (options.hash ?? ''));
  const close = async () => {
    await context.close();
    assert.deepEqual(errors, [], 'the page reported errors');
  };
  return { page, errors, downloads, close };
}

/** Call once at the top of a test file. The browser starts on first use and closes after the file's last test. */
export function useBrowser(): (options?: VisitOptions) => Promise<Visit> {
  let browser: Promise<Browser> | undefined;
  after(async () => (await browser)?.close());
  return async (options) => {
    browser ??= launch(BROWSER);
    return visit(await browser, options);
  };
}
