import { resolve } from 'node:path';
import { assignmentFile, loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { byName } from '../intake/class-list.ts';
import { type Course, readCourse } from '../marking/course.ts';
import { markClass, type Unmarked } from '../marking/mark.ts';
import { missingWithOverride } from '../marking/missing-students.ts';
import { backUpAdjustments, restoreAdjustments, unreadCopies } from '../store/adjustments-backup.ts';
import { isKeyOf } from '../store/assignment-keys.ts';
import { EarlierResults, type FoundFolder } from '../store/earlier-results.ts';
import type { FolderOptions } from '../store/options.ts';
import type { OutFolder } from '../store/out-folder.ts';
import { loadRecords } from '../store/records.ts';
import { recallOptions } from '../store/remembered-options.ts';
import type { Notice } from '../store/result.ts';
import { loadRunState } from '../store/run-state.ts';
import { type Change, changesGrade, changesNotice } from './grade-changes.ts';
import { who } from './notices.ts';
import { publishClass } from './publish.ts';
import type { Outcome } from './summary.ts';

export interface Publication extends FoundFolder {
  notices: readonly Notice[];
  /** The id of the student who was graded again alone. */
  regraded?: string;
  /** Whether the assignment's checks differ from the last run's. */
  hasNewChecks: boolean;
}

/** Publishes an output folder again from what it holds and remembers, with no download and no program run. */
export async function publishAgain(out: OutFolder): Promise<Outcome> {
  const folder: FoundFolder = { out, earlier: new EarlierResults(out), damage: [] };
  const { assignment: { file, checks = '' } = {}, options, notices = [] } = loadRunState(folder);
  const assignment =
    file === undefined ? undefined : await loadAssignment(assignmentFile(file, resolve(out.root, file)));
  if (!assignment || !isKeyOf(checks, assignment) || lacksFindings(folder))
    throw new InputError(
      `${out.root} lacks findings for its assignment as it is now. Grade the class first.`,
    );
  restoreAdjustments(folder);
  const recalled = recallOptions({ out: out.root }, options).options;
  return markAndPublish(assignment, recalled, { ...folder, notices, hasNewChecks: false });
}

function lacksFindings({ out, earlier }: FoundFolder): boolean {
  const saved = loadRecords(out);
  return !earlier.hasRun || [...earlier.byId.values()].some(({ id, missing }) => !missing && !saved.has(id));
}

/** From the findings that the folder holds to every output that shows a grade. */
export async function markAndPublish(
  assignment: Assignment,
  options: FolderOptions,
  { out, earlier, damage, notices, regraded, hasNewChecks }: Publication,
): Promise<Outcome> {
  const handedIn = [...loadRecords(out).values()];
  const courseOf = (records: readonly Unmarked[]): Course => {
    const students = records.map(({ identity, intake }) => ({ ...identity, handIn: intake.handIn }));
    return readCourse(assignment, students, options);
  };
  const withoutMissing = courseOf(handedIn);
  const missing = missingWithOverride(withoutMissing);
  const records = [...handedIn, ...missing].sort(byName);
  const course = missing.length > 0 ? courseOf(records) : withoutMissing;
  const marked = markClass(records, { course, anyLanguage: options.anyLanguage, out, earlier, damage });

  const byId = new Map(marked.map((each) => [each.result.id, each]));
  const changes = [...earlier.byId.values()].map((before): Change => {
    const { result, record } = byId.get(before.id) ?? {};
    return { before, after: result, isCorrected: record?.identity.isCorrected };
  });
  const isWorthKeeping = (change: Change): boolean =>
    changesGrade(change) || change.before.handIn !== change.after?.handIn || change.before.id === regraded;
  for (const { before } of changes.filter(isWorthKeeping)) earlier.keep(before);
  const dropped = changes.filter(({ before, after }) => !after && !before.missing);
  const published = await publishClass(marked, {
    out,
    course,
    replaceGrades: options.replaceGrades ?? false,
    notices: [
      { title: 'Lost or damaged in the output folder', items: damage },
      unreadCopies(out, options.adjust),
      changesNotice(
        changes.filter((change) => !dropped.includes(change)),
        hasNewChecks,
      ),
      ...notices,
      {
        title:
          'Graded before, but not in this download. Their results moved to earlier/; to keep them in the class, name both downloads',
        items: dropped.map(({ before }) => who(before)),
      },
    ],
  });
  backUpAdjustments(out);
  const after = regraded === undefined ? undefined : byId.get(regraded)?.result;
  const regrade = after && { before: earlier.byId.get(after.id), after };
  return { ...published, results: marked.map(({ result }) => result), regrade };
}
