import type { BuildFailure } from '../../build/built.ts';
import type { Compiled, Language } from '../../build/language.ts';
import { compileNative, native, nativeToolchain } from './native.ts';

export const cpp: Language = {
  ...native,
  id: 'cpp',
  title: 'C++',
  files: /\.(cpp|CPP|cc|cxx|c\+\+|C|h|hpp|hh|hxx)$/,
  toolchain: nativeToolchain('A C++ compiler', ['g++', 'c++', 'clang++'], 'g++'),
  async compile(job) {
    const compileAs = (standard: string): Promise<Compiled | BuildFailure> =>
      compileNative(job, 'c++', [`-std=${standard}`]);
    // The newer standard's headers take much longer to read, so it is the second try.
    const first = await compileAs('gnu++17');
    return first.ok || first.problem.endsWith(' limit.') ? first : compileAs('gnu++2a');
  },
};
