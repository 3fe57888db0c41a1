import type { LanguageId } from '@gamemark/assignments';
import { chooseEntries } from '../build/entry.ts';
import { LANGUAGE_TABLE } from '../build/languages/index.ts';
import { buildRequestFor } from '../job/build-request.ts';
import type { Job } from '../job/job.ts';
import { LANGUAGE_NAMES } from '../report/rubric-text.ts';
import { isTooLarge, JOB_MEGABYTES } from './envelope.ts';
import { describeSetup, type Fleet } from './fleet.ts';
import type { Setup } from './roster.ts';

const TOO_LARGE = `The hand-in is larger than ${JOB_MEGABYTES} MB, the most that the queue carries. Remove its large files, or grade it with --student and without --queue.`;

/** What a job must be graded with, or why the workers cannot grade it. */
export interface Plan {
  needs: Setup;
  problem?: string;
}

export function planFor(job: Job, fleet: Fleet): Plan {
  const languages = languagesOf(job);
  const needs = fleet.needs(languages);
  const missing = languages.find((language) => !needs[language]);
  if (missing)
    return {
      needs,
      problem: `No worker has ${LANGUAGE_NAMES[missing]}. Install it on one, and start that worker again.`,
    };
  if (languages.length > 1 && fleet.lanesFor(needs).length === 0)
    return { needs, problem: `No one worker has all of ${describeSetup(needs)}.` };
  return { needs, problem: isTooLarge(job) ? TOO_LARGE : undefined };
}

/** A stray script beside a Java program must not call for a worker that has both languages. */
function languagesOf({ assignment, files }: Job): LanguageId[] {
  const present = Object.values(LANGUAGE_TABLE).filter((language) =>
    files.some(({ path }) => language.files.test(path)),
  );
  const tried =
    present.length > 1
      ? chooseEntries(buildRequestFor(assignment, files)).map(({ language }) => language)
      : present;
  return [...new Set(tried.map(({ id }) => id))];
}
