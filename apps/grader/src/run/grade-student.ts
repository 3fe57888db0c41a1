import type { Assignment } from '@gamemark/assignments';
import type { Student } from '../intake/student.ts';
import { hasSource } from '../intake/unpack.ts';
import type { Findings, Job } from '../job/job.ts';
import { fail } from '../judge/verdict.ts';
import { digestOf } from '../store/digest.ts';
import type { EarlierResults } from '../store/earlier-results.ts';
import type { OutFolder } from '../store/out-folder.ts';
import { sourceFolder, sourcePath } from '../store/output-paths.ts';
import { loadRecord, type StudentRecord, saveRecord } from '../store/records.ts';
import type { JobRunner } from './job-runner.ts';
import { tidiedFiles } from './tidied-files.ts';

export interface Grading {
  /** As `withoutPoints` leaves it. */
  assignment: Assignment;
  assignmentKey: string;
  seed: number;
  build: string;
  /** Findings from before this time are not reused. */
  freshSince: number;
  /** Keeps the earlier evidence even for the same files. */
  isRegrade: boolean;
  runner: JobRunner;
  out: OutFolder;
  earlier: EarlierResults;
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
  const { assignment, assignmentKey, seed, build, runner, out } = grading;
  const saved = loadRecord(out, identity.id);
  const { files, intake } = await tidiedFiles(student, saved, build, out);
  const job: Job = { files, isFinal: true, assignment, seed };
  const circumstances = hasSource(files) ? await runner.fingerprint(job) : intake.problems.join();
  const jobKey = digestOf(intake.filesKey, assignmentKey, String(seed), circumstances, build);

  const isReused =
    saved?.jobKey === jobKey && saved.gradedAt >= grading.freshSince && isLasting(saved.findings);
  const { findings, gradedAt } = isReused
    ? saved
    : { findings: await find(job, intake.problems, runner), gradedAt: Date.now() };
  // A program that the interruption killed would look as if it had crashed.
  grading.signal.throwIfAborted();

  const isNewHandIn = saved !== undefined && saved.intake.handIn !== intake.handIn;
  if (saved && (isNewHandIn || grading.isRegrade)) grading.earlier.keep(saved);
  if (isNewHandIn) out.sweep((path) => path.startsWith(sourceFolder(identity.id)));
  for (const { path, bytes } of files) out.publish(sourcePath(identity.id, path), bytes);
  const record = { identity, intake, findings, jobKey, assignmentKey, gradedAt };
  saveRecord(out, record);
  return { record, isReused };
}

/** What a job may know. Points are applied afterwards, so that changing them needs no replay. */
export function withoutPoints(assignment: Assignment): Assignment {
  return { ...assignment, points: {}, manual: {}, late: null };
}

function isLasting({ isTransient, error }: Findings): boolean {
  return !isTransient && !error;
}

async function find(job: Job, problems: readonly string[], runner: JobRunner): Promise<Findings> {
  if (hasSource(job.files)) return runner.run(job);
  const [cause = NO_SOURCE] = problems;
  return { verdicts: { build: fail(cause) }, holds: [cause], notes: [], isTransient: false };
}
