import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, posix } from 'node:path';
import type { BuildJob, Compiled, Language, Source, Trace } from '../../build/language.ts';
import { OUTPUT_FOLDER } from '../../build/language.ts';
import { captures, framesIn, moduleName } from '../../build/sources.ts';
import { ask, installedParts, onPath } from '../../build/toolchain.ts';
import { foldersAbove } from '../../build/working-tree.ts';
import { stringsAndComments } from '../../files/comments.ts';
import { CODING_LINE, ownEncodingOf } from '../../files/file-text.ts';
import { isNotebook } from '../../files/source-kinds.ts';
import type { SubmissionFile } from '../../files/submission-file.ts';
import { IS_WINDOWS } from '../../launch/platform.ts';
import { launchSeed } from '../../program/launch-seed.ts';
import anyCase from './any-case.py?raw';
import host from './host.py?raw';
import { canBeForked } from './python-hosting.ts';
import seeding from './sitecustomize.py?raw';

const DESCRIBE = 'import sys; print(sys.version.split()[0]); print(sys.executable)';

/** Games in notebooks clear their output between turns. */
const NOTEBOOK_DISPLAY = [
  {
    path: `${OUTPUT_FOLDER}/IPython/display.py`,
    bytes: Buffer.from('def clear_output(wait=False): pass\ndisplay = print\n'),
  },
  { path: `${OUTPUT_FOLDER}/IPython/__init__.py`, bytes: Buffer.from('from . import display\n') },
];

export const python: Language = {
  id: 'python',
  title: 'Python',
  files: /\.(pyw?|ipynb)$/i,
  toolchain: {
    title: 'Python 3',
    candidates: () => onPath('python3', 'python', 'py'),
    async inspect(candidate) {
      const [version, named] = (await ask(candidate, ['-I', '-S', '-c', DESCRIBE]))?.split(/\r?\n/) ?? [];
      if (!version || !named) return undefined;
      const prefix = dirname(dirname(named));
      // A virtual environment is known by the name under which it is started.
      const isVirtual = existsSync(`${prefix}/pyvenv.cfg`);
      const path = isVirtual ? named : realpathSync(named);
      const parts = ['bin', 'lib', 'lib64', 'pyvenv.cfg'];
      const own = isVirtual ? parts.map((name) => `${prefix}/${name}`).filter(existsSync) : [];
      return { path, version, reads: [...own, ...installedParts(path, ...parts)] };
    },
    install: {
      linux: 'sudo apt install python3',
      darwin: 'brew install python',
      win32: 'winget install Python.Python.3.13',
    },
  },
  stringsAndComments: stringsAndComments(/#.*/, /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/),
  habits: {
    readsInput: /input\b|stdin|getpass|\bopen\(0|\/dev\/tty/,
    sleeps: /sleep/,
    pauses: /["']sleep\b|\bTimer\b|\.wait\(/,
    readsClock: /\btime\(|time_ns|datetime|perf_counter|monotonic|localtime|gmtime|strftime/,
    needsTerminal: /getpass|termios|\btty\b|curses|get_terminal_size/,
    hasThreads: /thread|multiprocessing|asyncio|\bfork\b|Popen/i,
  },
  // A statement at the margin that does something, other than a definition or plain data.
  hasMain: ({ code }) => /^(?:(?:if|while|for|try|with)\b|[\w.]+\(|\w+ *=.*\binput\()/m.test(code),
  provides: ({ path }) => (isNotebook(path) ? [] : [moduleName(path, '__init__')]),
  uses: ({ code }) =>
    captures(code, /^[ \t]*(?:from|import)\b(.*)/gm).flatMap((names) => names.toLowerCase().split(/\W+/)),
  compile,
  readTrace,
  missingName: /No module named '([\w.]+)'|\b(TclError)\b/,
  loadProblem(summary, version) {
    if (/^(Syntax|Indentation|Tab)Error/.test(summary))
      return `The program has a syntax error for Python ${version}.`;
    if (summary.startsWith('ImportError: cannot import name'))
      return 'The program imports a name that its module lacks, or one of its files is named like a standard module.';
    if (/^(ModuleNotFound|Import)Error/.test(summary))
      return `The program imports something that is neither handed in nor installed for Python ${version}.`;
    return undefined;
  },
};

async function compile({ entry, toolchain, request, fromCwd, mayHost }: BuildJob): Promise<Compiled> {
  const { path, code } = entry.source;
  const asModule = /^from +\./m.test(code) && path.includes('/');
  const target = asModule
    ? ['-m', path.replace(/\.\w+$/, '').replaceAll('/', '.')]
    : [`./${posix.basename(path)}`];
  const envWith = (hashSeed: number): Record<string, string> => ({
    PYTHONUTF8: '1',
    PYTHONPATH: [OUTPUT_FOLDER, ...foldersAbove(path)].map(fromCwd).join(delimiter),
    PYTHONHASHSEED: String(hashSeed),
  });
  const interpreter = [toolchain.path, '-u', '-B'] as const;
  const isHosted = mayHost && !IS_WINDOWS && !asModule && canBeForked(entry.sources);
  return {
    ok: true,
    files: [
      ...withTrueCodingLines(entry.sources, request.files),
      ...(isNotebook(path) ? NOTEBOOK_DISPLAY : []),
      { path: `${OUTPUT_FOLDER}/sitecustomize.py`, bytes: Buffer.from(seeding + (isHosted ? '' : anyCase)) },
    ],
    launch: ({ entropy }) => ({ command: [...interpreter, ...target], env: envWith(entropy) }),
    hosting: isHosted
      ? {
          command: {
            command: [...interpreter, '-c', host],
            env: envWith(launchSeed(request.seed, 0).entropy),
            access: 'read-only',
          },
          main: target[0],
          sharesHashSeed: entry.sources.some(mayUseSets),
        }
      : undefined,
  };
}

/** Python itself reads a source that names its encoding. Any other is UTF-8 by now, whatever it declares. */
function withTrueCodingLines(sources: readonly Source[], files: readonly SubmissionFile[]): SubmissionFile[] {
  return sources
    .filter(({ text }) => CODING_LINE.test(text))
    .map(
      ({ path, text }) =>
        files.find((file) => file.path === path && ownEncodingOf(file)) ?? {
          path,
          bytes: Buffer.from(text.replace(CODING_LINE, '$1utf-8')),
        },
    );
}

function mayUseSets({ code }: Source): boolean {
  return /\b(?:set|frozenset|hash)\(|\{/.test(code.replace(python.stringsAndComments, ' '));
}

function readTrace(output: string): Trace | undefined {
  const last = output.lastIndexOf('  File "');
  const [summary] = output.slice(last).match(/^[A-Za-z_][\w.]*(?::.*)?$/m) ?? [];
  if (last < 0 || !summary) return undefined;
  return { summary, frames: framesIn(output, / {2}File "(?<file>[^"\n]+)", line (?<line>\d+)/g).reverse() };
}
