/** `npx tsx tests/bench/opening.ts`: the processor time and the core's memory for opening a model, at two sizes. */
import { Model } from '../../web/engine/model.ts';
import { OpenedModel, openModel, writeModelFile, writeStateDict } from '../../web/files/index.ts';
import { loadCore } from '../../web/node/core.ts';

const FORMATS = {
  'torch.save': (model) => writeStateDict(model),
  'our file, F32': (model) => writeModelFile(new OpenedModel(model)),
  'our file, F16': (model) => writeModelFile(new OpenedModel(model), { dtype: 'F16' }),
};
const megabytes = (bytes) => (bytes / 1e6).toFixed();

console.log('| format | file, MB | processor time, ms | core memory, MB |\n| --- | --- | --- | --- |');
for (const width of [152, 520]) {
  const sizes = { width, heads: 8, feedForward: 2 * width, encoderLayers: 6, decoderLayers: 6, maxLength: 60 };
  const model = new Model(loadCore(), { ...sizes, sourceVocabulary: 1000, targetVocabulary: 4345 }).initialise(0);
  for (const [format, write] of Object.entries(FORMATS)) {
    const bytes = write(model);
    const core = loadCore();
    const start = process.cpuUsage();
    openModel(core, bytes, { heads: 8 });
    const { user, system } = process.cpuUsage(start);
    const cells = [
      format,
      megabytes(bytes.length),
      ((user + system) / 1000).toFixed(),
      megabytes(core.buffer.byteLength),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
