import { posix } from 'node:path';
import { type BuildJob, type Compiled, type Language, OUTPUT_FOLDER, type Trace } from '../language.ts';
import seeding from '../seeding/seed.cjs?raw';
import cryptoSeeding from '../seeding/seed-crypto.cjs?raw';
import { C_COMMENTS, captures, framesIn, stemOf, stringsAndComments } from '../sources.ts';
import { installedParts } from '../toolchain.ts';

const PRELOAD = `${OUTPUT_FOLDER}/preload.cjs`;

export const javascript: Language = {
  id: 'javascript',
  title: 'JavaScript',
  files: /^(?!(.*\/)?node_modules\/).*\.[cm]?js$/i,
  toolchain: {
    title: 'Node.js',
    candidates: () => [process.execPath],
    inspect: async (path) => ({
      path,
      version: process.versions.node,
      // Some builds of Node keep their libraries beside it.
      reads: [
        path,
        ...((process.config.variables as { node_shared_zlib?: boolean }).node_shared_zlib
          ? installedParts(path, 'lib')
          : []),
      ],
    }),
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
  provides: ({ path }) => [stemOf(path) === 'index' ? posix.basename(posix.dirname(path)) : stemOf(path)],
  uses: ({ code }) => captures(code, /(?:require|import|from)[ (]*['"](\.[^'"\n]*)['"]/g).map(stemOf),
  compile,
  readTrace,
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
  const hasPackage = request.files.some(({ path }) => path === 'package.json');
  return {
    ok: true,
    files: [
      { path: PRELOAD, bytes: Buffer.from(preload) },
      // Otherwise a package.json above the scratch folder would decide between import and require.
      ...(hasPackage ? [] : [{ path: 'package.json', bytes: Buffer.from('{}') }]),
    ],
    launch: ({ entropy }) => ({
      command: [
        toolchain.path,
        ...flags,
        `--random-seed=${entropy}`,
        `./${posix.basename(entry.source.path)}`,
      ],
      env: {},
    }),
  };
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
