import type { Assignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import pMap from 'p-map';
import type { Student } from '../intake/student.ts';
import { removeOtherRecords, type StudentRecord } from '../store/records.ts';
import { checksKey, isKeyOf, withoutPoints } from './assignment-keys.ts';
import { type Grading, gradeStudent } from './grade-student.ts';
import { graderBuild } from './grader-build.ts';
import type { GradeOptions } from './options.ts';
import { showProgress } from './progress.ts';
import { type RunState, saveRunState } from './run-state.ts';

export interface Session extends Pick<Grading, 'runner' | 'out' | 'saved' | 'signal'> {
  /** Saved once grading starts. */
  state: RunState;
}

export interface GradedClass {
  records: StudentRecord[];
  reused: number;
}

/** Grades whoever has no saved findings that still hold. */
export async function gradeClass(
  students: readonly Student[],
  assignment: Assignment,
  options: GradeOptions,
  session: Session,
): Promise<GradedClass> {
  const { out } = session;
  const startsFresh = options.fresh && !session.state.isFreshUnfinished;
  const state = { ...session.state, ...(startsFresh && { freshSince: Date.now(), isFreshUnfinished: true }) };
  saveRunState(out, state);

  const grading = { ...gradingOf(assignment, options, session), freshSince: state.freshSince ?? 0 };
  const progress = showProgress(students.length);
  const graded = await pMap(students, (student) => gradeStudent(student, grading).finally(progress.advance), {
    concurrency: session.runner.concurrency,
  }).finally(progress.finish);
  saveRunState(out, { ...state, isFreshUnfinished: undefined });
  removeOtherRecords(
    out,
    students.map(({ identity }) => identity.id),
  );
  return {
    records: graded.map(({ record }) => record),
    reused: graded.filter(({ isReused }) => isReused).length,
  };
}

/** Grades one student afresh, with `ownSeed` if that is given. The rest of the class stays as it was saved. */
export async function regradeStudent(
  student: Student,
  assignment: Assignment,
  options: GradeOptions & { ownSeed?: number },
  session: Session,
): Promise<GradedClass> {
  const others = [...session.saved.values()].filter(({ identity }) => identity.id !== student.identity.id);
  const keys = new Set(others.map(({ assignmentKey }) => assignmentKey));
  if ([...keys].some((key) => !isKeyOf(key, assignment)))
    throw new InputError(
      'The assignment has changed since the class was graded. Grade the whole class, without --student.',
    );
  saveRunState(session.out, session.state);
  const { record } = await gradeStudent(student, {
    ...gradingOf(assignment, options, session),
    freshSince: Number.POSITIVE_INFINITY,
    ownSeed: options.ownSeed,
  });
  return { records: [...others, record], reused: others.length };
}

function gradingOf(
  whole: Assignment,
  { seed = 1 }: GradeOptions,
  session: Session,
): Omit<Grading, 'freshSince'> {
  const assignment = withoutPoints(whole);
  return { ...session, assignment, assignmentKey: checksKey(assignment), seed, build: graderBuild() };
}
