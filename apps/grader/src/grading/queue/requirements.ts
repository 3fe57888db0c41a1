import { chooseEntries, languagesIn } from '@gamemark/runner';
import { LANGUAGE_NAMES, type LanguageId } from '@gamemark/runner/program';
import { buildRequestFor, type Job } from '../job/job.ts';
import { isTooLarge, JOB_MEGABYTES } from './job-format.ts';
import type { Setup } from './worker-list.ts';
import { describeSetup, type WorkerPool } from './worker-pool.ts';

const TOO_LARGE = `The hand-in is larger than ${JOB_MEGABYTES} MB, the most that the queue carries. Remove its large files, or grade it with --student and without --queue.`;

/** What a job must be graded with, or why the workers cannot grade it. */
export interface Requirements {
  needs: Setup;
  problem?: string;
}

export function requirementsFor(job: Job, pool: WorkerPool): Requirements {
  const languages = languagesOf(job);
  const needs = pool.needs(languages);
  const missing = languages.find((language) => !needs[language]);
  if (missing)
    return {
      needs,
      problem: `No worker has ${LANGUAGE_NAMES[missing]}. Install it on one, and start that worker again.`,
    };
  if (languages.length > 1 && pool.groupsFor(needs).length === 0)
    return { needs, problem: `No one worker has all of ${describeSetup(needs)}.` };
  return { needs, problem: isTooLarge(job) ? TOO_LARGE : undefined };
}

/** A stray script beside a Java program must not call for a worker that has both languages. */
function languagesOf({ assignment, files }: Job): LanguageId[] {
  const present = languagesIn(files);
  const tried =
    present.length > 1
      ? chooseEntries(buildRequestFor(assignment, files)).map(({ language }) => language)
      : present;
  return [...new Set(tried.map(({ id }) => id))];
}
