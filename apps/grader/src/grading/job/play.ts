// Hands a built program to the assignment's game.

import { seededRandom } from '@gamemark/engine';
import { gameOf } from '@gamemark/games';
import type { ClassEvidence } from '@gamemark/referee';
import { inspectClasses } from '@gamemark/referee/java';
import type { Ruling } from '@gamemark/referee/judges';
import type { JavaClasses } from '@gamemark/runner';
import type { Program } from '@gamemark/runner/program';
import type { Job } from './job.ts';

export async function play(
  { assignment, files, seed }: Job,
  program: Program,
  classes?: Promise<ClassEvidence>,
): Promise<Ruling> {
  const { referee } = await gameOf(assignment).loadReferee();
  return referee(program, assignment, { random: seededRandom(seed), files, classes });
}

/** A limit of time counts only if a second inspection reaches it too. */
export async function inspect(job: Job, classes: JavaClasses): Promise<ClassEvidence> {
  const { loadClassTests, reference } = gameOf(job.assignment);
  const game = { tests: await loadClassTests?.(), launchCheck: reference && 'runs' };
  const first = await inspectClasses(classes, job, game);
  return first.wasCutShort ? inspectClasses(classes, job, game) : first;
}
