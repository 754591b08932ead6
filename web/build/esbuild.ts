import { readFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { type BuildOptions, build, type OutputFile, type Plugin } from 'esbuild';
import { packCores } from '../app/packed-cores.ts';
import type { CoreBuild } from '../engine/load.ts';
import { packagePath } from '../node/paths.ts';
import { notePackages } from './licences.ts';

/** `import text from './file?SUFFIX'` gives what `read` makes of that file. */
function textImport(suffix: string, read: (path: string) => Promise<string>): Plugin {
  const ending = new RegExp(`\\?${suffix}$`);
  return {
    name: suffix,
    setup({ onResolve, onLoad }) {
      // A relative path, since esbuild writes it into unminified bundles.
      onResolve({ filter: ending }, ({ path, resolveDir }) => ({
        path: relative(packagePath(), resolve(resolveDir, path.replace(ending, ''))),
        namespace: suffix,
      }));
      onLoad({ filter: /./, namespace: suffix }, async ({ path }) => ({
        contents: await read(packagePath(path)),
        loader: 'text',
      }));
    },
  };
}

const packedCores: Plugin = {
  name: 'packed-cores',
  setup({ onResolve, onLoad }) {
    const read = (build: CoreBuild): Promise<Uint8Array> => readFile(packagePath('assets', 'core', `${build}.wasm`));
    onResolve({ filter: /^packed-cores$/ }, ({ path }) => ({ path, namespace: path }));
    onLoad({ filter: /./, namespace: 'packed-cores' }, async () => ({
      contents: packCores({ plain: await read('plain'), relaxed: await read('relaxed') }),
      loader: 'binary',
    }));
  },
};

/** Bundles one module into the text of a classic script. */
export async function bundleScript(path: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...options, entryPoints: [path], format: 'iife', banner: {}, write: false });
  return (outputFiles[0] as OutputFile).text;
}

function withImports(platform: BuildOptions): BuildOptions {
  const options: BuildOptions = {
    absWorkingDir: packagePath(),
    bundle: true,
    charset: 'utf8',
    logLevel: 'warning',
    loader: { '.wasm': 'binary', '.py': 'text', '.woff2': 'dataurl', '.svg': 'dataurl', '.png': 'dataurl' },
    plugins: [
      notePackages,
      packedCores,
      textImport('worker', (path) => bundleScript(path, options)),
      textImport('raw', (path) => readFile(path, 'utf8')),
    ],
    ...platform,
  };
  return options;
}

/** A classic script, since browsers refuse modules on `file://`. */
export const FOR_BROWSER: BuildOptions = withImports({
  format: 'iife',
  target: ['safari16.4', 'chrome111', 'firefox115'],
  minify: true,
});

export const FOR_NODE: BuildOptions = withImports({
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Bundled CommonJS libraries need `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
});
