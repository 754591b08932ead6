/** Model files, run files and exports. */

export { stateDictNotes, writeStateDict } from './export/state-dict.ts';
export { tensorCsv, tensorNpy } from './export/tensor.ts';
export { type ModelExtra, type ModelFileOptions, readModelExtra, readModelFile, writeModelFile } from './model-file.ts';
export { type Answers, type Opening, openModel } from './open.ts';
export {
  type GenerationOptions,
  type ModelSummary,
  OpenedModel,
  type Provenance,
  type Side,
  type Translation,
} from './opened-model.ts';
export { checkFileSize } from './refusals.ts';
export { type Comparison, compareRun } from './runs/compare.ts';
export { type RunFile, readRunFile } from './runs/run-file.ts';
export { readSafetensors, type Safetensors, writeSafetensors } from './safetensors.ts';
export { type Dtype, fromFloats, type Precision, type StoredTensor, toFloats } from './stored.ts';
export {
  idVocabulary,
  NO_TOKEN,
  parseIds,
  tokenizerVocabulary,
  type Vocabulary,
  type WordList,
  wordVocabulary,
} from './vocabulary.ts';
export { readWordList } from './word-list.ts';
