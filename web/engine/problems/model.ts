import type { Words } from '../problem.ts';
import type { CoreError, ProblemTable } from './index.ts';

const SUBJECTS: Readonly<Record<string, Words>> = {
  width: { en: 'The width', zh: '模型宽度' },
  heads: { en: 'The number of heads', zh: '注意力头数' },
  feed_forward: { en: 'The feed-forward size', zh: '前馈层宽度' },
  encoder_layers: { en: 'The number of encoder layers', zh: '编码器层数' },
  decoder_layers: { en: 'The number of decoder layers', zh: '解码器层数' },
  source_vocabulary: { en: 'The source vocabulary size', zh: '源词表大小' },
  target_vocabulary: { en: 'The target vocabulary size', zh: '目标词表大小' },
  vocabulary: { en: 'The vocabulary size', zh: '词表大小' },
  max_length: { en: 'The longest input (max_len)', zh: '最大长度（max_len）' },
  batch: { en: 'The number of sentences in a batch', zh: '每批的句子数' },
  dropout: { en: 'The dropout rate', zh: '随机失活率' },
  beams: { en: 'The number of beams', zh: '束宽' },
  temperature: { en: 'The temperature', zh: '温度' },
  top_k: { en: 'Top-k', zh: 'top-k ' },
  top_p: { en: 'Top-p', zh: 'top-p ' },
  max_tokens: { en: 'The number of tokens to write', zh: '生成的词元数' },
  candidates: { en: 'The number of candidates', zh: '候选数' },
  base: { en: 'The base', zh: '底数' },
  steps: { en: 'The number of steps', zh: '训练步数' },
  warmup_steps: { en: 'The number of warm-up steps', zh: '预热步数' },
  learning_rate: { en: 'The learning rate', zh: '学习率' },
  label_smoothing: { en: 'Label smoothing', zh: '标签平滑' },
  weight_decay: { en: 'Weight decay', zh: '权重衰减' },
  clip: { en: 'The gradient limit', zh: '梯度裁剪阈值' },
  workers: { en: 'The number of workers', zh: '工作线程数' },
  shards: { en: 'The number of shards', zh: '分片数' },
  batch_tokens: { en: 'The number of tokens in a batch', zh: '每批的词元数' },
  pairs: { en: 'The number of sentence pairs', zh: '句对数' },
  source: { en: 'The source', zh: '源句' },
  target: { en: 'The target', zh: '目标句' },
  labels: { en: 'The labels', zh: '标签' },
  model: { en: 'This model', zh: '这个模型' },
  run: { en: 'This run', zh: '这次运行' },
  training: { en: 'Training this model', zh: '训练这个模型' },
};

const subject = (error: CoreError): Words =>
  SUBJECTS[error.subject] ?? { en: `"${error.subject}"`, zh: `“${error.subject}”` };

/** The core reports in float32, so 0.1 arrives as 0.10000000149. */
const shown = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 7 });

export const MODEL_PROBLEMS: ProblemTable = {
  out_of_range: (e) => ({
    en: `${subject(e).en} is ${shown(e.value)}. Choose a value from ${shown(e.low)} to ${shown(e.high)}.`,
    zh: `${subject(e).zh}为 ${shown(e.value)}，请改为 ${shown(e.low)} 到 ${shown(e.high)} 之间的值。`,
  }),
  not_whole: (e) => ({
    en: `${subject(e).en} has the value ${shown(e.value)}. Use a whole number between -2 billion and 2 billion.`,
    zh: `${subject(e).zh}的值是 ${shown(e.value)}，请使用绝对值不超过 20 亿的整数。`,
  }),
  heads_do_not_divide_width: (e) => ({
    en: `${e.value} heads cannot share a width of ${e.high} equally. Choose a number of heads that divides ${e.high}, such as ${e.low}.`,
    zh: `宽度 ${e.high} 不能被 ${e.value} 个头平分。请选择能整除 ${e.high} 的头数，例如 ${e.low}。`,
  }),
  too_many_parameters: (e) => ({
    en: `This model would have ${Math.ceil(e.value)} million parameters, and the limit is ${e.high} million. Lower the width, the layers, the feed-forward size or the vocabularies.`,
    zh: `这个模型约有 ${shown(Math.ceil(e.value) * 100)} 万个参数，上限是 ${e.high / 100} 亿。请减小宽度、层数、前馈层宽度或词表。`,
  }),
  too_much_memory: (e) => ({
    en: `${subject(e).en} needs ${shown(Math.ceil(e.value))} MB of memory, and the limit is 2 GB. Use shorter or fewer sentences, or fewer layers or heads.`,
    zh: `${subject(e).zh}需要 ${shown(Math.ceil(e.value))} MB 内存，上限是 2 GB。请缩短句子、减少句子数，或减少层数和头数。`,
  }),
  out_of_memory: (e) => ({
    en: `There is no room for another ${shown(Math.ceil(e.value))} MB: the limit is 2 GB in all, or what this device can spare. Use a smaller model or shorter input.`,
    zh: `无法再分配 ${shown(Math.ceil(e.value))} MB 内存：总量上限是 2 GB，也受设备可用内存的限制。请使用更小的模型或更短的输入。`,
  }),
  empty_input: (e) => ({
    en: `${subject(e).en} is empty. Give it at least one token.`,
    zh: `${subject(e).zh}是空的，请至少输入一个词元。`,
  }),
  too_long: (e) => ({
    en: `${subject(e).en} has ${e.value} tokens, and this model has positions for ${e.high} (its max_len). Shorten it, or use a model with a larger max_len.`,
    zh: `${subject(e).zh}有 ${e.value} 个词元，而这个模型只有 ${e.high} 个位置（max_len）。请缩短句子，或换用 max_len 更大的模型。`,
  }),
  unknown_token: (e) => ({
    en: `${subject(e).en} has the id ${shown(e.value)}, which is outside the vocabulary. Use ids from 0 to ${e.high}.`,
    zh: `${subject(e).zh}中的编号 ${shown(e.value)} 不在词表内，请使用 0 到 ${e.high} 之间的编号。`,
  }),
  batch_mismatch: (e) => ({
    en: `${subject(e).en}: ${e.value} rows were given for ${e.high} source sentences. Give one row for each.`,
    zh: `${subject(e).zh}有 ${e.value} 行，而源句有 ${e.high} 个，请一一对应。`,
  }),
  mask_shape: (e) => ({
    en: `The mask has ${e.value} cells. It needs ${e.low} (target × target) or ${e.high} (heads × target × target).`,
    zh: `掩码有 ${e.value} 个元素，应为 ${e.low} 个（目标长度 × 目标长度）或 ${e.high} 个（头数 × 目标长度 × 目标长度）。`,
  }),
  unknown_tensor: (e) => ({
    en: `There is no tensor named "${e.subject}". Check the layer number and the spelling.`,
    zh: `没有名为“${e.subject}”的张量，请检查层号和拼写。`,
  }),
  wrong_size: (e) => ({
    en: `"${e.subject}" holds ${shown(e.high)} values, and ${shown(e.value)} were given. Check its shape.`,
    zh: `“${e.subject}”应有 ${shown(e.high)} 个值，实际给了 ${shown(e.value)} 个，请检查形状。`,
  }),
  no_gradient: (e) => ({
    en: `"${e.subject}" has no gradient. Run with labels, and choose a tensor that the loss depends on.`,
    zh: `“${e.subject}”没有梯度。请带标签运行，并选择会影响损失的张量。`,
  }),
  no_examples: () => ({
    en: 'The trainer has nothing to learn from. Give it a task or sentence pairs, or give each step a batch.',
    zh: '没有训练数据。请指定任务或句对，或者为每一步提供一批数据。',
  }),
  no_pair_fits: (e) => ({
    en: `None of the ${shown(e.value)} sentence pairs fits in ${e.high} tokens. Raise the longest input (max_len), or use shorter sentences.`,
    zh: `${shown(e.value)} 个句对都超过了 ${e.high} 个词元。请增大最大长度（max_len），或使用更短的句子。`,
  }),
  diverged: (e) => ({
    en: `The loss or its gradient stopped being finite at step ${shown(e.value)}, so that step was not taken. Lower the learning rate (now ${shown(e.high)}) or lengthen the warm-up. If the mask is filled with -infinity, check that no row is wholly hidden.`,
    zh: `第 ${shown(e.value)} 步的损失或梯度不再是有限值，因此没有更新权重。请降低学习率（当前为 ${shown(e.high)}）或延长预热；如果掩码用负无穷填充，请检查是否有整行都被遮住。`,
  }),
  cannot_bypass: (e) => ({
    en: `"${e.subject}" has no input ${e.value} of its own shape, so it cannot be bypassed. Set its values instead.`,
    zh: `“${e.subject}”没有形状相同的第 ${e.value} 个输入，无法跳过，请改为直接设置数值。`,
  }),
  unknown_op: (e) => ({
    en: `There is no op named "${e.subject}" that can be applied by hand.`,
    zh: `没有可以单独使用的运算“${e.subject}”。`,
  }),
  shapes_do_not_fit: (e) => ({
    en: `The inputs of "${e.subject}" do not have shapes that it can combine. Check their number and order.`,
    zh: `“${e.subject}”的输入形状不匹配，请检查输入的个数和顺序。`,
  }),
};
