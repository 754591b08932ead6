/** `npm run build`. With `--quick`, only what web/index.html and the command line need. */
import { parseArgs } from 'node:util';
import { bundleNode, bundlePage, writeDeclarations, writeModelScripts } from './bundle.ts';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
await Promise.all([bundlePage(), bundleNode(), writeModelScripts()]);
if (!quick) await writeDeclarations();
