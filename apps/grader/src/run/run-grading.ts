import { resolve } from 'node:path';
import type { Assignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { type ClassList, openClass } from '../intake/class-list.ts';
import type { Student } from '../intake/student.ts';
import { who } from '../publish/notices.ts';
import { publishClass } from '../publish/publish.ts';
import type { Outcome } from '../publish/summary.ts';
import { intakeCsv } from '../publish/tables.ts';
import type { Notice } from '../report/html/class-report.tsx';
import { count } from '../report/plain-text.ts';
import { finderOf } from '../spreadsheet/find-by-id.ts';
import { EarlierResults } from '../store/earlier-results.ts';
import { OutFolder } from '../store/out-folder.ts';
import { ADJUSTMENTS, GRADEBOOK, GRADES, INTAKE, SOURCES, sourceFolder } from '../store/output-paths.ts';
import { loadRecords, loadState, type StudentRecord, saveState } from '../store/records.ts';
import { readCourse } from './course.ts';
import { gradeClass, regradeStudent, type Session } from './grade-class.ts';
import type { JobRunner } from './job-runner.ts';
import { markClass } from './mark.ts';
import type { GradeOptions } from './options.ts';

export interface Context {
  runner: JobRunner;
  /** Stops the run at once. What is saved stays, and nothing more is. */
  signal: AbortSignal;
  tell(note: string): void;
}

const ADJUST_FILES = 'adjust-files.json';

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
  const session = {
    runner,
    out,
    earlier: new EarlierResults(out),
    signal: AbortSignal.any([signal, failure.signal]),
  };
  try {
    const stopped = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason)),
    );
    return await Promise.race([gradeAndPublish(classList, assignment, options, session, tell), stopped]);
  } finally {
    failure.abort();
    out.close();
    classList.close();
  }
}

async function gradeAndPublish(
  classList: ClassList,
  assignment: Assignment,
  options: GradeOptions,
  session: Session,
  tell: Context['tell'],
): Promise<Outcome> {
  const { out } = session;
  const { students, account, kinds } = classList;
  const student = options.student === undefined ? undefined : findStudent(students, options.student);
  const expected = student
    ? [student, ...loadRecords(out).filter(({ identity }) => identity.id !== student.identity.id)]
    : students;
  const identities = expected.map(({ identity }) => identity);
  // A mistake in these files should cost no grading time. They are read again after, for edits made meanwhile.
  readCourse(assignment, identities, options);

  if (!student) tell(`Grading ${count(students.length, 'submission')} from a ${kinds.join(' and a ')}.`);
  const before = student && session.earlier.get(student.identity.id);
  const { records, dropped, reused } = student
    ? await regradeStudent(student, assignment, options, session)
    : await gradeClass(students, assignment, options, session);
  if (!student && reused > 0)
    tell(`Reused the saved findings for ${reused} of them; --fresh grades everyone again.`);
  for (const { identity, ownSeed } of student ? [] : records)
    if (ownSeed !== undefined) tell(`${who(identity)} keeps seed ${ownSeed}, from a regrade with --student.`);

  const course = readCourse(
    assignment,
    records.map(({ identity, intake }) => ({ ...identity, handIn: intake.handIn })),
    options,
  );
  const marked = markClass(records, course, options.anyLanguage ?? false, out);
  const notices = [...intakeNotices(account, dropped), forgottenFiles(options.adjust ?? [], out)];
  const published = await publishClass(marked, {
    out,
    course,
    notices,
    replaceGrades: options.replaceGrades ?? false,
  });
  if (!student) out.publish(INTAKE, intakeCsv(account));
  out.sweep(
    (path) =>
      !student ||
      path.startsWith(sourceFolder(student.identity.id)) ||
      !(path.startsWith(SOURCES) || path === INTAKE),
  );
  for (const path of out.setAside) tell(`A file that you made or edited was in the way, and is now ${path}.`);

  const results = marked.map(({ result }) => result);
  const after = results.find(({ id }) => id === student?.identity.id);
  return { ...published, results, regrade: after && { before, after } };
}

function intakeNotices(account: ClassList['account'], dropped: readonly StudentRecord[]): Notice[] {
  return [
    {
      title: 'In the download, but not graded',
      items: account.filter(({ isStray }) => isStray).map(({ entry, unused }) => `${entry}: ${unused}`),
    },
    {
      title:
        'Graded before, but not in this download. Their results moved to earlier/; to keep them in the class, name both downloads',
      items: dropped.map(({ identity }) => who(identity)),
    },
  ];
}

/** Leaving out one `--adjust` changes grades, and is easily done. */
function forgottenFiles(adjust: readonly string[], out: OutFolder): Notice {
  const given = adjust.map((path) => resolve(path));
  const items = loadState<string[]>(out, ADJUST_FILES)?.filter((path) => !given.includes(path)) ?? [];
  saveState(
    out,
    ADJUST_FILES,
    given.filter((path) => path !== resolve(out.root, ADJUSTMENTS)),
  );
  return { title: 'Given to --adjust last time but not now, so no longer applied', items };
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
