/**
 * The light markup of the course's prose:
 *
 *     **bold**   `code`   d~k~ (subscript)   10^9^ (superscript)   {name} (a live value)   [words](targets)
 *
 * Targets are separated by spaces: a role (`query`, `key`, `value`, `attention`, `residual`), `term:softmax`,
 * `tensor:encoder.{layer}.self_attention.q` and `step:masks/diagonal`. Values are filled in after parsing, so a
 * reader's token is never taken for markup.
 */
export type Span =
  | string
  | { kind: 'value'; name: string }
  | { kind: 'strong' | 'code' | 'sub' | 'sup'; spans: Span[] }
  | { kind: 'link'; spans: Span[]; targets: Record<string, string> };

/** `null` leaves out every paragraph that uses the value. */
export type Values = Readonly<Record<string, string | number | null | undefined>>;

const MARK = /\{(\w+)\}|`([^`]+)`|\*\*(.+?)\*\*|~([\w{}]+)~|\^([\w{}−+/-]+)\^|\[([^[\]]+)\]\(([^()]+)\)/gs;
const VALUE = /\{(\w+)\}/g;

function targetsOf(list: string): Record<string, string> {
  return Object.fromEntries(
    list.split(' ').map((target) => (target.includes(':') ? target.split(':') : ['role', target])),
  );
}

function spanOf([, value, code, strong, sub, sup, words = '', targets = '']: RegExpMatchArray): Span {
  if (value) return { kind: 'value', name: value };
  if (code) return { kind: 'code', spans: parse(code, VALUE) };
  if (strong) return { kind: 'strong', spans: parse(strong) };
  if (sub) return { kind: 'sub', spans: parse(sub) };
  if (sup) return { kind: 'sup', spans: parse(sup) };
  return { kind: 'link', spans: parse(words), targets: targetsOf(targets) };
}

export function parse(text: string, pattern = MARK): Span[] {
  const spans: Span[] = [];
  let next = 0;
  for (const match of text.matchAll(pattern)) {
    spans.push(text.slice(next, match.index), spanOf(match));
    next = match.index + match[0].length;
  }
  return [...spans, text.slice(next)].filter((span) => span !== '');
}

export const paragraphsOf = (text: string): string[] => text.trim().split(/\n\s*\n/);

export const valueNames = (text: string): string[] => Array.from(text.matchAll(VALUE), (match) => match[1] as string);

/** Fills in `{name}`s for where only plain text can go, such as a button's label. */
export const fill = (text: string, values: Values): string =>
  text.replace(VALUE, (_, name) => `${values[name] ?? '…'}`);
