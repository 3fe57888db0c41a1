import { setTimeout as sleep } from 'node:timers/promises';
import { type Assignment, rubricOf } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import type { Entry } from '../build/language.ts';
import { OPENS_WINDOWS } from '../build/missing-parts.ts';
import type { BuildFailure, BuildRequest, Built, JavaClasses, Workshop } from '../build/workshop-types.ts';
import { inspectClasses } from '../classes/inspect-classes.ts';
import type { Program } from '../converse/conversation.ts';
import type { ClassEvidence } from '../judge/class-evidence.ts';
import { closedOutputNotes } from '../judge/closed-output.ts';
import { fail, notApplicable, pass, type Verdicts } from '../judge/verdict.ts';
import { doubtsDraws, type Examined, examine } from './examine.ts';
import { type Findings, type Job, withRemarks } from './job.ts';
import { unreadableRemarks } from './unreadable.ts';

/** Play waits this long for the inspection's JVM. Then it starts another, so that two time-outs overlap. */
const HEAD_START_MS = 2000;

/** What came of one file that could start the program. The findings lack the checks of the hand-in. */
export interface Attempt {
  findings: Findings;
  playsGame: boolean;
}

/** Builds, plays and judges the program that starts at `entry`. Play reads its words from the job's files. */
export async function gradeEntry(
  job: Job,
  request: BuildRequest,
  entry: Entry,
  workshop: Workshop,
): Promise<Attempt> {
  const built = await workshop.build({ ...request, entry: entry.source.path });
  const { findings, playsGame } = built.ok
    ? await examineBuilt(job, built, entry).finally(() => built.dispose())
    : { findings: buildFailed(job.assignment, built), playsGame: false };
  const named = { ...findings, entry: entry.source.path };
  return {
    findings: withRemarks(named, () => unreadableRemarks(request, entry, findings.verdicts)),
    playsGame,
  };
}

async function examineBuilt(job: Job, built: Built, { language, needed }: Entry): Promise<Attempt> {
  const { program = WITHOUT_MAIN, withFreshHashes, classes } = built;
  const evidence = classes && inspectSteadily(job, classes);
  if (classes?.sharesProcess) await Promise.race([evidence, sleep(HEAD_START_MS, undefined, { ref: false })]);
  const examining = examine(job, program, evidence);
  await Promise.allSettled([evidence, examining]);
  const first = await examining;
  const examined = withFreshHashes && doubtsDraws(first) ? await examine(job, withFreshHashes) : first;
  const { playsGame, crashes } = examined;
  const findings = { language: language.id, ...findingsOf(job, examined, await evidence) };

  const opensWindows = !playsGame && needed.some(({ code }) => language.opensWindows?.test(code));
  const missing = opensWindows ? OPENS_WINDOWS : crashes.map(built.missingPart).find(Boolean);
  if (!missing) return { findings, playsGame };
  return { findings: { ...findings, holds: [missing, ...findings.holds], isTransient: true }, playsGame };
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

export function findingsOf(job: Job, examined: Examined, classes?: ClassEvidence): Findings {
  const { verdicts, notes, transcript, isRepeatable, clockDoubt } = examined;
  return {
    verdicts: {
      build: pass(job.command ? 'The command ran as typed.' : 'Built without errors.'),
      ...withBehaviour(verdicts, classes?.behaviour ?? {}),
      ...(classes?.structure ?? withoutClasses(job.assignment)),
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

export function buildFailed(assignment: Assignment, failure: BuildFailure): Findings {
  const { language, problem, output, location, isTransient = false } = failure;
  const isJava = language === undefined || language === 'java';
  return {
    language,
    verdicts: {
      build: fail(problem, { evidence: { output, location } }),
      ...(isJava ? {} : withoutClasses(assignment)),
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
