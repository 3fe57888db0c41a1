import { posix } from 'node:path';
import type { BuildJob, Compiled, EntryPoint, Language, Trace } from '../../build/language.ts';
import { OUTPUT_FOLDER } from '../../build/language.ts';
import { captures, framesIn, moduleName } from '../../build/sources.ts';
import { installedParts } from '../../build/toolchain.ts';
import { C_COMMENTS, stringsAndComments } from '../../files/comments.ts';
import type { SubmissionFile } from '../../files/submission-file.ts';
import seeding from './seed.cjs?raw';
import cryptoSeeding from './seed-crypto.cjs?raw';

const PRELOAD = `${OUTPUT_FOLDER}/preload.cjs`;
const OWN_IMPORT = /(?:require|import|from)[ (]*['"](\.[^'"\n]*)['"]/g;
/** What Node adds to a path that it is to `require`. */
const ENDINGS = ['', '.js', '.json', '/index.js'];

export const javascript: Language = {
  id: 'javascript',
  title: 'JavaScript',
  files: /\.[cm]?js$/i,
  toolchain: {
    title: 'Node.js',
    candidates: () => [process.execPath],
    async inspect(path) {
      // Some builds of Node keep their libraries beside it.
      const libraries = Reflect.get(process.config.variables, 'node_shared_zlib')
        ? installedParts(path, 'lib')
        : [];
      return { path, version: process.versions.node, reads: [path, ...libraries] };
    },
    install: {
      linux: 'sudo apt install nodejs',
      darwin: 'brew install node',
      win32: 'winget install OpenJS.NodeJS.LTS',
    },
  },
  stringsAndComments: stringsAndComments(C_COMMENTS, /`[^`]*`/),
  habits: {
    readsInput: /stdin|readline|prompt|readSync|readFileSync\(0|\/dev\/tty/,
    sleeps: /setTimeout|Atomics\.wait/,
    pauses: /setInterval|["'`]sleep\b/,
    readsClock: /\bDate\b|hrtime|performance\.now|uptime/,
    needsTerminal: /setRawMode|\/dev\/tty|prompt-sync|readline-sync|stdout\.(clearLine|cursorTo|moveCursor)/,
    hasThreads: /worker_threads|child_process|setInterval/,
  },
  worksMeanwhile: /setTimeout/,
  reservesAddresses: true,
  // A statement at the margin that does something, other than a definition or plain data.
  hasMain: ({ code }) => /^(?:(?:if|while|for|do|try|await|void|new)\b|[;(!]|[\w$.]+\()/m.test(code),
  provides: ({ path }) => [moduleName(path, 'index')],
  uses: ({ code }) => captures(code, OWN_IMPORT).map((path) => moduleName(path, 'index')),
  compile,
  readTrace,
  missingName:
    /Cannot find (?:module|package) '([^'\n]+)'|ReferenceError: (document|window|alert|confirm|prompt) is not/,
  loadProblem(summary, version) {
    // JSON.parse throws the same error, but from a running program.
    if (summary.startsWith('SyntaxError') && !/JSON/.test(summary))
      return `The program has a syntax error for Node.js ${version}.`;
    if (/Cannot find (module|package)/.test(summary))
      return `The program imports something that is neither handed in nor part of Node.js ${version}.`;
    return undefined;
  },
};

async function compile({ entry, toolchain, request, fromCwd }: BuildJob): Promise<Compiled> {
  const flags = [
    // V8's own timer would look like a pause in the game.
    '--no-memory-reducer',
    '--no-warnings',
    `--require=./${fromCwd(PRELOAD)}`,
    `--max-old-space-size=${Math.ceil(request.limits.memoryMegabytes)}`,
  ];
  // As on a terminal. Output left in Node's queue is lost by a program that exits, or reads synchronously.
  const streams = [
    'stdout',
    'stderr',
    ...(entry.needed.some(({ code }) => code.includes('stdin.fd')) ? ['stdin'] : []),
  ];
  const preload = [
    ...streams.map((stream) => `process.${stream}._handle?.setBlocking?.(true);`),
    seeding,
    ...(entry.sources.some(({ code }) => code.includes('crypto')) ? [cryptoSeeding] : []),
  ].join('\n');
  const script = `./${posix.basename(entry.source.path)}`;
  const hasPackage = request.files.some(({ path }) => path === 'package.json');
  return {
    ok: true,
    files: [
      ...inImportedCase(entry, request.files),
      { path: PRELOAD, bytes: Buffer.from(preload) },
      // Otherwise a package.json above the scratch folder would decide between import and require.
      ...(hasPackage ? [] : [{ path: 'package.json', bytes: Buffer.from('{}') }]),
    ],
    launch: ({ entropy }) => ({
      command: [toolchain.path, ...flags, `--random-seed=${entropy}`, script],
      env: {},
    }),
  };
}

/** A copy of each file that is imported in another letter case than its own, as Windows and macOS allow. */
function inImportedCase({ needed, sources }: EntryPoint, files: readonly SubmissionFile[]): SubmissionFile[] {
  const paths = new Set(files.map(({ path }) => path));
  const byLowerPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const importers = [...needed];
  const copies: SubmissionFile[] = [];
  for (const { path: from, code } of importers)
    for (const imported of captures(code, OWN_IMPORT)) {
      const choices = ENDINGS.map((ending) => posix.join(posix.dirname(from), imported) + ending);
      const path = choices.find((each) => byLowerPath.has(each.toLowerCase()));
      const file = path && byLowerPath.get(path.toLowerCase());
      if (!file || choices.some((each) => paths.has(each))) continue;
      const source = sources.find((each) => each.path === file.path);
      paths.add(path);
      copies.push({ path, bytes: source ? Buffer.from(source.text) : file.bytes });
      if (source) importers.push({ ...source, path });
    }
  return copies;
}

function readTrace(output: string): Trace | undefined {
  const [heap] = output.match(/FATAL ERROR: .*out of memory/) ?? [];
  if (!heap && !/\nNode\.js v\d.*\s*$/.test(output)) return undefined;
  const report = output.slice(Math.max(output.search(/^.*:\d+\n.*\n[ \t]*\^/m), 0));
  const [, thrown] = report.match(/^(\[?\w*Error\b.*)/m) ?? report.match(/\^\n+(.+)/) ?? [];
  const frames = framesIn(
    report,
    /(?:^|\(|at (?:async )?)(?:file:\/\/)?(?<file>[^\n():]{1,300}\.[cm]?js):(?<line>\d+)/gm,
  );
  return {
    summary: heap ?? thrown ?? 'Uncaught error',
    frames: frames.map(({ file, line }) => ({
      file: file.replace(/^\s*at (async )?/, '').replaceAll('%20', ' '),
      line,
    })),
  };
}
