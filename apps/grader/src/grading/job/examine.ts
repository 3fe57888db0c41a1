import { setTimeout as sleep } from 'node:timers/promises';
import { rubricOf } from '@gamemark/games';
import type { ClassEvidence, Verdicts } from '@gamemark/referee';
import type { Ruling } from '@gamemark/referee/judges';
import type { Program } from '@gamemark/runner/program';
import type { Job } from './job.ts';
import { play } from './play.ts';
import { ReplayedProgram } from './replayed-program.ts';

/** A ruling, and how far it can be trusted to come out the same again. */
export interface Examined extends Ruling {
  isRepeatable: boolean;
  /** Why the clock may have decided it, if it may have. */
  clockDoubt?: string;
  /** The summary of each kind of crash that play met. */
  crashes: string[];
}

const MAY_DIFFER =
  'so its launches cannot be repeated. A rare fault may show in one grading and not in the next.';
const UNSEEDED = `The program takes its chance from a source that Gamemark cannot seed, ${MAY_DIFFER}`;
const BY_COMMAND = `Gamemark cannot seed a program that is run with --cmd, ${MAY_DIFFER}`;
const UNCONFIRMED =
  'The program ran out of time once, but not when that launch was made again. The machine may have been busy.';
const OUT_OF_TIME = 'Play took so long that it was cut short. The machine may have been busy.';

/** Plays the program as one whose launches repeat. If they turn out not to, plays it again without relying on that. */
export async function examine(
  job: Job,
  program: Program,
  classes?: Promise<ClassEvidence>,
): Promise<Examined> {
  const startedAt = performance.now();
  const replayed = new ReplayedProgram(program);
  const ruling = await play(job, replayed.program, classes);
  const { isRepeatable } = program;
  // If seeding missed a clock, a replay in the same second would still agree, so the replay waits for the next.
  if (isRepeatable && program.mayReadClock && doubtsDraws(job, ruling))
    await sleep(Math.max(0, startedAt + 1000 - performance.now()));
  if (isRepeatable && !(await replayed.repeatsItself()))
    return examine(job, { ...program, isRepeatable: false }, classes);

  const timeOut = replayed.hasUnconfirmedTimeOut ? UNCONFIRMED : undefined;
  const clockDoubt = ruling.ranOutOfTime ? OUT_OF_TIME : timeOut;
  const examined = { ...ruling, isRepeatable, clockDoubt, crashes: [...replayed.crashes] };
  if (isRepeatable) return examined;
  return {
    ...examined,
    verdicts: withoutLaunches(ruling.verdicts),
    notes: [...ruling.notes, program.isCommand ? BY_COMMAND : UNSEEDED],
  };
}

export function doubtsDraws({ assignment }: Job, { verdicts }: Ruling): boolean {
  const ofDraws = rubricOf(assignment).filter(({ testsDraws }) => testsDraws);
  return ofDraws.some(({ id }) => ['fail', 'undecided'].includes(verdicts[id]?.status ?? ''));
}

function withoutLaunches(verdicts: Verdicts): Verdicts {
  return Object.fromEntries(
    Object.entries(verdicts).map(([id, verdict]) => {
      const { launch: _, ...evidence } = verdict.evidence ?? {};
      return [id, verdict.evidence ? { ...verdict, evidence } : verdict];
    }),
  );
}
