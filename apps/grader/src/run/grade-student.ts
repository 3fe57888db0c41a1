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
export async function gradeStudent({ identity, read }: Student, grading: Grading): Promise<Graded> {
  const { assignment, assignmentKey, seed, runner, out } = grading;
  const { files, isFinal, problems, notes, packedBytes } = await read();
  const job: Job = { files, isFinal, assignment, seed };
  const filesKey = digestOf(...files.flatMap(({ path, bytes }) => [path, bytes]));
  const circumstances = hasSource(files) ? await runner.fingerprint(job) : problems.join();
  const jobKey = digestOf(filesKey, assignmentKey, `${isFinal} ${seed}`, circumstances, grading.build);
  // The letter keeps a spreadsheet from reading the code as a number.
  const handIn = `h${digestOf(identity.id, filesKey, problems.length > 0 ? String(packedBytes) : '').slice(0, 10)}`;

  const saved = loadRecord(out, identity.id);
  const isReused =
    saved?.jobKey === jobKey && saved.gradedAt >= grading.freshSince && isLasting(saved.findings);
  const { findings, gradedAt } = isReused
    ? saved
    : { findings: await find(job, problems, runner), gradedAt: Date.now() };
  // A program that the interruption killed would look as if it had crashed.
  grading.signal.throwIfAborted();

  if (saved && (grading.isRegrade || saved.handIn !== handIn)) grading.earlier.keep(saved);
  const paths = files.map(({ path }) => sourcePath(identity.id, path));
  const record = { identity, handIn, paths, problems, notes, findings, jobKey, assignmentKey, gradedAt };
  if (saved && saved.handIn !== handIn) out.sweep((path) => path.startsWith(sourceFolder(identity.id)));
  for (const { path, bytes } of files) out.publish(sourcePath(identity.id, path), bytes);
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
