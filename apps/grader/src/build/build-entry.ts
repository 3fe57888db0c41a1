import { posix } from 'node:path';
import type { Conversation, Program } from '../converse/conversation.ts';
import type { Runner } from '../converse/runner.ts';
import { removeFolder } from '../launch/scratch.ts';
import type { BuildJob, Compiled, Entry } from './language.ts';
import { FIRST_WITH_FRESH_HASHES, Launches } from './launches.ts';
import { missingPartIn } from './missing-parts.ts';
import type { Toolchain } from './toolchain.ts';
import { workingTree, writeTree } from './working-tree.ts';
import type { BuildFailure, BuildRequest, Built } from './workshop-types.ts';

/** With less, what a host itself holds could take a program past its limit. */
const LEAST_MEGABYTES_FOR_HOST = 400;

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
  const mayHost = runner.usesHosts && request.limits.memoryMegabytes >= LEAST_MEGABYTES_FOR_HOST;
  const job: BuildJob = { request, entry, toolchain, runner, folder, fromCwd, mayHost };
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

  // An interpreter finds its errors at launch.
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
      sharesProcess: hosting !== undefined && !job.runner.startsAhead,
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
