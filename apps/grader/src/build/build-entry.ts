import { posix } from 'node:path';
import type { Conversation, Program } from '../converse/conversation.ts';
import { type CrashReader, exitEnding } from '../converse/ending.ts';
import { Host, UNTIL_HOST_REPLIES } from '../converse/host.ts';
import { Prompts } from '../converse/prompts.ts';
import { CPU_SECONDS_PER_REPLY, type Manner, type Runner } from '../converse/runner.ts';
import { untilMarker } from '../converse/waiting.ts';
import { folderSize } from '../launch/home-folder.ts';
import { IS_WINDOWS } from '../launch/host.ts';
import type { LaunchRequest } from '../launch/launch-types.ts';
import { removeFolder } from '../launch/scratch.ts';
import type { BuildJob, Command, Compiled, Entry, Habit, Language, Source } from './language.ts';
import { locate } from './sources.ts';
import type { Toolchain } from './toolchain.ts';
import { workingTree, writeTree } from './working-tree.ts';
import type { BuildFailure, BuildRequest, Built } from './workshop-types.ts';

/** Enough for the deepest stack trace. */
const CRASH_REPORT_LENGTH = 200_000;

/** Builds the program that starts at `entry`, in a scratch folder of its own. */
export async function buildEntry(
  request: BuildRequest,
  entry: Entry,
  toolchain: Toolchain,
  runner: Runner,
): Promise<Built | BuildFailure> {
  const folder = runner.scratch.folder();
  const fromCwd = (path: string): string =>
    posix.relative(posix.dirname(`/${entry.source.path}`), `/${path}`) || '.';
  const job: BuildJob = { request, entry, toolchain, runner, folder, fromCwd };
  let outcome: Built | BuildFailure | undefined;
  try {
    writeTree(folder, workingTree(request.files, entry));
    const compiled = await entry.language.compile(job);
    outcome = compiled.ok ? await assemble(job, compiled) : compiled;
    return { ...outcome, language: entry.language.id };
  } finally {
    if (!outcome?.ok) await removeFolder(folder);
  }
}

export function crashReader(languages: readonly Language[], sources: readonly Source[]): CrashReader {
  return (output) => {
    const [trace] = languages.flatMap(
      (language) => language.readTrace(output.slice(-CRASH_REPORT_LENGTH)) ?? [],
    );
    return trace && { summary: trace.summary?.slice(0, 300), location: locate(trace.frames, sources) };
  };
}

async function assemble(job: BuildJob, compiled: Compiled): Promise<Built | BuildFailure> {
  const { request, entry, toolchain, runner, folder } = job;
  const { language } = entry;
  const { launch, classes, host: hosting } = compiled;
  writeTree(folder, compiled.files);
  const folderBytes = folderSize(folder);
  const manner = mannerOf(job);
  const started = new Set<Conversation>();
  const requestFor = ({ command, env, reads = [], access }: Command): LaunchRequest => ({
    command,
    env: { ...toolchain.env, ...env },
    reads: [...toolchain.reads, ...reads],
    access,
    folder,
    folderBytes,
    cwd: posix.dirname(entry.source.path),
    limits: request.limits,
    reservesAddresses: language.reservesAddresses,
  });
  const track = <Started extends Conversation>(conversation: Started): Started => {
    started.add(conversation);
    return conversation;
  };
  const start = (command: Command): Promise<Conversation> =>
    runner.startProgram(requestFor(command), manner).then(track);

  const host =
    hosting &&
    new Host({
      startProcess: () =>
        runner.startHelper(requestFor(hosting.command), UNTIL_HOST_REPLIES, manner.readCrash).then(track),
      tidy: hosting.tidy,
      endingOf: (code, output) =>
        exitEnding({ code, signal: null }, output, request.limits, manner.readCrash),
    });

  // An interpreter finds its errors at launch. A good launch is kept for the first game.
  let next = launch && language.loadProblem ? start(launch()) : undefined;
  const failure = next && loadFailure(job, await next);
  if (failure) return failure;

  const readsClock = mayReadClock(job);
  const startsAhead = runner.startsAhead && runner.waiting === 'kernel' && !readsClock && !manner.mayPause;
  const program: Program | undefined = launch && {
    mayPause: manner.mayPause,
    mayReadClock: readsClock,
    async start() {
      if (host && hosting.mainClass) return host.launch(hosting.mainClass, CPU_SECONDS_PER_REPLY);
      const current = next ?? start(launch());
      next = undefined;
      const conversation = await current;
      // A program that ends or hangs at once is not worth a launch in advance.
      if (startsAhead && !conversation.opening.ending) next = start(launch());
      next?.catch(() => {});
      return conversation;
    },
  };
  return {
    ok: true,
    language: language.id,
    program,
    classes: classes && {
      compiled: classes.compiled,
      sharesProcess: host !== undefined,
      async startTool(className, source, prompt) {
        const command = await classes.tool(className, source);
        if (host) return host.launch(className, request.limits.cpuSeconds);
        return track(await runner.startHelper(requestFor(command), untilMarker(prompt)));
      },
    },
    async dispose() {
      await next?.catch(() => {});
      await Promise.all([...started].map((conversation) => conversation.stop()));
      await removeFolder(folder);
    },
  };
}

function mannerOf({ entry, request }: BuildJob): Manner {
  const has = (habit: Habit): boolean => mentions(entry, entry.language.habits[habit]);
  return {
    prompts: new Prompts(request.prompts, has('pauses')),
    mayPause: has('pauses'),
    isConcurrent: has('isConcurrent'),
    needsTerminal: has('needsTerminal'),
    readsKeys: mentions(entry, /setRawMode|setraw|cbreak|ICANON|cfmakeraw|stty.*(raw|-icanon)/),
    needsRealPipe: mentions(entry, /\/dev\/(std|fd)/),
    readCrash: crashReader([entry.language], [...entry.needed, ...entry.sources]),
  };
}

function mayReadClock({ entry, runner }: BuildJob): boolean {
  const { habits, steeredClock } = entry.language;
  const isSteered = runner.waiting === 'kernel' && !IS_WINDOWS;
  return (
    mentions(entry, habits.readsClock) || (!isSteered && !!steeredClock && mentions(entry, steeredClock))
  );
}

function mentions({ needed }: Entry, pattern: RegExp): boolean {
  return needed.some(({ code }) => pattern.test(code));
}

function loadFailure({ entry, toolchain }: BuildJob, { opening }: Conversation): BuildFailure | undefined {
  const { text, ending } = opening;
  if (ending?.kind !== 'crash') return undefined;
  const problem = entry.language.loadProblem?.(ending.summary, toolchain.version);
  // The runtime's own frames would only confuse.
  const output = text
    .replace(/^\s+at .*\bnode:.*\n/gm, '')
    .trim()
    .slice(-6000);
  return problem
    ? { ok: false, problem, output, ...(ending.location && { location: ending.location }) }
    : undefined;
}
