/** The kinds of import that web/build/esbuild.ts adds. */

/** The module bundled into one classic script, for a worker made from a Blob or with Node's `eval` option. */
declare module '*?worker' {
  const source: string;
  export default source;
}

/** Both builds of the core, for `unpackCore`. */
declare module 'packed-cores' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.woff2' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.py' {
  const text: string;
  export default text;
}

/** Any file as text. */
declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*.css';
