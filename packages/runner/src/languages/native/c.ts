import type { Language } from '../../build/language.ts';
import { compileNative, native, nativeToolchain } from './native.ts';

/** Newer compilers refuse these habits of older textbooks, which still work. */
const TOLERATED = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
];

export const c: Language = {
  ...native,
  id: 'c',
  title: 'C',
  files: /\.[ch]$/,
  toolchain: nativeToolchain('A C compiler', ['gcc', 'cc', 'clang'], 'gcc'),
  compile: (job) =>
    compileNative(job, 'c', ['-std=gnu17', '-fcommon', ...TOLERATED.map((name) => `-Wno-${name}`)]),
};
