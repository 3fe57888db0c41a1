import type { Assignment } from '@gamemark/assignments';
import { byName } from '../intake/class-list.ts';
import { type Change, changesGrade, changesNotice } from '../publish/grade-changes.ts';
import { who } from '../publish/notices.ts';
import { publishClass } from '../publish/publish.ts';
import type { Outcome } from '../publish/summary.ts';
import type { Notice } from '../report/html/class-report.tsx';
import type { EarlierResults } from '../store/earlier-results.ts';
import type { OutFolder } from '../store/out-folder.ts';
import { backUpAdjustments, unreadCopies } from './adjustments-backup.ts';
import { type Course, readCourse } from './course.ts';
import { markClass, type Unmarked } from './mark.ts';
import { missingWithOverride } from './missing-students.ts';
import type { GradeOptions } from './options.ts';

export interface Publication {
  out: OutFolder;
  earlier: EarlierResults;
  /** What was found lost or damaged so far. */
  damage: string[];
  notices: readonly Notice[];
  /** The id of the student who was graded again alone. */
  regraded?: string;
  /** Whether the assignment's checks differ from the last run's. */
  hasNewChecks: boolean;
}

/** From saved findings to every output that shows a grade. */
export async function markAndPublish(
  handedIn: readonly Unmarked[],
  assignment: Assignment,
  options: GradeOptions,
  { out, earlier, damage, notices, regraded, hasNewChecks }: Publication,
): Promise<Outcome> {
  const courseOf = (records: readonly Unmarked[]): Course =>
    readCourse(
      assignment,
      records.map(({ identity, intake }) => ({ ...identity, handIn: intake.handIn })),
      options,
    );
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
