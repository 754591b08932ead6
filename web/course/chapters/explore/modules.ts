/** The tensors as a tree of modules, going by their names. */
import type { Listed } from './queries.ts';

export interface Module {
  /** `encoder.0.feed_forward`; empty for the whole model. */
  path: string;
  parameters: number;
  children: (Module | Listed)[];
}

export const parametersOf = ({ kind, shape }: Listed): number =>
  kind === 'parameter' ? shape.reduce((product, size) => product * size, 1) : 0;

/** The modules that hold a tensor, outermost first: a stack, a layer and a sublayer, or fewer. */
export function modulesOf(tensor: string): string[] {
  const parts = tensor.split('.');
  const depth = /^\w+\.\d/.test(tensor) ? 3 : /^\w+\.(embedding|position|\w+_attention)\./.test(tensor) ? 2 : 1;
  return Array.from({ length: depth }, (_, at) => parts.slice(0, at + 1).join('.'));
}

export function treeOf(tensors: readonly Listed[]): Module {
  const root: Module = { path: '', parameters: 0, children: [] };
  const modules = new Map<string, Module>();
  for (const tensor of tensors) {
    let parent = root;
    root.parameters += parametersOf(tensor);
    for (const path of modulesOf(tensor.name)) {
      const module = modules.get(path) ?? { path, parameters: 0, children: [] };
      if (!modules.has(path)) parent.children.push(module);
      modules.set(path, module);
      module.parameters += parametersOf(tensor);
      parent = module;
    }
    parent.children.push(tensor);
  }
  return root;
}

/** The tensors whose names hold every word of the search, whatever its case, spaces and dots. */
export function search(tensors: readonly Listed[], text: string): Listed[] {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s.。-]+/)
    .filter(Boolean);
  // A lone letter or a number must be a whole part of the name, or `k` would find every mask.
  const holds = (name: string, word: string): boolean =>
    /^(\d+|[qkv])$/.test(word) ? name.split(/[._]/).includes(word) : name.includes(word);
  return tensors.filter(({ name }) => words.every((word) => holds(name, word)));
}
