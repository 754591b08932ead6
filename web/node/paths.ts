import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';

/** A path inside this package, whether it is a checkout or installed, and from source or from a bundle. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('glassformer/package.json')), ...parts);
}

export function bundledModelPath(name: string): string {
  return packagePath('assets', 'models', `${name}.safetensors`);
}

export function bundledModelNames(): string[] {
  return readdirSync(packagePath('assets', 'models'))
    .filter((file) => file.endsWith('.safetensors'))
    .map((file) => basename(file, '.safetensors'))
    .sort();
}
