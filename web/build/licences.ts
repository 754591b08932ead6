/** Minifying strips the notices that the libraries' licences ask us to pass on, so they are gathered in one file. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { packagePath } from '../node/paths.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const bundledPackages = new Set<string>();

export const notePackages: Plugin = {
  name: 'licences',
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      for (const input of Object.keys(metafile?.inputs ?? {})) {
        const folder = PACKAGE_FOLDER.exec(input)?.[0];
        if (folder) bundledPackages.add(folder);
      }
    });
  },
};

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(packagePath(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(packagePath(folder)).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}

/** Call after bundling. */
export function licenceText(): string {
  const own = [
    `Glassformer\n\n${readFileSync(packagePath('LICENSE'), 'utf8')}`,
    "The compiled core holds parts of SIMDe and of Emscripten's C library (musl), both under the MIT licence.",
  ];
  const notices = [...own, ...[...bundledPackages].sort().map(notice)];
  return notices.join(`\n\n${'='.repeat(80)}\n`);
}
