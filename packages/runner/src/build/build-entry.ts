import { posix } from 'node:path';
import type { Starter } from '../conversation/starter.ts';
import { removeFolder } from '../launch/scratch.ts';
import type { Conversation, Program } from '../program/conversation.ts';
import type { BuildFailure, BuildRequest, Built } from './built.ts';
import type { BuildJob, Compiled, EntryPoint } from './language.ts';
import { FIRST_WITH_FRESH_HASHES, Launches } from './launches.ts';
import { missingPartIn } from './missing-parts.ts';
import type { Toolchain } from './toolchain.ts';
import { workingTree, writeTree } from './working-tree.ts';

/** Under a lower memory limit no host is used, as the host's own memory could take a program past it. */
const LEAST_MEGABYTES_FOR_HOST = 400;

/** Builds the program that starts at `entry`, in a scratch folder of its own. */
export async function buildEntry(
  request: BuildRequest,
  entry: EntryPoint,
  toolchain: Toolchain,
  starter: Starter,
): Promise<Built | BuildFailure> {
  const folder = starter.scratch.folder();
  const fromCwd = (path: string): string =>
    posix.relative(posix.dirname(`/${entry.source.path}`), `/${path}`) || '.';
  const mayHost = starter.options.usesHosts && request.limits.memoryMegabytes >= LEAST_MEGABYTES_FOR_HOST;
  const job: BuildJob = { request, entry, toolchain, starter, folder, fromCwd, mayHost };
  let outcome: Built | BuildFailure | undefined;
  try {
    writeTree(folder, workingTree(request, entry));
    const compiled = await entry.language.compile(job);
    outcome = compiled.ok ? await assemble(job, compiled) : compiled;
    return { ...(outcome.ok ? outcome : withPlainCause(outcome, job)), language: entry.language.id };
  } finally {
    if (!outcome?.ok) await removeFolder(folder);
  }
}

function withPlainCause(failure: BuildFailure, job: BuildJob): BuildFailure {
  const problem = missingPartIn(failure.output ?? '', job);
  return problem ? { ...failure, problem, isTransient: true } : failure;
}

async function assemble(job: BuildJob, compiled: Compiled): Promise<Built | BuildFailure> {
  const { files, launch, classes, hosting } = compiled;
  const { language } = job.entry;
  writeTree(job.folder, files);
  const launches = new Launches(job, hosting);
  let program = launch && launches.program(launch, hosting);

  // An interpreted language has no compile step, so its syntax errors show only in a first launch.
  if (program && language.loadProblem) {
    const first = await program.start();
    const failure = loadFailure(job, first);
    if (failure) return launches.stop().then(() => failure);
    program = startingWith(first, program);
  }
  return {
    ok: true,
    language: language.id,
    program,
    withFreshHashes:
      program && hosting?.sharesHashSeed ? { ...program, firstLaunch: FIRST_WITH_FRESH_HASHES } : undefined,
    classes: classes && {
      compiled: classes.compiled,
      sharesProcess: hosting !== undefined && !job.starter.options.startsAhead,
      startTool: async (className, source, prompt, launch) =>
        launches.startTool(className, await classes.tool(className, source), prompt, launch),
    },
    missingPart: (report) => missingPartIn(report, job),
    async dispose() {
      await launches.stop();
      await removeFolder(job.folder);
    },
  };
}

/** The program, with launch 1 already made. */
function startingWith(first: Conversation, program: Program): Program {
  const unused = [first];
  return {
    ...program,
    async start(launch = 1, patience = 'full') {
      const made = unused.pop();
      if (made && launch === 1) return made;
      await made?.stop();
      return program.start(launch, patience);
    },
  };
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
