import { resolve } from 'node:path';
import type { Assignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { type ClassList, openClass } from '../intake/class-list.ts';
import { asCorrectionOf, type Student } from '../intake/student.ts';
import { who } from '../publish/notices.ts';
import type { Outcome } from '../publish/summary.ts';
import { intakeCsv } from '../publish/tables.ts';
import type { Notice } from '../report/html/class-report.tsx';
import { count } from '../report/plain-text.ts';
import { finderOf } from '../spreadsheet/find-by-id.ts';
import { EarlierResults } from '../store/earlier-results.ts';
import { OutFolder } from '../store/out-folder.ts';
import { GRADEBOOK, GRADES, INTAKE, RESULTS, SOURCES, sourceFolder } from '../store/output-paths.ts';
import { loadRecords } from '../store/records.ts';
import { restoreAdjustments } from './adjustments-backup.ts';
import { readCourse } from './course.ts';
import { gradeClass, regradeStudent } from './grade-class.ts';
import type { JobRunner } from './job-runner.ts';
import { markAndPublish } from './mark-and-publish.ts';
import type { GradeOptions } from './options.ts';
import { recallOptions } from './remembered-options.ts';
import { identityOf, loadRunState, refuseOtherAssignment } from './run-state.ts';

export interface Context {
  runner: JobRunner;
  /** Stops the run at once. What is saved stays, and nothing more is. */
  signal: AbortSignal;
  tell(note: string): void;
}

/** From the downloads to every output. */
export async function runGrading(
  assignment: Assignment,
  options: GradeOptions,
  { runner, signal, tell }: Context,
): Promise<Outcome> {
  refuseOutputAsInput(options);
  const classList = await openClass(options.downloads, options.out);
  const out = new OutFolder(options.out);
  const failure = new AbortController();
  const context = { runner, tell, signal: AbortSignal.any([signal, failure.signal]) };
  try {
    const stopped = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason)),
    );
    return await Promise.race([gradeAndPublish(classList, assignment, options, out, context), stopped]);
  } finally {
    failure.abort();
    out.close();
    classList.close();
  }
}

async function gradeAndPublish(
  classList: ClassList,
  assignment: Assignment,
  typed: GradeOptions,
  out: OutFolder,
  { runner, signal, tell }: Context,
): Promise<Outcome> {
  const earlier = new EarlierResults(out);
  const damage: string[] = [];
  const before = loadRunState(out, earlier, damage);
  refuseOtherAssignment(before, assignment, typed);
  const { options, toRemember, recalled } = recallOptions(typed, before.options);
  restoreAdjustments(out, earlier, damage);

  const saved = loadRecords(out);
  const students = classList.students.map((each) => asCorrectionOf(saved.get(each.identity.id), each));
  const student = options.student === undefined ? undefined : findStudent(students, options.student);
  damage.push(...lostResults(earlier, new Set(saved.keys()), student));
  const others = [...saved.values()].filter(({ identity }) => identity.id !== student?.identity.id);
  // A mistake in these files should cost no grading time. They are read again after, for edits made meanwhile.
  readCourse(
    assignment,
    (student ? [student, ...others] : students).map(({ identity }) => identity),
    options,
  );

  if (recalled.length > 0) tell(`As in earlier runs: ${recalled.join(' ')}. --forget clears one.`);
  if (!student)
    tell(`Grading ${count(students.length, 'submission')} from a ${classList.kinds.join(' and a ')}.`);
  const state = {
    ...before,
    game: assignment.game,
    assignment: identityOf(assignment, typed),
    options: toRemember,
  };
  const session = { runner, signal, out, saved, state };
  const { records, reused } = student
    ? await regradeStudent(student, assignment, { ...options, ownSeed: typed.seed }, session)
    : await gradeClass(students, assignment, options, session);
  if (!student && reused > 0)
    tell(`Reused the saved findings for ${reused} of them; --fresh grades everyone again.`);
  for (const { identity, ownSeed } of student ? [] : records)
    if (ownSeed !== undefined) tell(`${who(identity)} keeps seed ${ownSeed}, from a regrade with --student.`);

  const outcome = await markAndPublish(records, assignment, options, {
    out,
    earlier,
    damage,
    notices: intakeNotices(classList),
    regraded: student?.identity.id,
    hasNewChecks: (before.assignment?.checks ?? state.assignment.checks) !== state.assignment.checks,
  });
  if (!student) out.publish(INTAKE, intakeCsv(classList.account));
  out.sweep(
    (path) =>
      !student ||
      path.startsWith(sourceFolder(student.identity.id)) ||
      !(path.startsWith(SOURCES) || path === INTAKE),
  );
  for (const path of out.setAside) tell(`A file that you made or edited was in the way, and is now ${path}.`);
  return outcome;
}

/** A regrade of one student takes the others from their saved findings, so it cannot go on without them. */
function lostResults(earlier: EarlierResults, savedIds: ReadonlySet<string>, student?: Student): string[] {
  if (earlier.hasRun && earlier.byId.size === 0)
    return [`${RESULTS} held the last run's grades, so any that changed since cannot be listed.`];
  const lost = [...earlier.byId.values()].filter(({ id, missing }) => !missing && !savedIds.has(id));
  if (student && lost.some(({ id }) => id !== student.identity.id))
    throw new InputError(
      'Some saved findings are lost or damaged. Grade the whole class, without --student.',
    );
  return lost.length > 0
    ? [`The saved findings of ${count(lost.length, 'student')} had to be made again.`]
    : [];
}

function intakeNotices({ account, unordered }: ClassList): Notice[] {
  return [
    {
      title: 'In the download, but not graded',
      items: account.filter(({ isStray }) => isStray).map(({ entry, unused }) => `${entry}: ${unused}`),
    },
    {
      title: 'In two downloads that do not show which hand-in is the later. The one named last was graded',
      items: unordered.map(({ identity }) => who(identity)),
    },
  ];
}

function findStudent(students: readonly Student[], wanted: string): Student {
  const student = finderOf(students, ({ identity }) => [identity.id])(wanted);
  if (student) return student;
  throw new InputError(
    `No submission has the id "${wanted}". Ids look like "${students[0]?.identity.id}", and ${GRADES} lists them.`,
  );
}

function refuseOutputAsInput({ gradebook, out }: GradeOptions): void {
  if (
    gradebook !== undefined &&
    [GRADEBOOK, GRADES].some((name) => resolve(gradebook) === resolve(out, name))
  )
    throw new InputError(
      `--gradebook needs the LMS's own export, and ${gradebook} is where Gamemark writes. Rename or move it.`,
    );
}
