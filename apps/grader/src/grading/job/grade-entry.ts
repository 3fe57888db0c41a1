import { setTimeout as sleep } from 'node:timers/promises';
import { type Assignment, gameOf, rubricOf } from '@gamemark/games';
import { type ClassEvidence, fail, notApplicable, pass, type Verdicts } from '@gamemark/referee';
import type { BuildFailure, BuildRequest, Built, EntryPoint, Runner } from '@gamemark/runner';
import { OPENS_WINDOWS } from '@gamemark/runner';
import type { Program } from '@gamemark/runner/program';
import { type Findings, withRemarks } from '../../store/findings.ts';
import { closedOutputNotes } from './closed-output.ts';
import { doubtsDraws, type Examined, examine } from './examine.ts';
import type { Job } from './job.ts';
import { inspect } from './play.ts';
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
  entry: EntryPoint,
  runner: Runner,
): Promise<Attempt> {
  const building = runner.build({ ...request, entry: entry.source.path });
  // The referee's code loads while the compiler works.
  const [built] = await Promise.all([building, gameOf(job.assignment).loadReferee()]);
  const { findings, playsGame } = built.ok
    ? await examineBuilt(job, built, entry).finally(() => built.dispose())
    : { findings: buildFailed(job.assignment, built), playsGame: false };
  const named = { ...findings, entry: entry.source.path };
  return {
    findings: withRemarks(named, () => unreadableRemarks(request, entry, findings.verdicts)),
    playsGame,
  };
}

async function examineBuilt(job: Job, built: Built, { language, needed }: EntryPoint): Promise<Attempt> {
  const { program = WITHOUT_MAIN, withFreshHashes, classes } = built;
  const evidence = classes && inspect(job, classes);
  if (classes?.sharesProcess) await Promise.race([evidence, sleep(HEAD_START_MS, undefined, { ref: false })]);
  const examining = examine(job, program, evidence);
  await Promise.allSettled([evidence, examining]);
  const first = await examining;
  const examined = withFreshHashes && doubtsDraws(job, first) ? await examine(job, withFreshHashes) : first;
  const { playsGame, crashes } = examined;
  const findings = { language: language.id, ...findingsOf(job, examined, await evidence) };

  const opensWindows = !playsGame && needed.some(({ code }) => language.opensWindows?.test(code));
  const missing = opensWindows ? OPENS_WINDOWS : crashes.map(built.missingPart).find(Boolean);
  if (!missing) return { findings, playsGame };
  return { findings: { ...findings, holds: [missing, ...findings.holds], isTransient: true }, playsGame };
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

/** Merges the verdicts of play and of calling the classes. Where both fail a check, play's evidence is shown. */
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
