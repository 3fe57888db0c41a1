import { resolve } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { count } from '@gamemark/terminal/safe-text';
import { gradeClass, regradeStudent } from '../grading/grade-class.ts';
import type { JobRunner } from '../grading/job/job-runner.ts';
import { type ClassList, openClass } from '../intake/class-list.ts';
import { asCorrectionOf, type Student } from '../intake/student.ts';
import { readCourse } from '../marking/course.ts';
import { finderOf } from '../marking/spreadsheet/find-by-id.ts';
import { markAndPublish } from '../publish/mark-and-publish.ts';
import { who } from '../publish/notices.ts';
import type { Outcome } from '../publish/summary.ts';
import { intakeCsv } from '../publish/tables.ts';
import { restoreAdjustments } from '../store/adjustments-backup.ts';
import { EarlierResults, type FoundFolder } from '../store/earlier-results.ts';
import type { GradeOptions } from '../store/options.ts';
import { isOutFolder, OutFolder } from '../store/out-folder.ts';
import { GRADEBOOK, GRADES, INTAKE, RESULTS, SOURCES, sourceFolder } from '../store/output-paths.ts';
import { loadRecords } from '../store/records.ts';
import { recallOptions } from '../store/remembered-options.ts';
import type { Notice } from '../store/result.ts';
import { identityOf, loadRunState, refuseOtherAssignment } from '../store/run-state.ts';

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
  const classList = await openClass(options.downloads, options.out, isOutFolder);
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
  const folder: FoundFolder = { out, earlier: new EarlierResults(out), damage: [] };
  const before = loadRunState(folder);
  refuseOtherAssignment(before, assignment, typed);
  const { options, toRemember, recalled } = recallOptions(typed, before.options);
  restoreAdjustments(folder);

  const saved = loadRecords(out);
  const students = classList.students.map((each) => asCorrectionOf(saved.get(each.identity.id), each));
  const student = options.student === undefined ? undefined : findStudent(students, options.student);
  folder.damage.push(...lostResults(folder.earlier, new Set(saved.keys()), student));
  const others = [...saved.values()].filter(({ identity }) => identity.id !== student?.identity.id);
  // A mistake in these files should cost no grading time. They are read again after, for edits made meanwhile.
  const identities = (student ? [student, ...others] : students).map(({ identity }) => identity);
  readCourse(assignment, identities, options);

  if (recalled.length > 0) tell(`As in earlier runs: ${recalled.join(' ')}. --forget clears one.`);
  if (!student)
    tell(`Grading ${count(students.length, 'submission')} from a ${classList.kinds.join(' and a ')}.`);
  const state = {
    ...before,
    game: assignment.game,
    assignment: identityOf(assignment, typed),
    options: toRemember,
    notices: intakeNotices(classList),
  };
  const run = { runner, signal, out, saved, state };
  const { records, reused } = student
    ? await regradeStudent(student, assignment, { ...options, ownSeed: typed.seed }, run)
    : await gradeClass(students, assignment, options, run);
  if (!student && reused > 0)
    tell(`Reused the saved findings for ${reused} of them; --fresh grades everyone again.`);
  for (const { identity, ownSeed } of student ? [] : records)
    if (ownSeed !== undefined) tell(`${who(identity)} keeps seed ${ownSeed}, from a regrade with --student.`);

  const outcome = await markAndPublish(assignment, options, {
    ...folder,
    notices: state.notices,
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
  const outputs = [GRADEBOOK, GRADES].map((name) => resolve(out, name));
  if (gradebook !== undefined && outputs.includes(resolve(gradebook)))
    throw new InputError(
      `--gradebook needs the LMS's own export, and ${gradebook} is where Gamemark writes. Rename or move it.`,
    );
}
