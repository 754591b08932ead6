import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { bundledModelNames, bundledModelPath, packagePath } from '../node/paths.ts';

const readText = (path: string): Promise<string> => readFile(packagePath('web', path), 'utf8');

function replace(page: string, part: RegExp, text: string): string {
  if (!part.test(page))
    throw new Error(`web/index.html has nothing that matches ${part}, which the single file replaces.`);
  return page.replace(part, () => text);
}

/** web/app/bundled.ts reads these. They come last, so that the page starts while they are still being parsed. */
async function modelBlock(name: string): Promise<string> {
  return `<script type="text/plain" id="bundled-model-${name}">${await readFile(bundledModelPath(name), 'base64')}</script>`;
}

/** Writes web/index.html with all that it loads inside it. Call after bundling. */
export async function writeSingleFile(path: string, licences: string): Promise<void> {
  // esbuild escapes "</script", but "<!--" also changes how HTML finds the end of a script.
  const script = (await readText('dist/app.js')).replaceAll('<!--', '\\x3c!--');
  const hash = createHash('sha256').update(script).digest('base64');
  const body = [
    `<script>${script}</script>`,
    ...(await Promise.all(bundledModelNames().map(modelBlock))),
    `<script type="text/plain" id="licences">\n${licences}</script>`,
  ];
  let page = await readText('index.html');
  // The policy now allows this one script and no file at all.
  page = replace(page, /script-src 'self'/, `script-src 'sha256-${hash}'`);
  page = replace(page, /style-src 'self'/, 'style-src');
  page = replace(page, /<link [^>]*href="dist\/app\.css"[^>]*>/, `<style>${await readText('dist/app.css')}</style>`);
  page = replace(page, /<script [^>]*src="dist\/app\.js"[^>]*><\/script>/, body.join('\n'));
  await writeFile(path, page);
}
