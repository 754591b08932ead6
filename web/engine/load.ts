import { Problem } from './problem.ts';

/** The two builds of the core. `relaxed` has a fused multiply-add; Safari rejects any module that holds one. */
export const CORE_BUILDS = ['plain', 'relaxed'] as const;
export type CoreBuild = (typeof CORE_BUILDS)[number];

const VECTOR_OF_ZEROS = [0x41, 0, 0xfd, 0x0f]; // i32.const 0, i8x16.splat
const RELAXED_MULTIPLY_ADD = [0xfd, 0x85, 0x02]; // f32x4.relaxed_madd
const PROBES: Record<CoreBuild, number[]> = {
  plain: VECTOR_OF_ZEROS,
  relaxed: [...VECTOR_OF_ZEROS, ...VECTOR_OF_ZEROS, ...VECTOR_OF_ZEROS, ...RELAXED_MULTIPLY_ADD],
};

/** Whether this JavaScript engine accepts a module of one function that uses the build's instructions. */
export function supports(build: CoreBuild): boolean {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const signature = [1, 5, 1, 0x60, 0, 1, 0x7b]; // () -> v128
  const declaration = [3, 2, 1, 0];
  const body = [0, ...PROBES[build], 0x0b];
  const code = [10, body.length + 2, 1, body.length, ...body];
  const module = Uint8Array.from([...header, ...signature, ...declaration, ...code]);
  return typeof WebAssembly === 'object' && WebAssembly.validate(module);
}

/** The fastest build that runs here. */
export function chooseBuild(): CoreBuild {
  if (supports('relaxed')) return 'relaxed';
  if (supports('plain')) return 'plain';
  throw new Problem('no_simd', {
    en: 'This browser cannot run WebAssembly SIMD, which Glassformer needs. Use a current Chrome, Edge or Firefox, or Safari 16.4 or newer.',
    zh: '当前浏览器不支持 Glassformer 所需的 WebAssembly SIMD。请使用新版 Chrome、Edge、Firefox，或 Safari 16.4 及以上版本。',
  });
}
