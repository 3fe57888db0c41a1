import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import type { Identity } from '../intake/student.ts';
import type { FolderOptions } from '../store/options.ts';
import { deadlineOf } from './adjustments/due-date.ts';
import { type Adjustments, loadAdjustments } from './adjustments/load-adjustments.ts';
import type { Gradebook } from './gradebook/gradebook.ts';
import { type Matches, matchStudents } from './gradebook/match.ts';
import { readGradebook } from './gradebook/read-gradebook.ts';

/** All that the instructor gave besides the submissions. */
export interface Course {
  assignment: Assignment;
  adjustments: Adjustments;
  gradebook?: Gradebook;
  matches: Matches;
  deadline?: number;
}

export function readCourse(
  assignment: Assignment,
  identities: readonly (Identity & { handIn?: string })[],
  options: FolderOptions,
): Course {
  if (options.gradebook === undefined && (options.column !== undefined || options.replaceGrades))
    throw new InputError('--column and --replace-grades need --gradebook.');
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : readGradebook(options.gradebook, assignment, options.column);
  const matches: Matches = gradebook ? matchStudents(gradebook, identities) : new Map();
  return {
    assignment,
    adjustments: loadAdjustments(options, assignment, identities, gradebook?.students ?? [], matches),
    gradebook,
    matches,
    deadline: deadlineOf(options.due, identities),
  };
}
