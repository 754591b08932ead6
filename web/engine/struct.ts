/** C structs as tables. Every field of the API's structs is four bytes wide, so a table's order is the layout. */

/** A list of names stands for a C enum. */
export type Field = 'int' | 'seed' | 'float' | 'bool' | 'pointer' | 'text' | readonly string[];
export type Layout = Readonly<Record<string, Field>>;

type FieldValue<F extends Field> = F extends 'bool'
  ? boolean
  : F extends 'text'
    ? string
    : F extends readonly (infer Name)[]
      ? Name
      : number;

export type Struct<L extends Layout> = { -readonly [Key in keyof L]: FieldValue<L[Key]> };

export const FIELD_BYTES = 4;

const listed = new WeakMap<Layout, readonly [string, Field][]>();

/** Listed once, since listing them costs more than a small model's layer does. */
export function fieldsOf(layout: Layout): readonly [string, Field][] {
  if (!listed.has(layout)) listed.set(layout, Object.entries(layout));
  return listed.get(layout) as readonly [string, Field][];
}

export const structBytes = (layout: Layout): number => fieldsOf(layout).length * FIELD_BYTES;
