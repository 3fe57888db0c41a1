import type { Assignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import pMap from 'p-map';
import { byName } from '../intake/class-list.ts';
import type { Student } from '../intake/student.ts';
import { loadRecords, loadState, retireRecords, type StudentRecord, saveState } from '../store/records.ts';
import { checksKey, isKeyOf, withoutPoints } from './assignment-keys.ts';
import { type Grading, gradeStudent } from './grade-student.ts';
import { graderBuild } from './grader-build.ts';
import type { GradeOptions } from './options.ts';
import { showProgress } from './progress.ts';

export type Session = Pick<Grading, 'runner' | 'out' | 'earlier' | 'signal'>;

export interface GradedClass {
  records: StudentRecord[];
  /** Graded by an earlier run, and in none of these downloads. */
  dropped: StudentRecord[];
  reused: number;
}

interface RunState {
  game: Assignment['game'];
  /** When the last `--fresh` began, so that one that was cut short can be finished. */
  freshSince: number;
  isFreshUnfinished: boolean;
}

const RUN_STATE = 'run.json';

/** Grades whoever has no saved findings that still hold. */
export async function gradeClass(
  students: readonly Student[],
  assignment: Assignment,
  options: GradeOptions,
  session: Session,
): Promise<GradedClass> {
  const { out, earlier } = session;
  const state = runState(assignment, session);
  if (options.fresh && !state.isFreshUnfinished)
    Object.assign(state, { freshSince: Date.now(), isFreshUnfinished: true });
  saveState(out, RUN_STATE, state);

  const grading = {
    ...gradingOf(assignment, options, session),
    freshSince: state.freshSince,
    isRegrade: false,
  };
  const progress = showProgress(students.length);
  const graded = await pMap(students, (student) => gradeStudent(student, grading).finally(progress.advance), {
    concurrency: session.runner.concurrency,
  }).finally(progress.finish);
  saveState(out, RUN_STATE, { ...state, isFreshUnfinished: false });

  const dropped: StudentRecord[] = [];
  retireRecords(
    out,
    students.map(({ identity }) => identity.id),
    (record) => {
      earlier.keep(record);
      dropped.push(record);
    },
  );
  return {
    records: graded.map(({ record }) => record),
    dropped,
    reused: graded.filter(({ isReused }) => isReused).length,
  };
}

/** Grades one student afresh. The rest of the class stays as it was saved. */
export async function regradeStudent(
  student: Student,
  assignment: Assignment,
  options: GradeOptions,
  session: Session,
): Promise<GradedClass> {
  saveState(session.out, RUN_STATE, runState(assignment, session));
  const grading = {
    ...gradingOf(assignment, options, session),
    freshSince: Number.POSITIVE_INFINITY,
    isRegrade: true,
    ownSeed: options.seed,
  };
  const others = loadRecords(session.out).filter(({ identity }) => identity.id !== student.identity.id);
  const keys = new Set(others.map(({ assignmentKey }) => assignmentKey));
  if ([...keys].some((key) => !isKeyOf(key, assignment)))
    throw new InputError(
      'The assignment has changed since the class was graded. Grade the whole class, without --student.',
    );
  const { record } = await gradeStudent(student, grading);
  return { records: [...others, record].sort(byName), dropped: [], reused: others.length };
}

function gradingOf(
  whole: Assignment,
  { seed = 1 }: GradeOptions,
  session: Session,
): Omit<Grading, 'freshSince' | 'isRegrade'> {
  const assignment = withoutPoints(whole);
  return {
    ...session,
    assignment,
    assignmentKey: checksKey(assignment),
    seed,
    build: graderBuild(),
  };
}

function runState({ game }: Assignment, { out }: Session): RunState {
  const state = loadState<RunState>(out, RUN_STATE) ?? { game, freshSince: 0, isFreshUnfinished: false };
  if (state.game !== game)
    throw new InputError(`${out.root} holds the grades of a ${state.game} assignment. Choose another --out.`);
  return state;
}
