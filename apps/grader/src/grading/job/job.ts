import { type Assignment, gameOf } from '@gamemark/games';
import type { BuildRequest } from '@gamemark/runner';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { HandIn } from '../../intake/files/read-hand-in.ts';

/** Plain data, so that it can be hashed, saved or sent to another machine. */
export interface Job extends HandIn {
  assignment: Assignment;
  seed: number;
  /** Grades only the program that starts in this file. */
  entry?: string;
  /** Drives this command in place of building the files. */
  command?: { text: string; folder: string };
}

export function buildRequestFor(
  assignment: Assignment,
  files: readonly SubmissionFile[],
  seed = 1,
): BuildRequest {
  const { languages, limits, java, encoding } = assignment;
  const hints = gameOf(assignment).programHints(assignment);
  return { files, languages, encoding, limits, javaRelease: java.release, seed, ...hints };
}
