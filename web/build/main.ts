/** `npm run build`. With `--quick`, only what web/index.html and the command line need. */
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bundleNode, bundlePage, writeDeclarations, writeModelScripts } from './bundle.ts';
import { writeLicences } from './licences.ts';
import { writeSingleFile } from './single-file.ts';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
await Promise.all([bundlePage(), bundleNode(), writeModelScripts()]);
writeLicences();
if (!quick) await Promise.all([writeDeclarations(), existsSync('web/dist/app.css') && writeSingleFile()]);
