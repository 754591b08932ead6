import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { bundledModelNames, bundledModelPath, packagePath } from '../node/paths.ts';
import { FOR_BROWSER, FOR_NODE } from './esbuild.ts';

export async function bundlePage(): Promise<void> {
  await build({ ...FOR_BROWSER, entryPoints: { app: 'web/app/main.tsx' }, outdir: 'web/dist' });
}

export async function bundleNode(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: { cli: 'web/cli/main.ts', index: 'web/node/index.ts' },
    outdir: 'web/dist/node',
  });
}

export async function writeDeclarations(): Promise<void> {
  const compiler = packagePath('node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [compiler, '--project', packagePath('web/node')]);
}

/** web/app/bundled.ts reads these. */
export async function writeModelScripts(): Promise<void> {
  await mkdir(packagePath('web/dist/models'), { recursive: true });
  for (const name of bundledModelNames()) {
    const model = bundledModelPath(name);
    const script = packagePath('web/dist/models', `${name}.js`);
    if (existsSync(script) && (await stat(script)).mtimeMs > (await stat(model)).ctimeMs) continue;
    await writeFile(script, `document.currentScript.model="${await readFile(model, 'base64')}";\n`);
  }
}
