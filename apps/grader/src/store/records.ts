import { InputError } from '@gamemark/engine';
import type { Identity } from '../intake/student.ts';
import type { Findings } from '../job/job.ts';
import { digestOf } from './digest.ts';
import { type OutFolder, STATE } from './out-folder.ts';

/** What came of unpacking a hand-in. */
export interface Intake {
  /** A short code for this student and these files. */
  handIn: string;
  paths: string[];
  problems: string[];
  notes: string[];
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
  gradedAt: number;
}

const FORMAT = 1;
const STUDENTS = `${STATE}/students`;

export function loadRecord(out: OutFolder, id: string): StudentRecord | undefined {
  return readRecord(out, recordName(id));
}

export function loadRecords(out: OutFolder): StudentRecord[] {
  return out.list(STUDENTS).flatMap((file) => readRecord(out, `students/${file}`) ?? []);
}

export function saveRecord(out: OutFolder, record: StudentRecord): void {
  saveState(out, recordName(record.identity.id), record);
}

/** Takes the records of students other than `ids` out of the folder, handing each to `keep` first. */
export function retireRecords(
  out: OutFolder,
  ids: readonly string[],
  keep: (record: StudentRecord) => void,
): void {
  const wanted = new Set(ids.map(recordName));
  for (const name of out.list(STUDENTS).map((file) => `students/${file}`)) {
    if (wanted.has(name)) continue;
    const record = readRecord(out, name);
    if (record) keep(record);
    out.remove(`${STATE}/${name}`);
  }
}

/** A file that a power cut spoilt counts as missing. */
export function loadState<Data>(out: OutFolder, name: string): Data | undefined {
  const saved = parseJson<{ format: number; data: Data }>(out.read(`${STATE}/${name}`));
  if (saved && saved.format > FORMAT)
    throw new InputError(
      `${out.root} was written by a newer Gamemark. Update this one, or choose another --out.`,
    );
  return saved?.data;
}

export function saveState(out: OutFolder, name: string, data: unknown): void {
  const [path, text] = [`${STATE}/${name}`, JSON.stringify({ format: FORMAT, data })];
  if (String(out.read(path)) !== text) out.replace(path, text);
}

export function parseJson<Data>(bytes: Buffer | undefined): Data | undefined {
  try {
    return JSON.parse(String(bytes));
  } catch {
    return undefined;
  }
}

/** One that lacks a part is as spoilt as one that is no JSON, so its student is graded again. */
function readRecord(out: OutFolder, name: string): StudentRecord | undefined {
  const record = loadState<Partial<StudentRecord>>(out, name);
  const isWhole = record?.identity?.id && record.intake?.paths && record.findings?.verdicts;
  return isWhole ? (record as StudentRecord) : undefined;
}

function recordName(id: string): string {
  return `students/${digestOf(id)}.json`;
}
