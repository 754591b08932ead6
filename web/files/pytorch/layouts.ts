/** One table for each family of PyTorch code, from our tensor names to its module paths. */
import type { Words } from '../../engine/problem.ts';
import type { Switches } from '../../engine/types.ts';
import { STACKS, type Stack } from '../weights.ts';

/** Our tensor, and the modules whose output it is, innermost first. `#` stands for a layer's number. */
type Modules = Record<string, readonly string[]>;

export interface Layout {
  name: 'tutorial' | 'annotated' | 'nn.Transformer';
  words: Words;
  /** How code of this family is usually wired. */
  switches: Pick<Switches, 'normOrder' | 'normFormula'>;
  /** Each stack's list of layers. */
  layers: Record<Stack, string>;
  modules: Modules;
  /** What a LayerNorm calls its two parameters. */
  norm: { gain: string; bias: string };
  /** The positional tables' keys. */
  positions: Record<Stack, string>;
  /** What the first axis of a mask with three axes counts. */
  maskAxis: 'heads' | 'batch' | 'batch and heads';
}

const BUILT_IN_NORM = { gain: 'weight', bias: 'bias' };

/** The modules of one sublayer: its norm, the modules that wrap it whole, and its branch. */
function sublayer(name: string, norm: string, wrappers: string[], branch: Modules): Modules {
  const parts = Object.entries({ norm: [norm], ...branch, result: wrappers });
  return Object.fromEntries(parts.map(([part, paths]) => [`${name}.${part}`, paths]));
}

/** An attention module that keeps its four linear layers in a list. A run file keeps its weights at PATH.weight. */
const attention = (path: string, list: string): Modules => ({
  q: [`${path}.${list}.0`],
  k: [`${path}.${list}.1`],
  v: [`${path}.${list}.2`],
  weights: [`${path}.weight`],
  output: [`${path}.${list}.3`, path],
});

const feedForward = (path: string, widen: string, narrow: string): Modules => ({
  hidden: [`${path}.${widen}`],
  output: [`${path}.${narrow}`, path],
});

/** An nn.Sequential of an embedding and a positional encoding. */
const input = (stack: Stack, path: string, lookup: string): Modules => ({
  [`${stack}.embedding.rows`]: [`${path}.0.${lookup}`],
  [`${stack}.embedding.scaled`]: [`${path}.0`],
  [`${stack}.position.sum`]: [`${path}.1`, path],
});

/** The course code whose arithmetic is our default. Its copies differ in how they spell one prefix. */
export function tutorialLayout(source = 'en_embde_pos', target = 'de_embde_pos'): Layout {
  const layers = { encoder: 'encoder.encoder_layer_list', decoder: 'decoder.decoder_layer_list' };
  const attending = (stack: Stack, name: string, wrapper: string, module: string): Modules => {
    const layer = `${layers[stack]}.#`;
    const branch = attention(`${layer}.${module}`, 'linear_list');
    return sublayer(`${stack}.#.${name}`, `${layer}.${wrapper}.layer_norm`, [`${layer}.${wrapper}`], branch);
  };
  const ending = (stack: Stack): Modules => {
    const layer = `${layers[stack]}.#`;
    const wrapper = `${layer}.feed_forward_layer`;
    const branch = feedForward(`${layer}.feed_forward`, 'linear_1', 'linear_2');
    return {
      ...sublayer(`${stack}.#.feed_forward`, `${wrapper}.layer_norm`, [wrapper, layer], branch),
      [`${stack}.norm`]: [`${stack}.layer_norm`, stack],
    };
  };
  return {
    name: 'tutorial',
    words: { en: 'the MyTransformer course code', zh: '课程代码 MyTransformer' },
    switches: { normOrder: 'pre', normFormula: 'sample' },
    layers,
    modules: {
      ...input('encoder', source, 'embed'),
      ...attending('encoder', 'self_attention', 'multi_layer', 'multi_head_self_attn'),
      ...ending('encoder'),
      ...input('decoder', target, 'embed'),
      ...attending('decoder', 'self_attention', 'mask_multi_self_layer', 'mask_multi_head_self_attn'),
      ...attending('decoder', 'cross_attention', 'multi_layer', 'multi_head_attn'),
      ...ending('decoder'),
      'output.logits': ['output.linear'],
      'output.probabilities': ['output'],
    },
    norm: { gain: 'k', bias: 'b' },
    positions: { encoder: `${source}.1.pe`, decoder: `${target}.1.pe` },
    maskAxis: 'heads',
  };
}

function annotatedLayout(): Layout {
  const stackModules = (stack: Stack, attentions: Record<string, string>): Modules => {
    const layer = `${stack}.layers.#`;
    const modules: Modules = { [`${stack}.norm`]: [`${stack}.norm`, stack] };
    Object.entries(attentions).forEach(([name, module], place) => {
      const wrapper = `${layer}.sublayer.${place}`;
      const branch = attention(`${layer}.${module}`, 'linears');
      Object.assign(modules, sublayer(`${stack}.#.${name}`, `${wrapper}.norm`, [wrapper], branch));
    });
    const last = `${layer}.sublayer.${Object.keys(attentions).length}`;
    const branch = feedForward(`${layer}.feed_forward`, 'w_1', 'w_2');
    return { ...modules, ...sublayer(`${stack}.#.feed_forward`, `${last}.norm`, [last, layer], branch) };
  };
  return {
    name: 'annotated',
    words: { en: 'the Annotated Transformer', zh: 'The Annotated Transformer' },
    switches: { normOrder: 'pre', normFormula: 'sample' },
    layers: { encoder: 'encoder.layers', decoder: 'decoder.layers' },
    modules: {
      ...input('encoder', 'src_embed', 'lut'),
      ...stackModules('encoder', { self_attention: 'self_attn' }),
      ...input('decoder', 'tgt_embed', 'lut'),
      ...stackModules('decoder', { self_attention: 'self_attn', cross_attention: 'src_attn' }),
      'output.logits': ['generator.proj'],
      'output.probabilities': ['generator'],
    },
    norm: { gain: 'a_2', bias: 'b_2' },
    positions: { encoder: 'src_embed.1.pe', decoder: 'tgt_embed.1.pe' },
    maskAxis: 'batch',
  };
}

const TABLE_NAME = /(^|\.)pe$|pos(?!.{0,40}tok)/i;
const SIDE_NAMES = { encoder: /src|source|enc|input|(^|[._])en[._]/i, decoder: /tgt|trg|target|dec|(^|[._])de[._]/i };

/** nn.Transformer has no embeddings, positions or output layer. People add their own, so they are found by name. */
function builtInLayout(keys: readonly string[], prefix: string): Layout {
  const layers = { encoder: `${prefix}encoder.layers`, decoder: `${prefix}decoder.layers` };
  const own = keys.filter((key) => !STACKS.some((stack) => key.startsWith(`${prefix}${stack}.`)));
  const tables = own.filter((key) => TABLE_NAME.test(key));
  const weighted = own.flatMap((key) => (TABLE_NAME.test(key) ? [] : (key.match(/^(.*)\.weight$/)?.[1] ?? [])));
  const present = new Set(own);
  const output = weighted.findLast((path) => present.has(`${path}.bias`)) ?? 'generator';
  const embeddings = weighted.filter((path) => !present.has(`${path}.bias`));
  /** A single one serves both stacks. */
  const pick = (stack: Stack, paths: string[]): string | undefined =>
    paths.length === 1 ? paths[0] : paths.find((path) => SIDE_NAMES[stack].test(path));

  const stackModules = (stack: Stack, embedding: string, attentions: Record<string, string>): Modules => {
    const layer = `${layers[stack]}.#`;
    const modules: Modules = {
      [`${stack}.embedding.rows`]: [pick(stack, embeddings) ?? embedding],
      [`${stack}.position.sum`]: [`${prefix}${stack}.input`],
    };
    Object.entries(attentions).forEach(([name, module], place) => {
      const branch = { output: [`${layer}.${module}.out_proj`, `${layer}.${module}`] };
      Object.assign(modules, sublayer(`${stack}.#.${name}`, `${layer}.norm${place + 1}`, [], branch));
    });
    const norm = `${layer}.norm${Object.keys(attentions).length + 1}`;
    const branch = { hidden: [`${layer}.linear1`], output: [`${layer}.linear2`] };
    return { ...modules, ...sublayer(`${stack}.#.feed_forward`, norm, [layer], branch) };
  };
  const table = (stack: Stack): string => pick(stack, tables) ?? 'positional_encoding.pos_embedding';
  return {
    name: 'nn.Transformer',
    words: { en: 'torch.nn.Transformer', zh: 'torch.nn.Transformer' },
    switches: { normOrder: 'post', normFormula: 'pytorch' },
    layers,
    modules: {
      ...stackModules('encoder', 'src_tok_emb.embedding', { self_attention: 'self_attn' }),
      'encoder.norm': [`${prefix}encoder.norm`, `${prefix}encoder`],
      ...stackModules('decoder', 'tgt_tok_emb.embedding', {
        self_attention: 'self_attn',
        cross_attention: 'multihead_attn',
      }),
      'decoder.norm': [`${prefix}decoder.norm`, `${prefix}decoder`, prefix.slice(0, -1)],
      'output.logits': [output],
    },
    norm: BUILT_IN_NORM,
    positions: { encoder: table('encoder'), decoder: table('decoder') },
    maskAxis: 'batch and heads',
  };
}

export function detectLayout(keys: readonly string[]): Layout | undefined {
  const match = (pattern: RegExp): string | undefined => keys.find((key) => pattern.test(key))?.match(pattern)?.[1];
  if (match(/^(en|de)coder\.(?:en|de)coder_layer_list\./)) {
    const layout = tutorialLayout(match(/^(en_embed_pos)\./), match(/^(de_embed_pos)\./));
    if (!match(/\.(layer_norm)\.weight$/)) return layout;
    // Its own LayerNorm was swapped for PyTorch's.
    return { ...layout, norm: BUILT_IN_NORM, switches: { ...layout.switches, normFormula: 'pytorch' } };
  }
  if (match(/^(en|de)coder\.layers\.\d+\.(?:sublayer|self_attn\.linears)\./)) return annotatedLayout();
  const prefix = match(/^(.{0,200}?)(?:en|de)coder\.layers\.\d+\.self_attn\.in_proj_weight$/);
  return prefix === undefined ? undefined : builtInLayout(keys, prefix);
}

/** The modules whose output is our tensor of this name, innermost first. */
export function modulePaths(layout: Layout, tensor: string): string[] {
  const layer = tensor.match(/\.(\d+)\./)?.[1] ?? '';
  return (layout.modules[tensor.replace(/\.\d+\./, '.#.')] ?? []).map((path) => path.replace('.#', `.${layer}`));
}

/** Where a state_dict keeps one of our weights. nn.MultiheadAttention stacks Q, K and V, so each is a `third`. */
export function weightKey(layout: Layout, weight: string): { key: string; third?: number } {
  const [stack] = weight.split('.') as [Stack];
  if (weight.endsWith('.position.table')) return { key: layout.positions[stack] };
  if (weight.endsWith('.embedding.table'))
    return { key: `${modulePaths(layout, `${stack}.embedding.rows`)[0]}.weight` };
  const [, owner, part] = weight.match(/^(.*)\.(\w+)$/) as [string, string, 'weight' | 'gain' | 'bias'];
  const [path] = modulePaths(layout, owner);
  if (path) return { key: `${path}.${owner.endsWith('.norm') && part !== 'weight' ? layout.norm[part] : part}` };
  const attentionPath = modulePaths(layout, owner.replace(/.$/, 'output')).at(-1);
  return { key: `${attentionPath}.in_proj_${part}`, third: 'qkv'.indexOf(owner.slice(-1)) };
}
