/** Quotes the lines of assets/transformer.py that make a tensor. Its variables have our tensors' names. */
import source from '../../assets/transformer.py';
import { DEFAULT_SWITCHES, type Switches } from '../engine/types.ts';

export interface PytorchLines {
  /** The line of the file at which the quotation starts, from 1. */
  first: number;
  /** Without their common indentation. An active line makes the tensor. */
  lines: { text: string; active: boolean }[];
}

const LINES = source.split(/\r?\n/);

/** For a tensor's name: the class and function that make it, and the variable if it is not the name's last part. */
const PLACES: readonly [name: RegExp, path: string, variable?: string][] = [
  [/^encoder\.(ids|lengths)$/, 'Transformer.forward', 'memory'],
  [/^decoder\.(ids|lengths)$/, 'Transformer.forward', 'x'],
  [/\.embedding\.table$/, 'Embedding.__init__', 'self.table'],
  [/\.embedding\./, 'Embedding.forward'],
  [/\.position\.table$/, 'sinusoids'],
  [/\.position\./, 'Position.forward'],
  [/\.norm\.gain$/, 'Norm.__init__', 'self.gain'],
  [/\.norm\.bias$/, 'Norm.__init__', 'self.bias'],
  [/\.norm$/, 'Norm.forward'],
  [/^decoder\.(\d+\.)?self_attention\.(mask|pattern)$/, 'decoder_mask', 'mask'],
  [/\.mask$/, 'padding_mask'],
  [/\.input$/, 'Sublayer.around', 'output'],
  [/\.(output_dropped|sum|result)$/, 'Sublayer.around'],
  [/_attention\.(\w+)\.(weight|bias)$/, 'Attention.__init__', 'self.$1'],
  [/_attention\./, 'Attention.attend'],
  [/\.feed_forward\.(\w+)\.(weight|bias)$/, 'FeedForward.__init__', 'self.$1'],
  [/\.feed_forward\./, 'FeedForward.transform'],
  [/^output\.logits\./, 'Transformer.__init__', 'self.output'],
  [/^output\.logits$/, 'Transformer.forward'],
  [/^output\.probabilities$/, 'predict'],
  [/^loss\.labels$/, 'loss', 'per_token'],
  [/^loss\./, 'loss'],
];

const indentation = (line: string): number => line.length - line.trimStart().length;

/** The numbers of the lines in a function's body, from 0. */
function bodyOf(path: string): number[] {
  let start = 0;
  for (const name of path.split('.')) {
    start = LINES.findIndex((line, place) => place >= start && new RegExp(`^\\s*(class|def) ${name}\\(`).test(line));
  }
  const depth = indentation(LINES[start] as string);
  const end = LINES.findIndex((line, place) => place > start && line !== '' && indentation(line) <= depth);
  return Array.from({ length: end - start - 1 }, (_, line) => start + 1 + line);
}

/** Drops the branches of an `if` that these switches do not take, and its own lines. */
function takenBranch(numbers: number[], { normOrder, normFormula, mask }: Switches): [number, string][] {
  const truths = [
    normOrder === 'pre' && 'self.pre_norm',
    normFormula === 'pytorch' && 'self.like_pytorch',
    `config.mask == "${mask}"`,
  ];
  const result: [number, string][] = [];
  let branch: { depth: number; open: boolean; taken: boolean } | undefined;
  for (const number of numbers) {
    const line = LINES[number] as string;
    const [, keyword, condition] = line.match(/^\s*(if|elif|else) ?(.*):$/) ?? [];
    if (keyword) {
      const taken = keyword !== 'if' && branch?.taken === true;
      const open = !taken && (keyword === 'else' || truths.includes(condition as string));
      branch = { depth: indentation(line), open, taken: taken || open };
    } else if (!branch || indentation(line) <= branch.depth) result.push([number, line]);
    else if (branch.open) result.push([number, ' '.repeat(branch.depth) + line.trimStart()]);
  }
  return result;
}

/**
 * The paragraph of PyTorch that makes a tensor under these switches, or undefined for a name from elsewhere.
 * With `shapeOf`, a line's comment gives the shape that its tensor has in this run.
 */
export function pytorchLines(
  tensor: string,
  switches: Partial<Switches> = {},
  shapeOf?: (tensor: string) => readonly number[] | undefined,
): PytorchLines | undefined {
  const [pattern, path, template] = PLACES.find(([name]) => name.test(tensor)) ?? [];
  if (!pattern || !path) return undefined;
  const scope = tensor.slice(0, tensor.lastIndexOf('.') + 1);
  const variable = template?.replace('$1', tensor.match(pattern)?.[1] ?? '') ?? tensor.slice(scope.length);
  const assigned = (line: string): string | undefined => line.match(/^\s*([\w.]+)(: Tensor)? = /)?.[1];
  const body = takenBranch(bodyOf(path), { ...DEFAULT_SWITCHES, ...switches }).filter(
    ([, line]) => !/^\s*("""|super\(|return |\w+: Tensor$)/.test(line),
  );
  const active = body.findIndex(([, line]) => assigned(line) === variable);
  if (active < 0) return undefined;
  const start = body.findLastIndex(([, line], place) => place < active && line === '') + 1;
  const end = body.findIndex(([, line], place) => place > active && line === '');
  const paragraph = body.slice(start, end < 0 ? undefined : end);
  return {
    first: (paragraph[0]?.[0] ?? 0) + 1,
    lines: paragraph.map(([, line], place) => {
      const shape = template ? undefined : line.includes('  # [') && shapeOf?.(scope + assigned(line));
      const text = shape ? line.replace(/# \[.*/, `# [${shape.join(', ')}]`) : line;
      return { text: text.trimStart(), active: start + place === active };
    }),
  };
}
