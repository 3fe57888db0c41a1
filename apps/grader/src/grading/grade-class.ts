import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { showProgress } from '@gamemark/terminal/progress';
import pMap from 'p-map';
import type { Student } from '../intake/student.ts';
import { checksKey, isKeyOf, withoutPoints } from '../store/assignment-keys.ts';
import type { GradeOptions } from '../store/options.ts';
import { removeOtherRecords, type StudentRecord } from '../store/records.ts';
import { type RunState, saveRunState } from '../store/run-state.ts';
import { type Graded, type Grading, gradeStudent } from './grade-student.ts';
import { graderBuild } from './job/grader-build.ts';

export interface GradingRun extends Pick<Grading, 'runner' | 'out' | 'saved' | 'signal'> {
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
  run: GradingRun,
): Promise<GradedClass> {
  const { out } = run;
  const startsFresh = options.fresh && !run.state.isFreshUnfinished;
  const state = { ...run.state, ...(startsFresh && { freshSince: Date.now(), isFreshUnfinished: true }) };
  saveRunState(out, state);

  const grading = { ...gradingOf(assignment, options, run), freshSince: state.freshSince ?? 0 };
  let done = 0;
  const describe = (seconds: number): string => {
    const left = done > 0 ? `, about ${Math.ceil((seconds / done) * (students.length - done))} s left` : '';
    return `${done}/${students.length}${left}`;
  };
  const stopProgress = showProgress(describe, () => done / students.length);
  const gradeOne = (student: Student): Promise<Graded> =>
    gradeStudent(student, grading).finally(() => done++);
  const graded = await pMap(students, gradeOne, { concurrency: run.runner.concurrency }).finally(
    stopProgress,
  );
  saveRunState(out, { ...state, isFreshUnfinished: undefined });
  removeOtherRecords(out, students);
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
  run: GradingRun,
): Promise<GradedClass> {
  const others = [...run.saved.values()].filter(({ identity }) => identity.id !== student.identity.id);
  const keys = new Set(others.map(({ assignmentKey }) => assignmentKey));
  if ([...keys].some((key) => !isKeyOf(key, assignment)))
    throw new InputError(
      'The assignment has changed since the class was graded. Grade the whole class, without --student.',
    );
  saveRunState(run.out, run.state);
  const { record } = await gradeStudent(student, {
    ...gradingOf(assignment, options, run),
    freshSince: Infinity,
    ownSeed: options.ownSeed,
  });
  return { records: [...others, record], reused: others.length };
}

function gradingOf(
  whole: Assignment,
  { seed = 1 }: GradeOptions,
  run: GradingRun,
): Omit<Grading, 'freshSince'> {
  const assignment = withoutPoints(whole);
  return { ...run, assignment, assignmentKey: checksKey(assignment), seed, build: graderBuild() };
}
