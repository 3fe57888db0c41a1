import type { Assignment } from '@gamemark/games';
import { fail } from '@gamemark/referee';
import { hasSource } from '../intake/files/unpack.ts';
import type { Student } from '../intake/student.ts';
import { wordsInFindings } from '../store/assignment-keys.ts';
import { digestOf } from '../store/digest.ts';
import type { Findings } from '../store/findings.ts';
import type { OutFolder } from '../store/out-folder.ts';
import { sourceFolder, sourcePath } from '../store/output-paths.ts';
import { type StudentRecord, saveRecord } from '../store/records.ts';
import type { Job } from './job/job.ts';
import type { JobRunner } from './job/job-runner.ts';
import { tidiedFiles } from './tidied-files.ts';

export interface Grading {
  /** As `withoutPoints` leaves it. */
  assignment: Assignment;
  assignmentKey: string;
  seed: number;
  /** A seed that the instructor chose for this student alone. */
  ownSeed?: number;
  build: string;
  /** Findings from before this time are not reused. */
  freshSince: number;
  runner: JobRunner;
  out: OutFolder;
  /** What earlier runs saved, by student id. */
  saved: ReadonlyMap<string, StudentRecord>;
  signal: AbortSignal;
}

export interface Graded {
  record: StudentRecord;
  isReused: boolean;
}

const NO_SOURCE = 'The hand-in has no Java, Python, C, C++ or JavaScript source file.';

/** Reads one student's files, grades them unless the saved findings still hold, and saves the outcome. */
export async function gradeStudent(student: Student, grading: Grading): Promise<Graded> {
  const { identity } = student;
  const { assignment, assignmentKey, build, runner, out } = grading;
  const saved = grading.saved.get(identity.id);
  const { files, intake } = await tidiedFiles(student, saved, build, out);
  const isUnchanged = saved?.intake.filesKey === intake.filesKey && saved.assignmentKey === assignmentKey;
  const ownSeed = grading.ownSeed ?? (isUnchanged ? saved.ownSeed : undefined);
  const seed = ownSeed ?? grading.seed;
  const job: Job = { files, leftOut: intake.leftOut, isFinal: true, assignment, seed };
  const circumstances = hasSource(files) ? await runner.fingerprint(job) : intake.problems.join();
  const jobKey = digestOf(
    intake.filesKey,
    JSON.stringify(intake.leftOut),
    assignmentKey,
    wordsInFindings(assignment, files),
    String(seed),
    circumstances,
    build,
  );

  const isReused =
    saved?.jobKey === jobKey && saved.gradedAt >= grading.freshSince && isLasting(saved.findings);
  const { findings, gradedAt } = isReused
    ? saved
    : { findings: await find(job, intake.problems, runner), gradedAt: Date.now() };
  // A program that the interruption killed would look as if it had crashed.
  grading.signal.throwIfAborted();

  const isNewHandIn = saved !== undefined && saved.intake.handIn !== intake.handIn;
  if (isNewHandIn) out.sweep((path) => path.startsWith(sourceFolder(identity.id)));
  for (const { path, bytes } of files) out.publish(sourcePath(identity.id, path), bytes);
  const correctedFrom = identity.isCorrected ? (saved?.correctedFrom ?? saved?.intake.handIn) : undefined;
  const record = { identity, intake, findings, jobKey, assignmentKey, ownSeed, correctedFrom, gradedAt };
  saveRecord(out, record);
  return { record, isReused };
}

function isLasting({ isTransient, error }: Findings): boolean {
  return !isTransient && !error;
}

async function find(job: Job, problems: readonly string[], runner: JobRunner): Promise<Findings> {
  if (hasSource(job.files)) return runner.run(job);
  const [cause = NO_SOURCE] = problems;
  return { verdicts: { build: fail(cause) }, holds: [cause], notes: [], isTransient: false };
}
