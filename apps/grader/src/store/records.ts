import type { Identity } from '../intake/student.ts';
import { digestOf } from './digest.ts';
import type { Findings } from './findings.ts';
import { type OutFolder, STATE } from './out-folder.ts';
import { loadState, saveState } from './state.ts';

/** What came of unpacking a hand-in. */
export interface Intake {
  /** A short code for this student and these files. */
  handIn: string;
  paths: string[];
  problems: string[];
  notes: string[];
  /** Missing in format 1. */
  leftOut?: string[];
  /** Digests of the listing that was unpacked, and of the files that came out. */
  stamp: string;
  filesKey: string;
}

/** All that is saved about one student: enough to write every output again. */
export interface StudentRecord {
  identity: Identity;
  intake: Intake;
  findings: Findings;
  /** Digests of everything that the findings depend on, and of the assignment's checks alone. */
  jobKey: string;
  assignmentKey: string;
  /** The seed of a `--student` regrade, which stands while the files and the checks do. */
  ownSeed?: number;
  /** For a corrected copy, the code of the hand-in that it corrects. */
  correctedFrom?: string;
  gradedAt: number;
}

const STUDENTS = `${STATE}/students`;

/** By student id. */
export function loadRecords(out: OutFolder): Map<string, StudentRecord> {
  const records = out.list(STUDENTS).flatMap((file) => readRecord(out, `students/${file}`) ?? []);
  return new Map(records.map((record) => [record.identity.id, record]));
}

export function saveRecord(out: OutFolder, record: StudentRecord): void {
  saveState(out, recordName(record.identity.id), record);
}

export function removeOtherRecords(out: OutFolder, kept: readonly { identity: Identity }[]): void {
  const wanted = new Set(kept.map(({ identity }) => recordName(identity.id)));
  for (const name of out.list(STUDENTS).map((file) => `students/${file}`))
    if (!wanted.has(name)) out.remove(`${STATE}/${name}`);
}

/** A record that lacks a part counts as missing, so its student is graded again. */
function readRecord(out: OutFolder, name: string): StudentRecord | undefined {
  const record = loadState<Partial<StudentRecord>>(out, name);
  const isWhole =
    typeof record?.identity?.id === 'string' && record.intake?.paths && record.findings?.verdicts;
  return isWhole ? (record as StudentRecord) : undefined;
}

function recordName(id: string): string {
  return `students/${digestOf(id)}.json`;
}
