import { existsSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { BuildFailure } from '../../build/built.ts';
import { compileFailure, firstThatCompiles, noMain } from '../../build/compiling.ts';
import type { BuildJob, Compiled, Language, Source } from '../../build/language.ts';
import { OUTPUT_FOLDER } from '../../build/language.ts';
import { isAside } from '../../build/needed-sources.ts';
import { framesIn, identifiers } from '../../build/sources.ts';
import { ask, installedParts, onPath, type ToolchainSpec } from '../../build/toolchain.ts';
import { hasHabit } from '../../build/traits.ts';
import { writeTree } from '../../build/working-tree.ts';
import { C_STRINGS_AND_COMMENTS } from '../../files/comments.ts';
import type { SubmissionFile } from '../../files/submission-file.ts';
import { IS_WINDOWS } from '../../launch/platform.ts';
import { forwardingHeaders, includes, lowerName, SYSTEM_HEADERS } from './includes.ts';
import { compiledShim, runCompiler } from './native-compiler.ts';

const SHIM = `${OUTPUT_FOLDER}/shim.o`;
const PROGRAM = 'gamemark-program.exe';
const VOID_MAIN = /\bvoid\s+main\s*\(([^)]*)\)/;

/** What C and C++ share. */
export const native = {
  stringsAndComments: C_STRINGS_AND_COMMENTS,
  habits: {
    readsInput: /scanf|gets|getc|getline|\bcin\b|\bread\s*\(|stdin/,
    sleeps: /sleep|\bclock\s*\(/i,
    pauses: /"sleep\b/,
    readsClock: /\b(clock|f?time)\s*\(|gettimeofday|clock_gettime|timespec_get|_clock\b|GetTickCount/,
    needsTerminal: /termios|\/dev\/tty|getpass|\bstty\b/,
    hasThreads: /(?<!include ?<)\bj?thread\b|thread_create|thrd_create|\bfork\s*\(|\basync\b/,
  },
  isUnseeded: IS_WINDOWS,
  needsPlainLineBreaks: true,
  hasMain,
  // Two files with a main are never linked, so neither needs the other's definitions.
  provides: (source) => [
    lowerName(source.path),
    ...(isHeader(source) || hasMain(source) ? [] : definitions(source)),
  ],
  uses: (source) => [...includes(source), ...identifiers(source).filter((name) => name !== 'main')],
  missingName: /fatal error: '?([^:'\n]+)'?(?:: No such file| file not found)/,
  async warmUp(starter, toolchain) {
    await compiledShim(starter, toolchain, false);
  },
  readTrace(output) {
    const [, type, what] =
      output.match(/(?:throwing an instance of|exception of type) '?([^'\n]+)'?(?:\n\s*what\(\): +(.*))?/) ??
      [];
    const [assertion] = output.match(/Assertion .* failed|\*\*\* .* \*\*\*/) ?? [];
    const summary = type ? [type, what].filter(Boolean).join(': ') : assertion;
    const frames = framesIn(
      output.split('\nThe program crashed in:\n')[1] ?? '',
      / at (?<file>[^:\n]+):(?<line>\d+)/g,
    );
    return summary || frames.length > 0 ? { summary, frames } : undefined;
  },
} satisfies Partial<Language>;

export function nativeToolchain(title: string, names: string[], debianPackage: string): ToolchainSpec {
  return {
    title,
    candidates: () => onPath(...names),
    async inspect(candidate) {
      const version = (await ask(candidate, ['--version']))?.match(/\d+\.\d+\.\d+/)?.[0];
      const real = realpathSync(candidate);
      // clang++ is a link that takes its language from its name, and ccache needs a home.
      if (!version || real.endsWith('ccache')) return undefined;
      const path = real.includes('clang') ? candidate : real;
      return { path, version, reads: installedParts(real, 'bin', 'lib', 'lib64', 'libexec', 'include') };
    },
    install: {
      linux: `sudo apt install ${debianPackage}`,
      darwin: 'xcode-select --install',
      win32: 'winget install BrechtSanders.WinLibs.POSIX.UCRT',
    },
  };
}

/** `dialect` is the compiler's name for the language. */
export async function compileNative(
  job: BuildJob,
  dialect: string,
  flags: string[],
): Promise<Compiled | BuildFailure> {
  const { entry, toolchain, starter, folder, fromCwd } = job;
  const { language, source, needed, sources } = entry;
  if (!language.hasMain(source)) return noMain(language);
  const included = new Set(needed.flatMap(includes));
  const isUnit = (file: Source): boolean =>
    file === source || !(isHeader(file) || language.hasMain(file) || included.has(lowerName(file.path)));
  const all = sources.filter((file) => isUnit(file) && (needed.includes(file) || !isAside(file.path)));
  const headerFolders = new Set(needed.filter(isHeader).map(({ path }) => `-I./${posix.dirname(path)}`));
  const shim = await compiledShim(starter, toolchain, hasHabit(entry, 'hasThreads'));
  const voidMain = withIntMain(source);
  // Where letter case does not count, a forwarding header would replace the one that it leads to.
  const forwarding = forwardingHeaders(entry).filter(({ path }) => !existsSync(join(folder, path)));
  const folderBytes = writeTree(folder, [{ path: SHIM, bytes: shim }, ...voidMain, ...forwarding]);
  const paths = [...headerFolders, '-idirafter', SYSTEM_HEADERS];
  const options = [...flags, ...paths, ...(voidMain.length > 0 ? ['-Dmain=void_main'] : [])];

  return firstThatCompiles([all, needed.filter(isUnit)], async (units) => {
    const inputs = ['-x', dialect, ...units.map(({ path }) => (/^[-@]/.test(path) ? `./${path}` : path))];
    const args = [...options, ...inputs, '-x', 'none', SHIM, '-o', PROGRAM, '-lm', '-pthread'];
    const { succeeded, text, ending } = await runCompiler(starter, toolchain, { folder, folderBytes }, args);
    if (!succeeded) {
      const output = text.replace(/^\S*\bld: |\bcc\w{6}\.o: ?/gm, '');
      return compileFailure(`${language.title} compiler ${toolchain.version}`, output, sources, ending);
    }
    return {
      ok: true,
      files: [],
      launch: () => ({ command: [`./${fromCwd(PROGRAM)}`], env: {} }),
    };
  });
}

function hasMain({ code }: Source): boolean {
  return /\bmain\s*\([^)]*\)\s*(?:try\s*|->\s*int\s*)?\{/.test(code);
}

/** A `void main` leaves the exit code to chance, and g++ refuses it. So it is renamed, and called from a true one. */
function withIntMain({ path, text, code }: Source): SubmissionFile[] {
  const [, parameters] = VOID_MAIN.exec(code) ?? [];
  if (parameters === undefined) return [];
  const call = `void_main(${parameters.includes(',') ? 'count, (char **)words' : ''})`;
  const main = `#undef main\nint main(int count, char **words) { ${call}; return 0; }`;
  return [{ path, bytes: Buffer.from(`${text}\n\n${main}\n`) }];
}

function isHeader({ path }: Source): boolean {
  return /\.h\w*$/i.test(path);
}

/** Functions, classes with methods, and variables that are defined at the margin. */
function definitions({ code }: Source): string[] {
  const lines = code.match(/^(?!static|extern|typedef|using)[A-Za-z_][^;{}=]{0,300}[{=]/gm) ?? [];
  return lines.flatMap((line) => line.match(/(\w+)(?:::~?\w+)?\s*[([=]/)?.[1] ?? []);
}
