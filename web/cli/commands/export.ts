import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { Problem } from '../../engine/problem.ts';
import { stateDictNotes, writeStateDict } from '../../files/export/state-dict.ts';
import { tensorCsv, tensorNpy } from '../../files/export/tensor.ts';
import { writeModelFile } from '../../files/model-file.ts';
import type { OpenedModel } from '../../files/opened-model.ts';
import { loadCore } from '../../node/core.ts';
import { writeAtomically } from '../disk.ts';
import { loadModel, withModelOptions } from '../load-model.ts';
import { readSentences, type SentenceOptions, TEXT_HELP } from '../sentences.ts';

const FORMATS = ['model', 'state-dict', 'csv', 'npy'] as const;
type Format = (typeof FORMATS)[number];

const BY_EXTENSION: Readonly<Record<string, Format>> = {
  '.safetensors': 'model',
  '.pt': 'state-dict',
  '.pth': 'state-dict',
  '.csv': 'csv',
  '.npy': 'npy',
};

interface ExportOptions extends Partial<SentenceOptions> {
  model: string;
  out: string;
  format?: Format;
  tensor?: string;
  f16?: boolean;
  force?: boolean;
}

function exportTensor(opened: OpenedModel, name: string, format: Format, options: ExportOptions): Uint8Array {
  const { model } = opened;
  const { source } = options;
  if (source === undefined && !model.weights.has(name)) {
    throw new Problem('unknown_tensor', {
      en: `The model has no weight named "${name}". Check the spelling, or for an activation give --source.`,
      zh: `模型里没有名为“${name}”的权重。请检查拼写；如果要导出激活值，请给出 --source。`,
    });
  }
  const ids = source === undefined ? undefined : readSentences(opened, { ...options, source });
  const slice = (ids ? model.run({ source: [ids.source], target: [ids.target] }) : model.weights).read(name);
  if (format === 'npy') return tensorNpy(slice);
  const csv = tensorCsv(slice, (axis) => {
    const [, side, whole] = slice.tensor.axes[axis]?.match(/^(source|target)(_vocabulary)?$/) ?? [];
    if ((side !== 'source' && side !== 'target') || opened[side].kind === 'ids') return undefined;
    return opened.labels(side, whole ? [...Array(slice.tensor.shape[axis]).keys()] : (ids?.[side] ?? []));
  });
  return Buffer.from(csv);
}

function exportFile(options: ExportOptions, command: Command): void {
  const { out, tensor } = options;
  const extension = extname(out).toLowerCase();
  const format = options.format ?? BY_EXTENSION[extension];
  if (!format) command.error(`error: End --out in one of ${Object.keys(BY_EXTENSION).join(' ')}, or give --format.`);
  if ((format === 'csv' || format === 'npy') !== (tensor !== undefined)) {
    command.error('error: A .csv or .npy file needs --tensor, and no other format takes it.');
  }
  if (options.f16 && format !== 'model') command.error('error: --f16 is only for a Glassformer model file.');
  if (existsSync(out) && !options.force) command.error(`error: "${out}" exists already. Add --force to overwrite it.`);

  const opened = loadModel(loadCore(), options.model, options);
  if (tensor !== undefined) writeAtomically(out, exportTensor(opened, tensor, format, options));
  else if (format === 'model') writeAtomically(out, writeModelFile(opened, { dtype: options.f16 ? 'F16' : 'F32' }));
  else {
    writeAtomically(out, writeStateDict(opened.model, extension === '.safetensors' ? 'safetensors' : 'torch'));
    for (const { en } of stateDictNotes(opened.model)) console.error(`note: ${en}`);
  }
  console.log(out);
}

export function registerExport(program: Command): void {
  const command = program
    .command('export')
    .description('save a model as a Glassformer file or a PyTorch state_dict, or one tensor as CSV or .npy')
    .requiredOption('--out <file>', 'ends in .safetensors (our file), .pt or .pth (a state_dict), .csv or .npy')
    .addOption(new Option('--format <format>', "in place of what --out's ending says").choices(FORMATS))
    .option('--f16', 'store our file in half precision')
    .option('--tensor <name>', 'a weight, or with --source an activation, such as decoder.0.cross_attention.weights')
    .option('--source <input>', "the encoder's input: token ids or text")
    .option('--target <input>', "the decoder's input (default: the model's own output)")
    .option('--text', TEXT_HELP)
    .option('--force', 'overwrite --out if it exists');
  withModelOptions(command).action(exportFile);
}
