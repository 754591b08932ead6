/** `npm run build`. With `--quick`, only what web/index.html and the command line need. */
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { packagePath } from '../node/paths.ts';
import { bundleNode, bundlePage, writeDeclarations, writeModelScripts } from './bundle.ts';
import { licenceText } from './licences.ts';
import { writeSingleFile } from './single-file.ts';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
await Promise.all([bundlePage(), bundleNode(), writeModelScripts()]);
if (!quick) {
  const licences = licenceText();
  await Promise.all([
    writeDeclarations(),
    writeFile(packagePath('web/dist/licences.txt'), licences),
    writeSingleFile(packagePath('web/dist/glassformer.html'), licences),
  ]);
}
