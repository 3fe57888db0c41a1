import { setTimeout as sleep } from 'node:timers/promises';
import { type Assignment, rubricOf } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import type { BuildFailure, Built, JavaClasses, Workshop } from '../build/workshop-types.ts';
import { inspectClasses } from '../classes/inspect-classes.ts';
import type { Program } from '../converse/conversation.ts';
import type { ClassEvidence } from '../judge/class-evidence.ts';
import { closedOutputNotes } from '../judge/closed-output.ts';
import { judgeHandIn } from '../judge/hand-in.ts';
import { fail, notApplicable, pass, type Verdicts } from '../judge/verdict.ts';
import { isOutOfRoom } from '../store/files.ts';
import { buildRequestFor } from './build-request.ts';
import { doubtsDraws, type Examined, examine } from './examine.ts';
import { type Findings, failedWith, type Job } from './job.ts';

const NO_SCRATCH_ROOM =
  'There is no room left in the temporary folder. Free some disk space, or name another folder in TMPDIR.';
/** Play waits this long for the inspection's JVM. Then it starts another, so that two time-outs overlap. */
const HEAD_START_MS = 2000;

/** Builds, plays and judges one hand-in. A failure of ours comes back as an error, never as a verdict. */
export async function runJob(job: Job, workshop: Workshop): Promise<Findings> {
  try {
    const request = buildRequestFor(job.assignment, job.files, job.seed);
    const { command } = job;
    if (command)
      return findingsOf(job, await examine(job, workshop.command(command.text, command.folder, request)));
    const built = await workshop.build(request);
    if (!built.ok) return buildFailed(job, built);
    return await examineBuilt(job, built).finally(() => built.dispose());
  } catch (error) {
    return failedWith(isOutOfRoom(error) ? NO_SCRATCH_ROOM : error);
  }
}

async function examineBuilt(
  job: Job,
  { language, program = WITHOUT_MAIN, withFreshHashes, classes }: Built,
): Promise<Findings> {
  const evidence = classes && inspectSteadily(job, classes);
  if (classes?.sharesProcess) await Promise.race([evidence, sleep(HEAD_START_MS, undefined, { ref: false })]);
  const examining = examine(job, program, evidence);
  await Promise.allSettled([evidence, examining]);
  const first = await examining;
  const examined = withFreshHashes && doubtsDraws(first) ? await examine(job, withFreshHashes) : first;
  return { language, ...findingsOf(job, examined, await evidence) };
}

/** A limit of time counts only if a second inspection reaches it too. */
async function inspectSteadily(
  { assignment, files, seed }: Job,
  classes: JavaClasses,
): Promise<ClassEvidence> {
  const inspect = (): Promise<ClassEvidence> =>
    inspectClasses(classes, assignment, files, seededRandom(seed));
  const first = await inspect();
  return first.wasCutShort ? inspect() : first;
}

function findingsOf(job: Job, examined: Examined, classes?: ClassEvidence): Findings {
  const { verdicts, notes, transcript, isRepeatable, clockDoubt } = examined;
  return {
    verdicts: {
      build: pass(job.command ? 'The command ran as typed.' : 'Built without errors.'),
      ...withBehaviour(verdicts, classes?.behaviour ?? {}),
      ...(classes?.structure ?? withoutClasses(job.assignment)),
      ...judgeHandIn(job.assignment, job),
    },
    holds: clockDoubt ? [clockDoubt] : [],
    notes: [...notes, ...closedOutputNotes(job.files, verdicts), ...(classes?.advice ?? [])],
    transcript,
    seed: job.seed,
    isRepeatable,
    isTransient: clockDoubt !== undefined,
  };
}

/** A behaviour is one check, whether play or a class shows it. Play's evidence is easier to follow. */
function withBehaviour(played: Verdicts, called: Verdicts): Verdicts {
  return Object.fromEntries(
    Object.entries(played).map(([id, verdict]) => {
      const other = called[id];
      const outweighs =
        verdict.status === 'skipped' || (other?.status === 'fail' && verdict.status !== 'fail');
      return [id, other && outweighs ? other : verdict];
    }),
  );
}

function withoutClasses(assignment: Assignment): Verdicts {
  const structure = rubricOf(assignment).filter(({ group }) => group === 'structure');
  return Object.fromEntries(
    structure.map(({ id }) => [id, notApplicable('Only Java source has these classes.')]),
  );
}

function buildFailed(job: Job, failure: BuildFailure): Findings {
  const { language, problem, output, location, isTransient = false } = failure;
  const isJava = language === undefined || language === 'java';
  return {
    language,
    verdicts: {
      build: fail(problem, { evidence: { output, location } }),
      ...(isJava ? {} : withoutClasses(job.assignment)),
      ...judgeHandIn(job.assignment, job),
    },
    holds: [problem],
    notes: [],
    isTransient,
  };
}

/** Java classes without a `main` can still earn what the classes show. */
const WITHOUT_MAIN: Program = {
  isRepeatable: true,
  mayPause: false,
  mayReadClock: false,
  async start() {
    const opening = {
      text: '',
      ending: { kind: 'crash', code: 1, summary: 'no class has a main method' },
    } as const;
    return { opening, type: async () => opening, closeInput: async () => opening, stop: async () => {} };
  },
};
