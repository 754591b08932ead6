/** Opens any model file. Its kind comes from its content, never from its name. */
import type { Core } from '../engine/core.ts';
import type { Model } from '../engine/model.ts';
import { Problem, type Words } from '../engine/problem.ts';
import { isModelFile, openModelFile } from './model-file.ts';
import { OpenedModel, type Side, USUAL_START } from './opened-model.ts';
import { looksLikeTorchFile } from './pytorch/archive.ts';
import { importModel, type Wiring } from './pytorch/import.ts';
import { type Plan, planModel } from './pytorch/plan.ts';
import { readTorchFile } from './pytorch/torch-file.ts';
import { checkFileSize, shownName } from './refusals.ts';
import { looksLikeSafetensors, readSafetensors, type Safetensors } from './safetensors.ts';
import { idVocabulary, NO_TOKEN, type Vocabulary, type WordList, wordVocabulary } from './vocabulary.ts';

export type ModelSource =
  | { kind: 'model'; file: Safetensors }
  | { kind: 'run'; file: Safetensors; plan: Plan }
  | { kind: 'pytorch'; plan: Plan };

/** What the user tells about a PyTorch model. Our own files need none of it. */
export interface Answers extends Wiring {
  name?: string;
  /** Without `words`, input is token ids. */
  source?: Partial<WordList>;
  target?: Partial<WordList>;
}

export interface Opening {
  opened: OpenedModel;
  /** How the file was read and what was assumed. Show them. */
  notes: Words[];
}

/** Files that turn up in a model's place, by how they begin. */
const STRANGERS: readonly [RegExp, Words][] = [
  [
    /^version https:\/\/git-lfs/,
    {
      en: 'a Git LFS pointer. Fetch the real file with "git lfs pull"',
      zh: '一个 Git LFS 指针，请先运行“git lfs pull”取回真正的文件',
    },
  ],
  [
    /^\s*<(!doctype|html)/i,
    {
      en: 'a web page, perhaps from a failed download. Download it again',
      zh: '一个网页，可能是下载失败了，请重新下载',
    },
  ],
  [/^.\x8b/s, { en: 'compressed with gzip. Unpack it first', zh: '一个 gzip 压缩文件，请先解压' }],
  [
    /^\x80/,
    { en: 'a plain pickle. Save the model with torch.save', zh: '一个普通的 pickle 文件，请用 torch.save 保存模型' },
  ],
];

function notAModelFile(bytes: Uint8Array): Problem {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const { en, zh } = STRANGERS.find(([pattern]) => pattern.test(start))?.[1] ?? {
    en: 'neither safetensors nor written by torch.save. Check that it is the right file, and complete',
    zh: '一个无法识别的文件，既不是 safetensors，也不是 torch.save 保存的。请确认文件选对了，而且是完整的',
  };
  return new Problem('not_a_model_file', {
    en: `This is not a model file: it is ${en}.`,
    zh: `这不是模型文件，而是${zh}。`,
  });
}

/** Reads a file's names and shapes. No model is built yet. */
export function identify(core: Core, bytes: Uint8Array): ModelSource {
  checkFileSize(bytes.length);
  if (looksLikeTorchFile(bytes)) return { kind: 'pytorch', plan: planModel(core, readTorchFile(bytes)) };
  if (!looksLikeSafetensors(bytes)) throw notAModelFile(bytes);
  const file = readSafetensors(bytes);
  if (isModelFile(file)) return { kind: 'model', file };
  const isRun = [...file.tensors.keys()].some((key) => /^(run|activation)\//.test(key));
  const tensors = new Map([...file.tensors].filter(([key]) => !isRun || !key.includes('/')));
  if (isRun && tensors.size === 0) {
    throw new Problem('run_without_weights', {
      en: "This run file holds no weights, so it cannot be run again. Record it with the model's state_dict.",
      zh: '这个运行记录里没有权重，无法重新运行。请在记录时带上模型的 state_dict。',
    });
  }
  const plan = planModel(core, [{ place: '', tensors, attributes: file.metadata }]);
  return isRun ? { kind: 'run', file, plan } : { kind: 'pytorch', plan };
}

const SIDES = { source: { en: 'source', zh: '源' }, target: { en: 'target', zh: '目标' } } as const;

function makeVocabulary({ config }: Model, side: Side, list: Partial<WordList> = {}, notes: Words[]): Vocabulary {
  const rows = config[`${side}Vocabulary`];
  const { en, zh } = SIDES[side];
  const vocabulary = list.words ? wordVocabulary({ ...list, words: list.words }) : idVocabulary(list);
  const { size = rows, start, end, padding, unknown } = vocabulary;
  const counts = {
    en: `The ${en} vocabulary has ${size} tokens, and the model's embedding has ${rows} rows.`,
    zh: `${zh}词表有 ${size} 个词元，而模型的词嵌入有 ${rows} 行。`,
  };
  if (size > rows) {
    throw new Problem('vocabulary_does_not_fit', {
      en: `${counts.en} Check that it belongs to this model and to this side.`,
      zh: `${counts.zh}请确认词表属于这个模型，并且源端和目标端没有弄反。`,
    });
  }
  const highest = Math.max(start, end, padding, unknown);
  if (highest >= rows) {
    throw new Problem('unknown_token', {
      en: `The id ${highest} is outside the ${en} vocabulary. Choose start, end and padding tokens from 0 to ${rows - 1}.`,
      zh: `编号 ${highest} 不在${zh}词表内。起始、结束和填充词元的编号应在 0 到 ${rows - 1} 之间。`,
    });
  }
  if (size < rows) notes.push(counts);
  if (side === 'target' && list.words) {
    const [first, last, pad] = [start === NO_TOKEN ? USUAL_START : start, end, padding].map((id) =>
      id === NO_TOKEN ? '—' : shownName(vocabulary.label(id)),
    );
    notes.push({
      en: `Start token: ${first}. End token: ${last}. Padding: ${pad}.`,
      zh: `起始符：${first}；结束符：${last}；填充：${pad}。`,
    });
  }
  return vocabulary;
}

/** An input to start from: the first few ordinary words that can be typed. */
function examplesFrom(
  { config }: Model,
  { words = [], start, end, padding, unknown }: Partial<WordList> = {},
): string[] {
  const special = [start, end, padding, unknown];
  const ordinary = words.filter((word, id) => /^[^\s|｜]+$/.test(word) && !special.includes(id));
  return ordinary.length > 0 ? [ordinary.slice(0, Math.max(1, Math.min(4, config.maxLength - 2))).join(' ')] : [];
}

export function openSource(core: Core, source: ModelSource, answers: Answers = {}): Opening {
  if (source.kind === 'model') return { opened: openModelFile(core, source.file), notes: [] };
  const { model, reading, notes } = importModel(core, source.plan, answers);
  try {
    const vocabularies = {
      source: makeVocabulary(model, 'source', answers.source, notes),
      target: makeVocabulary(model, 'target', answers.target, notes),
    };
    const provenance = {
      name: answers.name,
      importedFrom: source.plan.layout.name,
      examples: examplesFrom(model, answers.source),
    };
    return { opened: new OpenedModel(model, vocabularies, provenance), notes: [reading, ...notes] };
  } catch (error) {
    model.free();
    throw error;
  }
}

/** Opens one of our model files, a file that `torch.save` wrote, or a state_dict in safetensors. */
export const openModel = (core: Core, bytes: Uint8Array, answers?: Answers): Opening =>
  openSource(core, identify(core, bytes), answers);
